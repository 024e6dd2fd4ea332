package stats;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Estimation after a group sequential test. The test stops when noise has pushed the running mean outwards, so that
 * mean is biased and its fixed-sample interval undercovers. Monte Carlo paths of noise, run through the same interim
 * analyses, correct both.
 *
 * <p>The interval uses the stagewise ordering: it contains the true values under which 2.5% to 97.5% of the paths end
 * higher, by crossing the upper bound sooner or by a higher mean at the same analysis. It is then made symmetric by
 * extending its shorter side. The estimate is the Rao-Blackwellized mean at the first analysis, which is unbiased.
 */
public final class PostSequentialEstimator {
    /** Locates each end of the interval to about 2% of its width. */
    private static final int PATH_COUNT = 2000;
    private static final double TAIL_PROBABILITY = 0.025;
    /** With fewer paths that end as the test did, their mean is too noisy, and the median-unbiased value is used. */
    private static final int MIN_MATCH_COUNT = 40;

    /** After {@code sampleCount} samples, the test continued because the mean lay between these bounds. */
    public record InterimAnalysis(int sampleCount, double low, double high) {}

    private PostSequentialEstimator() {}

    /** Corrects the fixed-sample estimate {@code naive}, from {@code sampleCount} samples, for earlier analyses. */
    public static Estimate estimate(List<InterimAnalysis> analyses, int sampleCount, Estimate naive) {
        SplittableRandom random = new SplittableRandom(sampleCount);
        double deviation = naive.margin() / Estimate.Z * Math.sqrt(sampleCount);
        // For each path, the true value above which it ends higher than the test did.
        double[] thresholds = new double[PATH_COUNT];
        double firstMeanSum = 0;
        int matchCount = 0;
        double[] noise = new double[analyses.size() + 1];
        for (int path = 0; path < PATH_COUNT; path++) {
            if (path % 2 == 0) {
                sampleNoise(noise, analyses, sampleCount, deviation, random);
            } else {
                // Antithetic variates cancel much of the Monte Carlo error.
                Arrays.setAll(noise, i -> -noise[i]);
            }
            double matchingValue = naive.value() - noise[analyses.size()];
            double threshold = matchingValue;
            for (int i = analyses.size() - 1; i >= 0; i--) {
                InterimAnalysis analysis = analyses.get(i);
                threshold = Math.min(analysis.high - noise[i], Math.max(analysis.low - noise[i], threshold));
            }
            thresholds[path] = threshold;
            if (threshold == matchingValue) {
                firstMeanSum += matchingValue + noise[0];
                matchCount++;
            }
        }
        Arrays.sort(thresholds);
        int tail = (int) (TAIL_PROBABILITY * PATH_COUNT);
        double value = matchCount >= MIN_MATCH_COUNT ? firstMeanSum / matchCount : thresholds[PATH_COUNT / 2];
        return new Estimate(value, Math.max(value - thresholds[tail], thresholds[PATH_COUNT - 1 - tail] - value));
    }

    /** Fills {@code noise} with the error of a running mean at each analysis, and at the end. */
    private static void sampleNoise(
            double[] noise, List<InterimAnalysis> analyses, int finalCount, double deviation, SplittableRandom random) {
        double sum = 0;
        int previousCount = 0;
        for (int i = 0; i < noise.length; i++) {
            int count = i < analyses.size() ? analyses.get(i).sampleCount : finalCount;
            sum += deviation * Math.sqrt(count - previousCount) * random.nextGaussian();
            noise[i] = sum / count;
            previousCount = count;
        }
    }
}
