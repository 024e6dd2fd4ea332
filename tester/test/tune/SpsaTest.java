package tune;

import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import testing.Assert;
import testing.Test;

final class SpsaTest {
    private SpsaTest() {}

    @Test
    static void findsMaximumUnderNoiseAtAnyScoreScale() {
        // Each parameter starts 3 steps from the optimum, which loses 18%. The noise of a pair's difference is 28%.
        ToDoubleFunction<double[]> objective = x -> 1 - Math.pow(x[0] - 1, 2) - Math.pow((x[1] - 200) / 1000, 2);
        for (double scale : new double[] {1e-3, 1, 1e6}) {
            double[] best = optimize(x -> scale * objective.applyAsDouble(x), 0.2 * scale, "a=0.7:0.1", "b=500:100");
            Assert.assertNear(1, best[0], 0.05);
            Assert.assertNear(200, best[1], 50);
        }
    }

    @Test
    static void neverEvaluatesOutOfBounds() {
        double[] best = optimize(x -> {
            Assert.assertTrue(x[0] <= 1 && x[1] >= 0, "evaluated " + x[0] + " and " + x[1]);
            return x[0] - x[1];
        }, 0.01, "a=0.5:0.1:0:1", "b=0.5:0.1");
        Assert.assertNear(1, best[0], 0.02);
        Assert.assertNear(0, best[1], 0.02);
    }

    @Test
    static void constantObjectiveLeavesTheStartUnchanged() {
        Assert.assertEquals(new double[] {0.7}, optimize(x -> 1, 0, "a=0.7:0.1"));
    }

    private static double[] optimize(ToDoubleFunction<double[]> objective, double deviation, String... parameters) {
        Random random = new Random(1);
        Spsa spsa = new Spsa(Stream.of(parameters)
                .map(text -> TunableParameter.parse(text, ParameterListing.parse(""), false)).toList());
        for (long seed = 1; seed <= 2000; seed++) {
            double noise = deviation * (random.nextGaussian() - random.nextGaussian());
            spsa.update(seed, objective.applyAsDouble(spsa.perturb(seed, 1))
                    - objective.applyAsDouble(spsa.perturb(seed, -1)) + noise);
        }
        return spsa.getAverage();
    }
}
