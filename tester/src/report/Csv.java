package report;

import game.GameResult;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import results.Column;
import results.Provenance;
import results.Results;

/** Games, or pairs of games, as comma-separated values. */
final class Csv {
    /** A number that a spreadsheet reads without dropping digits. An exponent needs its sign: 1234e56 is a hash. */
    private static final Pattern NUMBER = Pattern.compile("-?(0|[1-9]\\d{0,14})(\\.\\d+)?([eE][+-]\\d{1,2})?");
    /** The start of a text that a spreadsheet would evaluate, or convert to a number, date, currency or boolean. */
    private static final Pattern CONVERTIBLE = Pattern.compile("(?i)[\\s=+\\-@\\d\\p{Sc}(#%']|[.,]\\d|(true|false)$"
            + "|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ ./-]*\\d");
    private static final Pattern UNQUOTED = Pattern.compile("[\\w. -]*");

    private Csv() {}

    /** Prints a row for each game. */
    static void printGames(Results results, PrintStream out) {
        List<Column> columns = Column.of(results.games().values());
        printRow(out, getHeadings("", columns));
        results.games().values().forEach(game -> printRow(out, formatCells(results.provenance(), game, columns)));
    }

    /** Prints a row for each paired seed of each challenger: the score difference, and then both games. */
    static void printPairs(List<Comparison> comparisons, PrintStream out) {
        List<Column> columns = Column.of(comparisons.stream()
                .flatMap(comparison -> Stream.of(comparison.baseline(), comparison.challenger()))
                .flatMap(results -> results.games().values().stream()).toList());
        printRow(out, Stream.of("seed", "baseline", "challenger", "difference"),
                getHeadings("baseline.", columns), getHeadings("challenger.", columns));
        for (Comparison comparison : comparisons) {
            Results baseline = comparison.baseline();
            Results challenger = comparison.challenger();
            for (long seed : comparison.seeds()) {
                GameResult first = baseline.games().get(seed);
                GameResult second = challenger.games().get(seed);
                printRow(out, Stream.of(Long.toString(seed), formatText(baseline.name()), formatText(challenger.name()),
                                BigDecimal.valueOf(second.score() - first.score()).toPlainString()),
                        formatCells(baseline.provenance(), first, columns),
                        formatCells(challenger.provenance(), second, columns));
            }
        }
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    private static void printRow(PrintStream out, Stream<String>... parts) {
        out.println(Stream.of(parts).flatMap(cells -> cells).collect(Collectors.joining(",")));
    }

    private static Stream<String> getHeadings(String prefix, List<Column> columns) {
        return Stream.concat(columns.stream().map(Column::name), Stream.of("mode", "overrides", "bot"))
                .map(name -> formatText(prefix + name));
    }

    private static Stream<String> formatCells(Provenance provenance, GameResult game, List<Column> columns) {
        Stream<String> fields = columns.stream().map(column -> {
            String text = column.formatValue(game);
            boolean isNumber = column.value().apply(game) instanceof BigDecimal
                    || column.type() == Column.Type.DATA && NUMBER.matcher(text).matches();
            return isNumber ? text : formatText(text);
        });
        return Stream.concat(
                fields, Stream.of(provenance.mode(), provenance.overrides(), provenance.bot()).map(Csv::formatText));
    }

    private static String formatText(String text) {
        String cell = CONVERTIBLE.matcher(text).lookingAt() ? "'" + text : text;
        return UNQUOTED.matcher(cell).matches() ? cell : '"' + cell.replace("\"", "\"\"") + '"';
    }
}
