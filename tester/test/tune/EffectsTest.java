package tune;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import sampling.GamePair;
import sampling.Population;
import sampling.SampledSeed;
import stats.Estimate;
import testing.Assert;
import testing.Test;

final class EffectsTest {
    private static final int RUN_COUNT = 1000;
    private static final int PAIR_COUNT = 300;

    private EffectsTest() {}

    /** The noise is that of recorded games. Parameter d acts only in mazes with a low p, which are rarely sampled. */
    @Test
    static void effectsAreUnbiasedAndIntervalsCover() throws IOException {
        Population population = Population.readRecording();
        List<TunableParameter> parameters = Stream.of("a", "b", "c", "d")
                .map(name -> TunableParameter.parse(name + "=0..1", ParameterListing.parse(""), true)).toList();
        double[] truths = {1, 0.99, 1.05, population.getMean(row -> (row.base() + row.challenger()) * getFactor(row))
                / population.getMean(row -> row.base() + row.challenger())};
        double[] coverages = new double[truths.length];
        double[] means = new double[truths.length];
        for (int run = 0; run < RUN_COUNT; run++) {
            Effects effects = new Effects(parameters, simulatePairs(population, parameters, run));
            for (int i = 0; i < truths.length; i++) {
                Estimate ratio = effects.estimateRatio(i);
                coverages[i] += Math.abs(ratio.value() - truths[i]) <= ratio.margin() ? 1 : 0;
                means[i] += ratio.value();
            }
        }
        for (int i = 0; i < truths.length; i++) {
            Assert.assertNear(0.95, coverages[i] / RUN_COUNT, 0.02);
            Assert.assertNear(truths[i], means[i] / RUN_COUNT, 0.001);
        }
    }

    private static List<GamePair> simulatePairs(Population population, List<TunableParameter> parameters, int run) {
        Spsa spsa = new Spsa(parameters);
        Iterator<SampledSeed> samples = population.sampleSeeds(run);
        List<GamePair> pairs = new ArrayList<>();
        while (pairs.size() < PAIR_COUNT) {
            SampledSeed sample = samples.next();
            Population.Row row = population.getRow(sample.seed());
            pairs.add(row.withScores(row.base() * getMultiplier(row, spsa.perturb(sample.seed(), -1)),
                    row.challenger() * getMultiplier(row, spsa.perturb(sample.seed(), 1))).toPair(sample));
        }
        return pairs;
    }

    private static double getMultiplier(Population.Row row, double[] levels) {
        return Math.pow(0.99, levels[1]) * Math.pow(1.05, levels[2]) * Math.pow(getFactor(row), levels[3]);
    }

    private static double getFactor(Population.Row row) {
        return row.parameters().collapseRate() < 0.03 ? 1.05 : 1;
    }
}
