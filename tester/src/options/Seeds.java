package options;

import java.util.Arrays;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;

/**
 * A sequence of seeds in one of TopCoder's forms, which may repeat a seed.
 *
 * @param count the number of games
 * @param isRange whether the sequence was given by its bounds, as in {@code 1,100}
 */
public record Seeds(LongUnaryOperator seedAtIndex, long count, boolean isRange) {
    /** For help and error messages. */
    public static final String FORMS = "3, a range 1,100, a count 2+3 or a list {2,5,9}; *K repeats each seed K times";

    public static Seeds range(long first, long last) {
        return new Seeds(index -> first + index, last - first + 1, true);
    }

    public static Seeds parse(OptionValue value) {
        String[] parts = value.text().split("\\*", 2);
        Seeds seeds = parseSequence(value, parts[0].strip());
        if (parts.length == 1) {
            return seeds;
        }
        long repeatCount = parseNumber(value, parts[1]);
        if (repeatCount > Long.MAX_VALUE / seeds.count) {
            throw value.createError("fewer than " + Long.MAX_VALUE + " games");
        }
        return new Seeds(index -> seeds.seedAtIndex.applyAsLong(index / repeatCount), seeds.count * repeatCount, false);
    }

    public LongStream stream() {
        return LongStream.range(0, count).map(seedAtIndex);
    }

    private static Seeds parseSequence(OptionValue value, String text) {
        if (text.startsWith("{") && text.endsWith("}")) {
            long[] list = Arrays.stream(text.substring(1, text.length() - 1).split(",", -1))
                    .mapToLong(seed -> parseNumber(value, seed)).toArray();
            return new Seeds(index -> list[(int) index], list.length, false);
        }
        // Seeds are positive, so a dash is a range separator too.
        String[] numbers = text.split("[-,+]", 2);
        long first = parseNumber(value, numbers[0]);
        long second = parseNumber(value, numbers[numbers.length - 1]);
        if (text.contains("+")) {
            if (second > Long.MAX_VALUE - first) {
                throw value.createError("seeds below " + Long.MAX_VALUE);
            }
            return new Seeds(index -> first + index, second, false);
        } else if (second < first) {
            throw new UsageException(value.name() + ": first seed " + first + " is greater than last seed " + second);
        }
        return range(first, second);
    }

    private static long parseNumber(OptionValue value, String text) {
        if (!text.strip().matches("\\d+")) {
            throw value.createError("positive integers: " + FORMS);
        }
        return value.withText(text.strip()).parseSeed();
    }
}
