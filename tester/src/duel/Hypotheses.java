package duel;

import output.Decimals;

/**
 * The two ratios of scores that a duel tests, and the verdict for each outcome.
 *
 * @param noLoss false to test no gain (H0) against a gain of {@code percent} (H1); true to test a loss of
 *     {@code percent} (H0) against no loss (H1)
 */
record Hypotheses(double percent, boolean noLoss) {
    Sprt createTest(boolean sameCommand) {
        return new Sprt(noLoss ? 1 - percent / 100 : 1, noLoss ? 1 : 1 + percent / 100, sameCommand);
    }

    /** The verdict of a test that has stopped, by its own decision or at the time limit. */
    String getVerdict(Sprt test) {
        return switch (test.getFinalDecision()) {
            case ACCEPT_H0 -> test.estimateRatio().high() < 1 ? "worse" : getH0Label();
            case ACCEPT_H1 -> getH1Label();
            case IDENTICAL -> "identical";
            case CONTINUE, NO_SCORES -> "undecided";
        };
    }

    String getH0Label() {
        return noLoss ? "worse" : "no gain";
    }

    String getH1Label() {
        return noLoss ? "no loss" : "better";
    }

    String describe() {
        return "a " + (noLoss ? "loss" : "gain") + " of 0% against " + Decimals.formatPlain(percent) + "%";
    }
}
