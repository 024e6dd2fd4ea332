package sampling;

import game.Parameters;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import stats.Quantiles;

/**
 * Samples seeds by strata of collapse intensity. The strata are quantiles of a pilot sample of seeds' parameters, so
 * they fit any overrides. Their sampling rates follow Neyman allocation with costs: in proportion to the standard
 * deviation of a pair's difference over the square root of its time, both taken from a fixed prior.
 */
public final class StratifiedSampler {
    private static final int MAX_STRATUM_COUNT = 10;
    /** The pilot sample affects only efficiency: estimates are unbiased for any rates. */
    private static final int PILOT_SEED_COUNT = 2000;
    /** Between close variants of our bot, the optimal rate grows as this power of the intensity. */
    private static final double RATE_EXPONENT = 1.2;
    /** Beyond this intensity, games are so short and score so little that their differences stop growing. */
    private static final double SATURATION_INTENSITY = 0.01;
    /** This fraction of the sample is uniform, which keeps every weight below 7 for bots that differ from the prior. */
    private static final double UNIFORM_FRACTION = 0.15;

    private final LongFunction<Parameters> parameters;
    private final double[] upperBounds;
    /** Relative to uniform sampling, in ascending order. */
    private final double[] rates;

    /** @param parameters returns a seed's parameters, with the overrides applied */
    public StratifiedSampler(LongFunction<Parameters> parameters) {
        this.parameters = parameters;
        List<Double> pilot = LongStream.rangeClosed(1, PILOT_SEED_COUNT).mapToObj(this::getIntensity).toList();
        List<List<Double>> groups = Quantiles.splitGroups(pilot, intensity -> intensity, MAX_STRATUM_COUNT);
        upperBounds =
                groups.stream().limit(groups.size() - 1).mapToDouble(group -> group.get(group.size() - 1)).toArray();
        double meanPrior = getMeanPrior(pilot);
        rates = groups.stream().mapToDouble(group -> groups.size() == 1 ? 1
                : UNIFORM_FRACTION + (1 - UNIFORM_FRACTION) * getMeanPrior(group) / meanPrior).toArray();
    }

    /**
     * Scans the seeds from {@code firstSeed} on, and accepts each with a probability proportional to its stratum's
     * rate. The sequence depends only on {@code firstSeed} and the overrides, so a resumed run samples the same seeds.
     */
    public Iterator<SampledSeed> sampleSeeds(long firstSeed) {
        SplittableRandom random = new SplittableRandom(firstSeed).split();
        return LongStream.iterate(firstSeed, seed -> seed + 1)
                .filter(seed -> random.nextDouble() < getRate(seed) / rates[rates.length - 1])
                .mapToObj(seed -> new SampledSeed(seed, 1 / getRate(seed)))
                .iterator();
    }

    /** The sampling rate of the seed's stratum. Its mean over all seeds is about 1. */
    private double getRate(long seed) {
        int index = Arrays.binarySearch(upperBounds, getIntensity(seed));
        return rates[index >= 0 ? index : -index - 1];
    }

    private double getIntensity(long seed) {
        Parameters game = parameters.apply(seed);
        return game.collapseRate() * (game.maxDepth() + 1) / Math.sqrt((double) game.width() * game.height());
    }

    private static double getMeanPrior(List<Double> intensities) {
        return intensities.stream().mapToDouble(x -> Math.pow(x / (1 + x / SATURATION_INTENSITY), RATE_EXPONENT))
                .average().orElseThrow();
    }
}
