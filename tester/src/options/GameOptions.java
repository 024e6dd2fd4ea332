package options;

import game.GameRecord;
import game.Parameter;
import game.Parameters;
import game.TestCase;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The scoring mode, limits and parameter overrides of games. Once parsed, it may be shared among threads. */
public final class GameOptions {
    /** The statement's limits. */
    private static final int DEFAULT_TIME_LIMIT_MILLIS = 20_000;
    private static final int DEFAULT_MEMORY_LIMIT_MEGABYTES = 1024;

    /** The inclusive bounds of an override. */
    private record Range(double low, double high) {}

    private final Map<Parameter, Range> overrides = new EnumMap<>(Parameter.class);
    private int timeLimitMillis = DEFAULT_TIME_LIMIT_MILLIS;
    private int memoryLimitMegabytes = DEFAULT_MEMORY_LIMIT_MEGABYTES;
    private boolean expected;

    /** The scoring mode of a saved game, with overrides for the parameters that differ from its seed's. */
    public static GameOptions of(GameRecord game) {
        GameOptions options = new GameOptions();
        options.expected = game.isExpected();
        for (Parameter parameter : Parameter.values()) {
            double value = parameter.getValue(game.getParameters());
            if (value != parameter.getValue(Parameters.sampleOfficial(game.getSeed()))) {
                options.overrides.put(parameter, new Range(value, value));
            }
        }
        return options;
    }

    /** {@code -expected} is omitted from the help where it is the default. */
    public void declare(OptionParser parser) {
        parser.addOption("-timeLimit -tl MS", "the total wait for the bot (default 20000; 0 for no limit)",
                value -> timeLimitMillis = value.parseInt(0, Integer.MAX_VALUE));
        parser.addOption("-memoryLimit -ml MB", "the bot's resident memory, on Linux (default 1024; 0 for no limit)",
                value -> memoryLimitMegabytes = value.parseInt(0, Integer.MAX_VALUE));
        parser.addFlag("-expected",
                expected ? null : "never crush the player; weight the score by the survival probability",
                () -> expected = true);
        for (Parameter parameter : Parameter.values()) {
            String help = "override a parameter, or sample it from a range, 50,80 or 50+31; likewise -H -T -D -R -p -q";
            parser.addOption("-" + parameter.letter + " VALUE", parameter == Parameter.W ? help : null,
                    value -> overrides.put(parameter, parseRange(parameter, value)));
        }
    }

    /** The official parameters of a seed, with the overrides applied. */
    public Parameters parameters(long seed) {
        return applyOverrides(Parameters.sampleOfficial(seed), seed);
    }

    /** An override that is a range is sampled for {@code seed}. */
    public Parameters applyOverrides(Parameters base, long seed) {
        Map<Parameter, Double> values = new EnumMap<>(Parameter.class);
        overrides.forEach((parameter, range) -> values.put(parameter, parameter.sample(seed, range.low, range.high)));
        return Parameter.override(base, values);
    }

    public boolean hasOverride(Parameter parameter) {
        return overrides.containsKey(parameter);
    }

    /** Generates a seed's maze. */
    public TestCase createTestCase(long seed) {
        return new TestCase(seed, parameters(seed));
    }

    /** 0 if there is no limit. */
    public int timeLimitMillis() {
        return timeLimitMillis;
    }

    /** 0 if there is no limit. */
    public int memoryLimitMegabytes() {
        return memoryLimitMegabytes;
    }

    public boolean expected() {
        return expected;
    }

    public void setExpected(boolean isExpected) {
        expected = isExpected;
    }

    /** The scoring mode and the overrides, as options: scores are comparable only if these are equal. */
    public String describeSettings() {
        return String.join(" ", expected ? "-expected" : "--real", String.join(" ", formatOverrides())).strip();
    }

    /** The arguments that reproduce these options, in canonical order and spelling. */
    public List<String> toArguments() {
        List<String> arguments = formatOverrides();
        if (timeLimitMillis != DEFAULT_TIME_LIMIT_MILLIS) {
            arguments.addAll(List.of("-timeLimit", Integer.toString(timeLimitMillis)));
        }
        if (memoryLimitMegabytes != DEFAULT_MEMORY_LIMIT_MEGABYTES) {
            arguments.addAll(List.of("-memoryLimit", Integer.toString(memoryLimitMegabytes)));
        }
        if (expected) {
            arguments.add("-expected");
        }
        return arguments;
    }

    private List<String> formatOverrides() {
        List<String> arguments = new ArrayList<>();
        overrides.forEach((parameter, range) -> {
            arguments.add("-" + parameter.letter);
            String suffix = range.high > range.low ? "," + parameter.format(range.high) : "";
            arguments.add(parameter.format(range.low) + suffix);
        });
        return arguments;
    }

    /** Parses {@code VALUE}, {@code LOW,HIGH} or {@code START+COUNT}. */
    private static Range parseRange(Parameter parameter, OptionValue value) {
        String[] startAndCount = value.text().split("(?<=[\\d ])\\+", 2);
        if (startAndCount.length == 2) {
            double start = parseNumber(parameter, value.withText(startAndCount[0]));
            int count = new OptionValue("COUNT in " + value.name() + " START+COUNT", startAndCount[1])
                    .parseInt(1, (int) (parameter.max - start) + 1);
            return new Range(start, start + (count - 1));
        }
        String[] bounds = value.text().split(",", -1);
        // A decimal comma, as in -p 0,05 or -p 0,1, must not be read as a range.
        if (bounds.length > 2 || bounds.length == 2 && !parameter.isInteger() && !value.text().contains(".")) {
            throw value.createError(parameter.isInteger()
                    ? "an integer, or a range such as 3,6"
                    : "a number such as 0.05, or a range such as 0.0,0.1");
        }
        double low = parseNumber(parameter, value.withText(bounds[0]));
        double high = parseNumber(parameter, value.withText(bounds[bounds.length - 1]));
        if (high < low) {
            throw new UsageException(
                    value.name() + ": lower bound " + bounds[0] + " is greater than upper bound " + bounds[1]);
        }
        return new Range(low, high);
    }

    private static double parseNumber(Parameter parameter, OptionValue value) {
        return parameter.isInteger()
                ? value.parseInt(parameter.min, parameter.max)
                : value.parseDouble(parameter.min, parameter.max);
    }
}
