package batch;

import java.util.Locale;

/** Formats the status line that the {@link Coordinator} redraws on stderr. */
public final class ProgressBar {
    private static final int WIDTH = 20;

    private ProgressBar() {}

    /** Such as {@code [#####---------------] DETAILS  1:10 left}. The time is omitted unless it is finite. */
    public static String format(double fraction, String details, double remainingSeconds) {
        int filled = (int) (Math.max(0, Math.min(1, fraction)) * WIDTH);
        return "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + details
                + (Double.isFinite(remainingSeconds) ? "  " + formatRemainingTime(remainingSeconds) : "");
    }

    /** Such as {@code 1:10 left}. */
    public static String formatRemainingTime(double seconds) {
        long rounded = Math.max(0, Math.round(seconds));
        return String.format(Locale.ROOT, "%d:%02d left", rounded / 60, rounded % 60);
    }
}
