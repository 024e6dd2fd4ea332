package sampling;

import game.Parameters;
import java.util.Iterator;
import java.util.function.LongFunction;
import options.GameOptions;
import options.OptionParser;
import testing.Assert;
import testing.Test;

final class StratifiedSamplerTest {
    private StratifiedSamplerTest() {}

    @Test
    static void weightedMeansAreUnbiasedUnderAnyOverrides() {
        assertWeightedMeans("", 0.05, 9.5);
        assertWeightedMeans("-D 2,4 -W 60", 0.05, 3);
        assertWeightedMeans("-W 50 -H 50 -p 0.3 -D 0,1", 0.3, 0.5);
        assertWeightedMeans("-p 0", 0, 9.5);
    }

    @Test
    static void singleStratumSamplesEverySeed() {
        Iterator<SampledSeed> samples = new StratifiedSampler(parseOverrides("-W 50 -H 50 -p 0.1 -D 3")).sampleSeeds(7);
        for (int i = 0; i < 50; i++) {
            Assert.assertEquals(new SampledSeed(7 + i, 1), samples.next());
        }
    }

    private static void assertWeightedMeans(String overrides, double expectedRate, double expectedDepth) {
        LongFunction<Parameters> parameters = parseOverrides(overrides);
        Iterator<SampledSeed> samples = new StratifiedSampler(parameters).sampleSeeds(5000);
        double weightSum = 0;
        double rateSum = 0;
        double depthSum = 0;
        for (int i = 0; i < 6000; i++) {
            SampledSeed sample = samples.next();
            Assert.assertTrue(sample.weight() < 7, "expected a weight below 7, got " + sample.weight());
            Parameters game = parameters.apply(sample.seed());
            weightSum += sample.weight();
            rateSum += sample.weight() * game.collapseRate();
            depthSum += sample.weight() * game.maxDepth();
        }
        // Unweighted, both means are a quarter too high.
        Assert.assertNear(expectedRate, rateSum / weightSum, 0.05 * expectedRate);
        Assert.assertNear(expectedDepth, depthSum / weightSum, 0.05 * expectedDepth);
    }

    private static LongFunction<Parameters> parseOverrides(String overrides) {
        GameOptions game = new GameOptions();
        OptionParser parser = new OptionParser("--help");
        game.declare(parser);
        parser.parse(overrides.isEmpty() ? new String[0] : overrides.split(" "));
        return game::parameters;
    }
}
