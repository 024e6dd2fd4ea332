package output;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Formats numbers for lines that other tools parse: never with an exponent or a decimal comma. */
public final class Decimals {
    private static final int SCORE_DECIMALS = 7;

    private Decimals() {}

    /** Unlike String.format, this ignores the locale and adds nothing to the start-up time. */
    public static String formatFixed(double value, int decimals) {
        return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_UP).toPlainString();
    }

    /** Full precision without trailing zeros, as in 3 or 0.05. {@code value} must be finite. */
    public static String formatPlain(double value) {
        return formatPlain(BigDecimal.valueOf(value));
    }

    public static String formatPlain(BigDecimal value) {
        return value.stripTrailingZeros().toPlainString();
    }

    public static String formatScore(double score) {
        return score == 0 ? "0.0" : formatFixed(score, SCORE_DECIMALS);
    }
}
