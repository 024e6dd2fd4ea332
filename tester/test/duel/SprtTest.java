package duel;

import game.Parameters;
import sampling.Population;
import sampling.SampledSeed;
import stats.Estimate;
import testing.Assert;
import testing.Test;

final class SprtTest {
    private static final Hypotheses NO_LOSS = new Hypotheses(1, true);
    private static final Parameters PARAMETERS = Parameters.sampleOfficial(2);

    private SprtTest() {}

    @Test
    static void identicalMovesContinueUntilRareLossesAreRuledOut() {
        Sprt test = NO_LOSS.createTest(false);
        int pairCount = 0;
        for (; test.needsPair(pairCount); pairCount++) {
            addPair(test, 0.1, 0.1);
        }
        Assert.assertEquals("identical", NO_LOSS.getVerdict(test));
        Assert.assertTrue(Math.pow(0.99, pairCount) < 0.05 && pairCount < 500, "stopped after " + pairCount + " pairs");
    }

    @Test
    static void botsThatNeverScoreEndUndecided() {
        Sprt test = NO_LOSS.createTest(false);
        for (int i = 0; i < 24; i++) {
            Population.Row crashing = new Population.Row(2, PARAMETERS, 0, Population.CRASH, 1);
            test.add(crashing.toPair(new SampledSeed(2, 1)));
        }
        Assert.assertEquals(Sprt.Decision.NO_SCORES, test.getFinalDecision());
        Assert.assertEquals("undecided", NO_LOSS.getVerdict(test));
    }

    @Test
    static void anyScoreBeatsABaseThatNeverScores() {
        Sprt test = NO_LOSS.createTest(false);
        for (int i = 0; i < 100 && test.needsPair(i); i++) {
            addPair(test, 0, i % 2 * 0.1);
        }
        Assert.assertEquals("no loss", NO_LOSS.getVerdict(test));
    }

    @Test
    static void llrGrowsWithTheEvidenceAndThePredictionShrinks() {
        Sprt test = new Hypotheses(1, false).createTest(false);
        Assert.assertEquals("[--------o--------]", Duel.formatScale(test.getRunningLlr()));
        double previousLlr = 0;
        int previousPrediction = Integer.MAX_VALUE;
        for (int i = 1; test.needsPair(i); i++) {
            addPair(test, 0.1, i % 2 == 0 ? 0.106 : 0.096);
            if (i % 100 == 0) {
                Assert.assertTrue(test.getRunningLlr() > previousLlr, "the LLR fell after " + i + " pairs");
                Assert.assertTrue(test.predictRemainingPairs() < previousPrediction, "the prediction rose after " + i);
                previousLlr = test.getRunningLlr();
                previousPrediction = test.predictRemainingPairs();
            }
        }
        Assert.assertTrue(test.getAnalyzedLlr() >= Sprt.BOUND, "accepted H1 at an LLR of " + test.getAnalyzedLlr());
        Assert.assertEquals("[--------|-------o]", Duel.formatScale(test.getRunningLlr()));
    }

    @Test
    static void printedMarginGivesThePrintedInterval() {
        Assert.assertEquals("1.0000 +-0.0101 (new / base, 95% interval 0.9899 to 1.0101)",
                DuelReport.formatRatio(new Estimate(1.00004, 0.01004)));
    }

    private static void addPair(Sprt test, double base, double challenger) {
        test.add(new Population.Row(2, PARAMETERS, base, challenger, 1).toPair(new SampledSeed(2, 1)));
    }
}
