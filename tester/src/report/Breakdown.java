package report;

import game.GameResult;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import output.Decimals;
import results.Column;
import stats.Quantiles;

/**
 * A table of statistics for games grouped by each of some columns, as {@code --by} prints it.
 *
 * @param maxGroupCount for each column; up to this many distinct values get a group each, and more get quantile ranges
 */
public record Breakdown(List<Column> columns, int maxGroupCount) {
    public static final Breakdown NONE = new Breakdown(List.of(), 0);
    /** The default: quartiles of each maze parameter. */
    public static final Breakdown BY_MAZE = new Breakdown(by("D,p,T,q,R,size", List.of()).columns, 4);

    private static final int MAX_REQUESTED_GROUP_COUNT = 10;
    private static final int MIN_SEEDS_IN_RANGE = 5;
    private static final int MIN_LABEL_DIGITS = 3;

    /** The games that have one value, or a range of values. */
    public record Group(String label, List<GameResult> games) {}

    /** Parses comma-separated names of built-in columns, or of {@code [DATA]} values in {@code games}. */
    public static Breakdown by(String names, Collection<GameResult> games) {
        List<Column> available = Column.of(games);
        List<Column> columns =
                Stream.of(names.split(",", -1)).map(name -> Column.findByName(name.strip(), available)).toList();
        return new Breakdown(columns, MAX_REQUESTED_GROUP_COUNT);
    }

    /**
     * Prints a blank line and the table, unless there are no columns. Returns the table.
     *
     * @param getGames returns the games to group by a column
     * @param formatCells returns a group's cells under {@code headings}
     */
    public Table print(PrintStream out, Function<Column, List<GameResult>> getGames, List<String> headings,
            Function<List<GameResult>, List<String>> formatCells) {
        Table table = new Table();
        table.addRow("By", Stream.concat(Stream.of("Range", "Seeds"), headings.stream()));
        for (Column column : columns) {
            String name = column.name();
            for (Group group : groupGames(column, getGames.apply(column))) {
                Stream<String> keyCells = Stream.of(group.label, Integer.toString(group.games.size()));
                table.addRow(name, Stream.concat(keyCells, formatCells.apply(group.games).stream()));
                name = "";
            }
        }
        if (!columns.isEmpty()) {
            out.println();
            table.print(out, "  ");
        }
        return table;
    }

    /** Numbers in ascending order, then texts by descending frequency, then the games that lack the column. */
    public List<Group> groupGames(Column column, List<GameResult> games) {
        Map<String, List<GameResult>> gamesByText =
                games.stream().collect(Collectors.groupingBy(column::formatValue, TreeMap::new, Collectors.toList()));
        List<GameResult> missing = gamesByText.remove("");
        Map<Boolean, List<Group>> valuesByIsNumber = gamesByText.entrySet().stream()
                .map(entry -> new Group(formatLabel(entry.getKey()), entry.getValue()))
                .collect(Collectors.partitioningBy(group -> column.getDecimal(group.games.get(0)) != null));
        List<Group> groups = new ArrayList<>(groupNumbers(column, valuesByIsNumber.get(true)));
        List<Group> texts = new ArrayList<>(valuesByIsNumber.get(false));
        texts.sort(Comparator.comparingInt(group -> -group.games.size()));
        groups.addAll(texts.subList(0, Math.min(maxGroupCount, texts.size())));
        if (texts.size() > maxGroupCount) {
            groups.add(new Group("(others)", flatten(texts.subList(maxGroupCount, texts.size()))));
        }
        if (missing != null) {
            groups.add(new Group("(none)", missing));
        }
        return groups;
    }

    /** The parameters of a game's maze, rounded. */
    static String formatMaze(GameResult game) {
        return BY_MAZE.columns.stream()
                .map(column -> column.name() + "=" + formatRounded(column.getDecimal(game), MIN_LABEL_DIGITS))
                .collect(Collectors.joining(" "));
    }

    /** Quotes a value that could be taken for another row's label. */
    private static String formatLabel(String text) {
        return text.matches("(?s)[(\"].*|.*\\p{Cc}.*") ? '"' + text.replace("\n", "\\n") + '"' : text;
    }

    private static List<GameResult> flatten(List<Group> groups) {
        return groups.stream().flatMap(group -> group.games.stream()).toList();
    }

    private List<Group> groupNumbers(Column column, List<Group> values) {
        List<List<GameResult>> ranges = values.size() > maxGroupCount
                ? splitIntoRanges(column, flatten(values), maxGroupCount, MIN_SEEDS_IN_RANGE)
                : values.stream().map(Group::games)
                        .sorted(Comparator.comparing(games -> column.getDecimal(games.get(0)))).toList();
        Function<GameResult, String> formatBound = createBoundFormat(column, ranges);
        return ranges.stream().map(range ->
                new Group(getBounds(range).map(formatBound).distinct().collect(Collectors.joining(" to ")), range))
                .toList();
    }

    /** Up to {@code maxCount} quantile ranges in ascending order, each with about {@code minSize} games or more. */
    static List<List<GameResult>> splitIntoRanges(Column column, List<GameResult> games, int maxCount, int minSize) {
        // Each key is computed once, rather than in every comparison of the sort.
        List<Map.Entry<Double, GameResult>> keyed = games.stream().map(g -> Map.entry(column.getNumber(g), g)).toList();
        return Quantiles.splitGroups(keyed, Map.Entry::getKey, Math.max(1, Math.min(maxCount, games.size() / minSize)))
                .stream().map(range -> range.stream().map(Map.Entry::getValue).toList()).toList();
    }

    private static Stream<GameResult> getBounds(List<GameResult> range) {
        return Stream.of(range.get(0), range.get(range.size() - 1));
    }

    /** A bot's value keeps its text. A built-in one gets the minimum precision that keeps the bounds distinct. */
    private static Function<GameResult, String> createBoundFormat(Column column, List<List<GameResult>> ranges) {
        if (column.type() == Column.Type.DATA) {
            return column::formatValue;
        }
        List<BigDecimal> bounds = ranges.stream().flatMap(Breakdown::getBounds).map(column::getDecimal).toList();
        long distinctCount = new TreeSet<>(bounds).size();
        int digits = Stream.iterate(MIN_LABEL_DIGITS, count -> count + 1)
                .filter(count -> bounds.stream().map(b -> formatRounded(b, count)).distinct().count() == distinctCount)
                .findFirst().orElseThrow();
        return game -> formatRounded(column.getDecimal(game), digits);
    }

    /** Rounds to significant digits, but never in the integer part. */
    static String formatRounded(BigDecimal value, int digits) {
        int scale = Math.max(0, digits - value.precision() + value.scale());
        return Decimals.formatPlain(value.setScale(scale, RoundingMode.HALF_UP));
    }
}
