package tune;

import game.GameResult;
import java.io.PrintStream;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import report.Breakdown;
import report.Table;
import results.Column;
import sampling.GamePair;
import stats.Estimate;

/**
 * The main effects of a randomized two-level factorial design, which SPSA's pairs form. In each pair, a parameter is a
 * step up in one game and a step down in the other. The other parameters' signs are independent of its own, so their
 * effects average out and count as noise.
 */
record Effects(List<TunableParameter> parameters, List<GamePair> pairs) {
    /** The total score with the parameter at {@code index} a step up, over the total with it a step down. */
    Estimate estimateRatio(int index) {
        return GamePair.estimateRatio(pairs.stream()
                .map(pair -> Spsa.sampleSigns(pair.sample().seed(), index + 1)[index] > 0 ? pair : pair.swap())
                .toList(), GameResult::score);
    }

    /** Prints a row for each parameter, and then a table for each column of {@code breakdown}. */
    void print(PrintStream out, Breakdown breakdown) {
        printTable(out, new Table(), List.of(this));
        for (Column column : breakdown.columns()) {
            List<Breakdown.Group> groups = breakdown.groupGames(column, pairs.stream().map(GamePair::base).toList());
            Table table = new Table();
            table.addRow("By " + column.name(), groups.stream().map(Breakdown.Group::label));
            table.addRow("Pairs", groups.stream().map(group -> Integer.toString(group.games().size())));
            out.println();
            printTable(out, table, groups.stream()
                    .map(group -> new Effects(parameters, GamePair.filterBySeeds(pairs, group.games()))).toList());
        }
    }

    private void printTable(PrintStream out, Table table, List<Effects> groups) {
        IntStream.range(0, parameters.size()).forEach(index -> table.addRow(parameters.get(index).name(),
                groups.stream().map(group -> formatEffect(group.estimateRatio(index)))));
        table.print(out, "");
    }

    /** Such as {@code -0.84% +-0.37}. */
    private static String formatEffect(Estimate ratio) {
        return Double.isNaN(ratio.value()) ? "n/a" : String.format(Locale.ROOT,
                Double.isNaN(ratio.margin()) ? "%+.2f%%" : "%+.2f%% +-%.2f",
                100 * (ratio.value() - 1), 100 * ratio.margin());
    }
}
