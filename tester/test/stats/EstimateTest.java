package stats;

import java.util.List;
import java.util.Random;
import testing.Assert;
import testing.Test;

final class EstimateTest {
    private EstimateTest() {}

    @Test
    static void meanOfThree() {
        // The standard deviation is 1, and t for two degrees of freedom is 4.3027.
        Estimate mean = Estimate.mean(new double[] {1, 2, 3});
        Assert.assertNear(4.3027 / Math.sqrt(3), mean.margin(), 1e-9);
        Assert.assertEquals("2.00 +-2.48", mean.format(2));
    }

    @Test
    static void studentTMatchesTheTables() {
        Assert.assertNear(2.447, Estimate.getStudentQuantile(6), 1e-3);
        Assert.assertNear(2.228, Estimate.getStudentQuantile(10), 1e-3);
        Assert.assertNear(1.984, Estimate.getStudentQuantile(100), 1e-3);
    }

    @Test
    static void undefinedValuesAreNotPrinted() {
        Assert.assertEquals("0.50", Estimate.mean(new double[] {0.5}).format(2));
        Assert.assertEquals("n/a", estimateRatio(new double[] {1, 2}, new double[] {0, 0}).format(2));
    }

    @Test
    static void pairsOfZerosAreNoEvidence() {
        Assert.assertEquals("2.00", estimateRatio(new double[] {0, 0, 0, 2}, new double[] {0, 0, 0, 1}).format(2));
    }

    @Test
    static void ratioIntervalHas95PercentCoverage() {
        Random random = new Random(1);
        int batchCount = 4000;
        int coveredCount = 0;
        for (int batch = 0; batch < batchCount; batch++) {
            double[] scores = new double[100];
            double[] baseline = new double[100];
            for (int i = 0; i < scores.length; i++) {
                // As in real batches, the maze matters far more than the bot.
                double maze = Math.exp(0.7 * random.nextGaussian());
                baseline[i] = maze * (0.5 + random.nextDouble());
                scores[i] = 1.1 * maze * (0.5 + random.nextDouble());
            }
            Estimate ratio = estimateRatio(scores, baseline);
            coveredCount += ratio.low() <= 1.1 && 1.1 <= ratio.high() ? 1 : 0;
        }
        Assert.assertNear(0.95, (double) coveredCount / batchCount, 0.015);
    }

    @Test
    static void quantilesAreEvenAndKeepTiesTogether() {
        Assert.assertEquals(List.of(List.of(1, 2), List.of(3, 4), List.of(5, 6, 7)),
                Quantiles.splitGroups(List.of(7, 6, 5, 4, 3, 2, 1), i -> i, 3));
        Assert.assertEquals(List.of(List.of(1, 1, 1, 1), List.of(2), List.of(3)),
                Quantiles.splitGroups(List.of(1, 1, 3, 1, 2, 1), i -> i, 3));
        Assert.assertEquals(List.of(List.of(5, 5)), Quantiles.splitGroups(List.of(5, 5), i -> i, 4));
    }

    private static Estimate estimateRatio(double[] scores, double[] baseline) {
        RatioEstimator estimator = new RatioEstimator();
        for (int i = 0; i < scores.length; i++) {
            estimator.add(baseline[i], scores[i]);
        }
        return estimator.estimate();
    }
}
