package results;

import game.GameResult;
import game.Parameter;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import options.UsageException;

/**
 * One field of a game result, by the name that results files, {@code --csv}, {@code --where} and {@code --by} share.
 *
 * @param value returns a BigDecimal or a String, or null if the game lacks the field
 */
public record Column(String name, Type type, Function<GameResult, Object> value) {
    /** The values that a column can have. A {@code DATA} value is the bot's own text, which may spell a number. */
    public enum Type { INTEGER, DECIMAL, PROBABILITY, STATUS, TEXT, DATA }

    /** The bot's peak resident memory, in megabytes. */
    public static final Column MEMORY = new Column("memory", Type.DECIMAL, Column::getMegabytes);

    /** The columns of a results file, in its order. A new one goes here, and {@link ResultRecord} parses it. */
    public static final List<Column> SAVED = Stream.of(
            Stream.of(
                    ofInteger("seed", GameResult::seed),
                    new Column("score", Type.DECIMAL, game -> BigDecimal.valueOf(game.score())),
                    new Column("status", Type.STATUS, game -> game.status().label)),
            Stream.of(Parameter.values()).map(Column::ofParameter),
            Stream.of(
                    ofInteger("coins", GameResult::coins),
                    ofInteger("total_coins", GameResult::totalCoins),
                    ofInteger("steps", GameResult::steps),
                    new Column("time", Type.DECIMAL, game -> BigDecimal.valueOf(game.botMillis(), 3)),
                    MEMORY,
                    new Column("survival", Type.PROBABILITY, game -> BigDecimal.valueOf(game.survival())),
                    new Column("detail", Type.TEXT, GameResult::detail),
                    new Column("stderr", Type.TEXT, game -> emptyToNull(game.diagnostics().stderrTail())),
                    new Column("moves", Type.TEXT, game -> emptyToNull(game.diagnostics().movesDigest()))))
            .flatMap(columns -> columns)
            .toList();

    static final int KILOBYTES_IN_MEGABYTE = 1024;

    /** W x H, which is derived rather than saved. */
    private static final Column SIZE =
            ofInteger("size", game -> (long) game.parameters().width() * game.parameters().height());
    /** Distinguishes a bot's {@code [DATA]} name from a built-in column of the same name. */
    private static final String DATA_PREFIX = "data.";
    /** Excludes labels such as 007, and digit strings or exponents too long to be a measurement. */
    private static final Pattern NUMBER =
            Pattern.compile("[+-]?((0|[1-9]\\d{0,40})(\\.\\d{0,40})?|\\.\\d{1,40})([eE][+-]?\\d{1,2})?");

    /** The built-in columns, followed by those of the {@code [DATA]} lines in these games. */
    public static List<Column> of(Collection<GameResult> games) {
        List<Column> columns = new ArrayList<>(SAVED);
        columns.add(SIZE);
        Set<String> reserved = new HashSet<>(List.of("mode", "overrides", "bot"));
        columns.forEach(column -> reserved.add(column.name));
        games.stream().flatMap(game -> game.diagnostics().data().keySet().stream()).distinct().sorted().forEach(key -> {
            String name = reserved.contains(key) || key.startsWith(DATA_PREFIX) ? DATA_PREFIX + key : key;
            columns.add(new Column(name, Type.DATA, game -> game.diagnostics().data().get(key)));
        });
        return columns;
    }

    /** Matches the name exactly, or else ignoring case. */
    public static Column findByName(String name, List<Column> columns) {
        return columns.stream().filter(column -> column.name.equals(name)).findFirst()
                .or(() -> columns.stream().filter(column -> column.name.equalsIgnoreCase(name)).findFirst())
                .orElseThrow(() -> new UsageException("unknown column '" + name + "'; these games have "
                        + columns.stream().map(Column::name).collect(Collectors.joining(", "))));
    }

    /** Returns null unless the text is a number. */
    public static BigDecimal parseNumber(String text) {
        return NUMBER.matcher(text).matches() ? new BigDecimal(text) : null;
    }

    /** Returns null unless the game has a number in this column. */
    public BigDecimal getDecimal(GameResult game) {
        Object field = value.apply(game);
        if (type == Type.DATA && field instanceof String text) {
            return parseNumber(text);
        }
        return field instanceof BigDecimal number ? number : null;
    }

    /** Returns NaN unless the game has a number in this column. */
    public double getNumber(GameResult game) {
        BigDecimal number = getDecimal(game);
        return number == null ? Double.NaN : number.doubleValue();
    }

    /** Returns the empty string if the game lacks the field. A built-in number has no exponent. */
    public String formatValue(GameResult game) {
        Object field = value.apply(game);
        return field instanceof BigDecimal number ? number.toPlainString() : Objects.toString(field, "");
    }

    private static Column ofInteger(String name, ToLongFunction<GameResult> getter) {
        return new Column(name, Type.INTEGER, game -> BigDecimal.valueOf(getter.applyAsLong(game)));
    }

    private static Column ofParameter(Parameter parameter) {
        return new Column(parameter.letter, parameter.isInteger() ? Type.INTEGER : Type.PROBABILITY,
                game -> new BigDecimal(parameter.format(parameter.getValue(game.parameters()))));
    }

    /** Returns null if memory was not measured. */
    private static BigDecimal getMegabytes(GameResult game) {
        double megabytes = (double) game.diagnostics().peakKilobytes() / KILOBYTES_IN_MEGABYTE;
        return megabytes == 0 ? null : BigDecimal.valueOf(megabytes).setScale(4, RoundingMode.HALF_UP);
    }

    private static String emptyToNull(String text) {
        return text.isEmpty() ? null : text;
    }
}
