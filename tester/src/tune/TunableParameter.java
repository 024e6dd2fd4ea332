package tune;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import options.UsageException;
import output.Decimals;

/**
 * A numeric constant of the bot, set with {@code --set NAME=VALUE}.
 *
 * @param step the perturbation to each side of the current value; negative for two levels in descending order
 * @param integer whether the bot is given only integers
 */
record TunableParameter(String name, double start, double step, double min, double max, boolean integer) {
    static final String SYNTAX = "NAME[=START[:STEP[:MIN[:MAX]]]]";

    /** Values are rounded to about a hundredth of the step: no run could distinguish finer ones. */
    private static final int DIGITS_BELOW_STEP = 2;
    /** Far beyond any real constant, and small enough that no sum of steps overflows. */
    private static final double MAX_MAGNITUDE = 1e30;

    /**
     * Parses {@link #SYNTAX} or, if {@code screening}, the two levels {@code NAME=OFF..ON}. Omitted numbers come from
     * the listing, whose bounds always hold.
     */
    static TunableParameter parse(String text, ParameterListing listing, boolean screening) {
        String[] sides = text.split("=", 2);
        String name = sides[0].strip();
        boolean twoLevels = sides.length == 2 && sides[1].contains("..");
        List<String> fields = sides.length == 1 ? List.of() : List.of(sides[1].split(twoLevels ? "\\.\\." : ":", -1));
        if (name.isEmpty() || fields.size() > (twoLevels ? 2 : 4) || text.contains("...")) {
            throw createError(text, "expected " + SYNTAX + " or NAME=OFF..ON, such as caution=0.7:0.1");
        } else if (twoLevels && !screening) {
            throw createError(text, "two levels require --screen");
        }
        double[] numbers = fields.stream().mapToDouble(field -> parseNumber(text, field)).toArray();
        TunableParameter listed = listing.parameters().get(name);
        if (listed == null && numbers.length < 2) {
            throw createError(text, "START and STEP are required, as in " + name + "=0.7:0.1, since "
                    + listing.describeNames());
        } else if (listed == null) {
            // By default, a positive constant stays nonnegative.
            double min = !twoLevels && numbers[0] > 0 && numbers.length == 2 ? 0 : Double.NEGATIVE_INFINITY;
            listed = new TunableParameter(name, 0, 0, min, Double.POSITIVE_INFINITY, areIntegers(fields.stream()));
        }
        if (listed.integer && !Arrays.stream(numbers).allMatch(number -> number % 1 == 0)) {
            throw createError(text, "all numbers must be integers, since the bot lists " + name + " as one");
        }
        TunableParameter result =
                twoLevels ? listed.withLevels(text, numbers[0], numbers[1]) : listed.withNumbers(text, numbers);
        double stepSize = Math.abs(result.step);
        if (!(Math.max(Math.abs(result.start), stepSize) <= MAX_MAGNITUDE) || stepSize < 1 / MAX_MAGNITUDE
                || result.start + result.step == result.start) {
            throw createError(text, "START and STEP must be below 1e30, and STEP large enough to change START");
        }
        return result;
    }

    /** Whether all of these numbers are written without a decimal point or an exponent. */
    static boolean areIntegers(Stream<String> numbers) {
        return numbers.allMatch(number -> number.strip().matches("[-+]?\\d+"));
    }

    double clamp(double value) {
        return Math.max(min, Math.min(max, value));
    }

    /** Such as {@code heat from 0.6 in steps of 0.15, within 0 to 10}. */
    String describe() {
        return name + " from " + format(start) + " in " + (integer ? "integer " : "") + "steps of " + format(step)
                + ", within " + format(min) + " to " + format(max);
    }

    /** Such as {@code heat=0.75 against heat=0.45}. */
    String describeLevels() {
        return formatAssignment(start + step) + " against " + formatAssignment(start - step);
    }

    /** The argument of {@code --set}. A value at or beyond a bound becomes exactly that bound. */
    String formatAssignment(double value) {
        int decimals = integer ? 0 : Math.max(1, DIGITS_BELOW_STEP - (int) Math.floor(Math.log10(Math.abs(step))));
        double rounded = BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP).doubleValue();
        return name + "=" + format(clamp(value <= min || value >= max ? value : rounded));
    }

    /** Replaces the leading numbers. The given bounds can only narrow the range. */
    private TunableParameter withNumbers(String text, double[] given) {
        double[] numbers = {start, step, min, max};
        System.arraycopy(given, 0, numbers, 0, given.length);
        requireInRange(text, "START", numbers[0]);
        if (numbers[1] <= 0 || numbers[0] < numbers[2] || numbers[0] > numbers[3]
                || clamp(numbers[2]) == clamp(numbers[3])) {
            throw createError(text, "STEP must be > 0, MIN < MAX, and START between them");
        }
        return new TunableParameter(name, numbers[0], numbers[1], clamp(numbers[2]), clamp(numbers[3]), integer);
    }

    /** The levels become the bounds. The step overshoots them, so that clamping gives each one exactly. */
    private TunableParameter withLevels(String text, double off, double on) {
        requireInRange(text, "OFF", off);
        requireInRange(text, "ON", on);
        if (off == on) {
            throw createError(text, "OFF and ON must differ");
        }
        return new TunableParameter(name, (off + on) / 2, on - off, Math.min(off, on), Math.max(off, on), integer);
    }

    private void requireInRange(String text, String label, double value) {
        if (clamp(value) != value) {
            throw createError(text, label + " must be in the bot's range, " + format(min) + " to " + format(max));
        }
    }

    private static UsageException createError(String text, String message) {
        return new UsageException("in '" + text + "', " + message);
    }

    private static String format(double value) {
        return Double.isFinite(value) ? Decimals.formatPlain(value) : "" + value;
    }

    private static double parseNumber(String text, String field) {
        try {
            return new BigDecimal(field.strip()).doubleValue();
        } catch (NumberFormatException e) {
            throw createError(text, "'" + field + "' is not a number such as 0.7");
        }
    }
}
