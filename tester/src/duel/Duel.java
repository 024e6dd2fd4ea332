package duel;

import batch.BotRunner;
import batch.ProgressBar;
import game.GameResult;
import java.util.Locale;
import sampling.GamePair;
import sampling.PairedRun;
import sampling.SamplingOptions;
import stats.Estimate;

/** A duel in progress: feeds pairs to an {@link Sprt} until it decides, or only collects them for an estimate. */
final class Duel extends PairedRun {
    static final String SUBDIRECTORY = "duels";

    /** After this many pairs with identical moves the user is told, long before the test can end. */
    private static final int IDENTICAL_NOTICE_PAIR_COUNT = 8;
    /** With fewer pairs, a prediction of the remaining time is noise. */
    private static final int MIN_PREDICTION_PAIR_COUNT = 8;
    /** In characters. With the longest labels, the progress line fits 80 columns. */
    private static final int SCALE_HALF_WIDTH = 8;

    /** Null with {@code --estimate}, like {@link #test}. */
    final Hypotheses hypotheses;
    final Sprt test;

    /** The hypotheses are not part of the run's identity, so any test reuses the saved games. */
    Duel(SamplingOptions options, BotRunner base, BotRunner challenger, Hypotheses hypotheses) {
        super(options, base, challenger, SUBDIRECTORY, "");
        this.hypotheses = hypotheses;
        test = hypotheses == null ? null : hypotheses.createTest(base.isSameBuild(challenger));
    }

    @Override
    protected boolean needsPair(int index) {
        return test == null || test.needsPair(index);
    }

    @Override
    protected void handlePair(GamePair pair) {
        if (test != null) {
            test.add(pair);
        }
        if (pairs.size() == IDENTICAL_NOTICE_PAIR_COUNT && hasIdenticalMoves()) {
            System.err.println("The moves are identical in the first " + pairs.size()
                    + " pairs. The duel continues, to rule out rare differences.");
        }
    }

    @Override
    public String formatProgress() {
        double ratio = GamePair.estimateRatio(pairs, GameResult::score).value();
        String details = (Double.isNaN(ratio) ? "" : String.format(Locale.ROOT, " %.4f ", ratio))
                + " " + pairs.size() + " pairs";
        if (test == null) {
            return formatProgressBar(details, Double.POSITIVE_INFINITY);
        }
        double remaining = pairs.size() < MIN_PREDICTION_PAIR_COUNT ? Double.NaN
                : predictSeconds(test.predictRemainingPairs());
        return hypotheses.getH0Label() + " " + formatScale(test.getRunningLlr()) + " " + hypotheses.getH1Label() + " "
                + details + (Double.isFinite(remaining) ? "  " + ProgressBar.formatRemainingTime(remaining) : "");
    }

    @Override
    public void handleInterrupt() {
        System.err.println("Stopped after " + pairs.size() + " pairs, at a ratio of "
                + DuelReport.formatRatio(estimateRatio())
                + (hasIdenticalMoves() ? ", with identical moves" : "") + ". The same command resumes.");
    }

    Estimate estimateRatio() {
        return test == null ? GamePair.estimateRatio(pairs, GameResult::score) : test.estimateRatio();
    }

    /** The LLR between its bounds, such as {@code [--------|--o-----]}. */
    static String formatScale(double llr) {
        StringBuilder scale = new StringBuilder("-".repeat(SCALE_HALF_WIDTH) + "|" + "-".repeat(SCALE_HALF_WIDTH));
        scale.setCharAt((int) Math.round((1 + Math.max(-1, Math.min(1, llr / Sprt.BOUND))) * SCALE_HALF_WIDTH), 'o');
        return "[" + scale + "]";
    }
}
