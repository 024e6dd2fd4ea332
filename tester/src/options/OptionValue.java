package options;

import java.math.BigDecimal;
import java.nio.file.Path;
import output.Decimals;

/**
 * A command-line value and its parsers. An invalid value throws a {@link UsageException}.
 *
 * @param name its name in error messages: its option as given, or an operand's name such as {@code FIRST}
 * @param text null if an optional value was omitted
 */
public record OptionValue(String name, String text) {
    public int parseInt(int min, int max) {
        return (int) parseLong(min, max);
    }

    public long parseLong(long min, long max) {
        try {
            long value = Long.parseLong(text.strip());
            if (value >= min && value <= max) {
                return value;
            }
        } catch (NumberFormatException e) {
            // Rejected below, like a number out of range.
        }
        boolean bounded = max < Integer.MAX_VALUE || text.matches("\\d{10,}");
        throw createError(bounded ? "an integer from " + min + " to " + max : "an integer >= " + min);
    }

    public double parseDouble(double min, double max) {
        try {
            double value = new BigDecimal(text.strip()).doubleValue();
            if (value >= min && value <= max) {
                return value;
            }
        } catch (NumberFormatException e) {
            // Rejected below, like a number out of range.
        }
        throw createError(
                "a number from " + Decimals.formatPlain(min) + " to " + Decimals.formatPlain(max) + ", such as 0.05");
    }

    public long parseSeed() {
        return parseLong(1, Long.MAX_VALUE - 1);
    }

    /** A file or a directory; the working directory if the value was omitted. */
    public Path parsePath() {
        return Path.of(text == null ? "." : text);
    }

    /** A substring of this value, under the same name. */
    public OptionValue withText(String substring) {
        return new OptionValue(name, substring);
    }

    /** The error for this value where {@code expectedForm} is required. */
    public UsageException createError(String expectedForm) {
        return new UsageException(name + " takes " + expectedForm + ", not '" + text + "'");
    }
}
