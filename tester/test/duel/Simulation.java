package duel;

import java.util.Iterator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import sampling.Population;
import sampling.SampledSeed;
import stats.Estimate;
import stats.RatioEstimator;

/** Seeded duels on a {@link Population}, through the duel's own sampler, stopping rules and verdicts. */
record Simulation(List<Outcome> outcomes) {
    /** The result of one duel. {@code verdict} is empty for an estimate. */
    record Outcome(String verdict, Estimate ratio, int pairCount, double seconds) {}

    /** Each duel runs until its test stops, or until its bots have used {@code maxSeconds}. */
    static Simulation runTests(Population population, int duelCount, Hypotheses hypotheses, double maxSeconds) {
        return new Simulation(IntStream.range(0, duelCount).mapToObj(index -> {
            Iterator<SampledSeed> samples = population.sampleSeeds(index);
            Sprt test = hypotheses.createTest(false);
            int pairCount = 0;
            double seconds = 0;
            for (; test.needsPair(pairCount) && seconds < maxSeconds; pairCount++) {
                SampledSeed sample = samples.next();
                Population.Row row = population.getRow(sample.seed());
                test.add(row.toPair(sample));
                seconds += row.seconds();
            }
            return new Outcome(hypotheses.getVerdict(test), test.estimateRatio(), pairCount, seconds);
        }).toList());
    }

    /** Duels with {@code --estimate}. */
    static Simulation runEstimates(Population population, int duelCount, double maxSeconds) {
        return new Simulation(IntStream.range(0, duelCount).mapToObj(index -> {
            Iterator<SampledSeed> samples = population.sampleSeeds(index);
            RatioEstimator estimator = new RatioEstimator();
            int pairCount = 0;
            double seconds = 0;
            for (; seconds < maxSeconds; pairCount++) {
                SampledSeed sample = samples.next();
                Population.Row row = population.getRow(sample.seed());
                estimator.add(sample.weight() * row.base(), sample.weight() * row.challenger());
                seconds += row.seconds();
            }
            return new Outcome("", estimator.estimate(), pairCount, seconds);
        }).toList());
    }

    /** The variance of a duel's ratio over that of two batches, for the same bot time. */
    static double measureVarianceRatio(Population population, int duelCount, double seconds) {
        double truth = population.getRatio();
        double batchVariancePerPair = population.getMean(row -> Math.pow(row.challenger() - truth * row.base(), 2))
                / Math.pow(population.getMean(Population.Row::base), 2);
        Simulation duels = runEstimates(population, duelCount, seconds);
        double batchPairCount = duels.getMean(Outcome::seconds) / population.getMean(Population.Row::seconds);
        return duels.getMean(outcome -> Math.pow(outcome.ratio.value() - truth, 2))
                / (batchVariancePerPair / batchPairCount);
    }

    double getMean(ToDoubleFunction<Outcome> measure) {
        return outcomes.stream().mapToDouble(measure).average().orElseThrow();
    }

    /** The fraction of duels that ended with one of these verdicts. */
    double getFrequency(String... verdicts) {
        return getMean(outcome -> List.of(verdicts).contains(outcome.verdict) ? 1 : 0);
    }

    double getCoverage(double truth) {
        return getMean(outcome -> outcome.ratio.low() <= truth && truth <= outcome.ratio.high() ? 1 : 0);
    }
}
