package tune;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Simultaneous perturbation stochastic approximation (SPSA). A trial perturbs every parameter one step up or down at
 * random and scores that point and its mirror image; all parameters then move toward the better one. An update needs
 * only the trial's seed and result, so trials can overlap, and saved trials can be replayed.
 */
final class Spsa {
    /** The initial update, in steps, for a score difference of root-mean-square size. */
    private static final double INITIAL_GAIN = 0.1;
    /** After about this many trials, the gain decays with the square root of the trial count. */
    private static final double STABILITY_TRIAL_COUNT = 100;
    /** The window of the moving mean square. */
    private static final int WINDOW_TRIAL_COUNT = 200;

    private final List<TunableParameter> parameters;
    private final double[] average;
    private double[] current;
    private double meanSquare;
    private int trialCount;

    Spsa(List<TunableParameter> parameters) {
        this.parameters = parameters;
        current = parameters.stream().mapToDouble(TunableParameter::start).toArray();
        average = current.clone();
    }

    /** The perturbation of the trial on a seed: an independent 1 or -1 for each parameter. */
    static int[] sampleSigns(long seed, int parameterCount) {
        SplittableRandom random = new SplittableRandom(seed);
        return IntStream.range(0, parameterCount).map(i -> random.nextBoolean() ? 1 : -1).toArray();
    }

    /** The current point, moved by {@code stepCount} steps along the seed's perturbation and clamped to the bounds. */
    double[] perturb(long seed, double stepCount) {
        int[] signs = sampleSigns(seed, current.length);
        return IntStream.range(0, current.length)
                .mapToDouble(i -> parameters.get(i).clamp(current[i] + stepCount * signs[i] * parameters.get(i).step()))
                .toArray();
    }

    /** {@code difference} is the score at {@code perturb(seed, 1)} minus that at {@code perturb(seed, -1)}. */
    void update(long seed, double difference) {
        trialCount++;
        // Normalizing the difference makes the gain independent of the scale of the scores.
        meanSquare += (difference * difference - meanSquare) / Math.min(trialCount, WINDOW_TRIAL_COUNT);
        double gain = INITIAL_GAIN / Math.sqrt(1 + trialCount / STABILITY_TRIAL_COUNT);
        current = perturb(seed, meanSquare > 0 ? gain * difference / Math.sqrt(meanSquare) : 0);
        for (int i = 0; i < current.length; i++) {
            // Weights each iterate by about the square of its index, so that the initial transient is forgotten.
            average[i] += (current[i] - average[i]) * 3 / (trialCount + 2);
        }
    }

    /** The result: a weighted average of the iterates, which has less variance than the last one. */
    double[] getAverage() {
        return average.clone();
    }
}
