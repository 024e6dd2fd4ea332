package sampling;

import batch.RunOptions;
import java.util.List;
import options.OptionParser;
import report.Breakdown;

/** The options that the duel and the tuner share. */
public final class SamplingOptions {
    private static final double MIN_MINUTES = 0.001;
    private static final double MAX_MINUTES = 1_000_000;
    private static final long MAX_FIRST_SEED = 1_000_000_000_000L;

    double maxSeconds = Double.POSITIVE_INFINITY;
    /** Null without {@code --first-seed}. */
    Long firstSeed;
    private final RunOptions runOptions = new RunOptions();
    private Breakdown breakdown = Breakdown.NONE;

    public void declare(OptionParser parser) {
        parser.addOption("--minutes M", "start no pair after M minutes",
                value -> maxSeconds = 60 * value.parseDouble(MIN_MINUTES, MAX_MINUTES));
        parser.addOption("--by NAMES", "also split the result by these maze parameters, such as R or D,p",
                value -> breakdown = Breakdown.by(value.text(), List.of()));
        parser.addOption("--first-seed N", "sample seeds from N on (default: above 1000000, derived from the builds)",
                value -> firstSeed = value.parseLong(1, MAX_FIRST_SEED));
        runOptions.declareArchive(parser);
        runOptions.declare(parser);
        runOptions.declareLongRun(parser);
    }

    public RunOptions getRunOptions() {
        return runOptions;
    }

    public boolean hasTimeLimit() {
        return Double.isFinite(maxSeconds);
    }

    public Breakdown getBreakdown() {
        return breakdown;
    }
}
