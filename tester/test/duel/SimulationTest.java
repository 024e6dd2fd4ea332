package duel;

import java.io.IOException;
import java.util.List;
import sampling.Population;
import testing.Assert;
import testing.Test;

/** The guarantees of docs/duels.md, on recorded scores. Every simulation is seeded. */
final class SimulationTest {
    private static final int DUEL_COUNT = 1000;
    private static final double NO_LIMIT = Double.POSITIVE_INFINITY;
    private static final Hypotheses GAIN = new Hypotheses(1, false);
    private static final Hypotheses NO_LOSS = new Hypotheses(1, true);

    private SimulationTest() {}

    @Test
    static void errorRatesAreAtMostFivePercentAndIntervalsCover() throws IOException {
        Population recorded = Population.readRecording();
        // Swapping reverses the skew, so that each error is tested on its unfavorable side.
        for (Population population : List.of(recorded, recorded.swap())) {
            assertVerdictsAndRatios(population, 1, GAIN, "no gain");
            assertVerdictsAndRatios(population, 1.01, GAIN, "better");
        }
        assertVerdictsAndRatios(recorded, 1.03, GAIN, "better");
        assertVerdictsAndRatios(recorded, 0.97, GAIN, "worse");
        assertVerdictsAndRatios(recorded, 0.99, NO_LOSS, "worse");
    }

    @Test
    static void rareCrashesStayWithinTheErrorBound() throws IOException {
        Population noisy = Population.readRecording().withRatio(1);
        Population identical = noisy.map(row -> row.withScores(row.base(), row.base()));
        for (Population population : List.of(noisy, identical)) {
            for (int period : new int[] {12, 100}) {
                Population crashing = population.withCrashes(period);
                // Each test is at its hardest: the hypothesis to accept is exactly the true ratio.
                double loss = 100 * (1 - crashing.getRatio());
                assertErrorRate(Simulation.runTests(crashing, DUEL_COUNT, new Hypotheses(loss, true), NO_LIMIT)
                        .getFrequency("no loss", "identical"));
                double gain = 100 * (crashing.swap().getRatio() - 1);
                assertErrorRate(
                        1 - Simulation.runTests(crashing.swap(), DUEL_COUNT, new Hypotheses(gain, false), NO_LIMIT)
                        .getFrequency("better"));
            }
        }
    }

    @Test
    static void rareZeroScoresCountLikeCrashes() throws IOException {
        Population crashing = Population.readRecording().withRatio(1).withCrashes(100);
        // Adding 0 clears the sign bit that marks a crash.
        Population scoringZero = crashing.map(row -> row.withScores(row.base(), row.challenger() + 0.0));
        Assert.assertEquals(Simulation.runTests(crashing, 20, NO_LOSS, NO_LIMIT),
                Simulation.runTests(scoringZero, 20, NO_LOSS, NO_LIMIT));
    }

    @Test
    static void equalBotsThatRarelyScoreStayWithinTheErrorBound() throws IOException {
        Population sparse = Population.readRecording()
                .map(row -> row.withScores(row.seed() % 20 == 0 ? 1 : 0, row.seed() % 20 == 1 ? 1 : 0)).withRatio(1);
        Simulation duels = Simulation.runTests(sparse, DUEL_COUNT, GAIN, 1000);
        assertErrorRate(duels.getFrequency("better"));
        assertErrorRate(duels.getFrequency("worse"));
    }

    @Test
    static void veryDifferentBotsAreDecidedEarlyWithFewErrors() throws IOException {
        Population noisy = Population.readRecording()
                .map(row -> row.withScores(row.base(), row.base() * row.parameters().drillTime()));
        for (double truth : new double[] {6, 1 / 6.0}) {
            Simulation duels = Simulation.runTests(noisy.withRatio(truth), DUEL_COUNT / 5, GAIN, NO_LIMIT);
            Assert.assertEquals(1.0, duels.getFrequency(truth > 1 ? "better" : "worse"));
            Assert.assertNear(24, duels.getMean(Simulation.Outcome::pairCount), 6);
        }
        // With this much noise only the early analyses can err, so these duels need not run to their end.
        Assert.assertNear(1, Simulation.runTests(noisy.withRatio(1), DUEL_COUNT, GAIN, 300).getFrequency("undecided"),
                0.02);
    }

    @Test
    static void intervalsCoverAtTheTimeLimit() throws IOException {
        Population population = Population.readRecording().withRatio(1.005);
        assertRatios(Simulation.runEstimates(population, DUEL_COUNT, 300), 1.005);
        for (double truth : new double[] {0.995, 1.005, 1.015}) {
            Simulation duels = Simulation.runTests(population.withRatio(truth), DUEL_COUNT, GAIN, 300);
            Assert.assertTrue(duels.getCoverage(truth) >= 0.93, "the coverage is " + duels.getCoverage(truth));
            Assert.assertTrue(duels.getFrequency("undecided") > 0.5, "most duels must reach the time limit");
            for (Simulation.Outcome outcome : duels.outcomes()) {
                Assert.assertTrue(!outcome.verdict().equals("undecided")
                        || Math.abs(outcome.ratio().value() - 1) <= outcome.ratio().margin(), outcome + " excludes 1");
            }
        }
    }

    @Test
    static void varianceIsAtMostHalfThatOfTwoBatches() throws IOException {
        double ratio = Simulation.measureVarianceRatio(Population.readRecording(), DUEL_COUNT, 300);
        Assert.assertTrue(ratio <= 0.5, "the variance is " + ratio + " of the batches'");
    }

    @Test
    static void gainInRarelySampledGamesCountsInFull() throws IOException {
        Population population = Population.readRecording().map(row ->
                row.withScores(row.base(), row.base() * (row.parameters().collapseRate() < 0.01 ? 1.5 : 1)));
        Simulation duels = Simulation.runEstimates(population, DUEL_COUNT, 1000);
        Assert.assertNear(population.getRatio(), duels.getMean(outcome -> outcome.ratio().value()), 0.001);
    }

    private static void assertVerdictsAndRatios(
            Population population, double truth, Hypotheses hypotheses, String expectedVerdict) {
        Simulation duels = Simulation.runTests(population.withRatio(truth), DUEL_COUNT, hypotheses, NO_LIMIT);
        assertErrorRate(1 - duels.getFrequency(expectedVerdict));
        assertRatios(duels, truth);
    }

    private static void assertErrorRate(double rate) {
        Assert.assertTrue(rate <= 0.05, "expected an error rate of at most 0.05, got " + rate);
    }

    private static void assertRatios(Simulation duels, double truth) {
        // Extending the shorter side of the interval raises the coverage slightly above 95%.
        Assert.assertNear(0.955, duels.getCoverage(truth), 0.025);
        Assert.assertNear(truth, duels.getMean(outcome -> outcome.ratio().value()), 0.001);
    }
}
