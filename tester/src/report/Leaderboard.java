package report;

import game.GameResult;
import game.Parameters;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.DoublePredicate;
import java.util.stream.Stream;
import process.Invocation;
import results.Provenance;
import results.Results;
import results.Run;

/** Several runs in one table, ranked by their ratio to the baseline, and then by their relative score. */
final class Leaderboard {
    private static final String UNKNOWN = "-";

    /** A run, and its games after filtering. */
    record Entry(Run run, Results results) {}

    /** Scores are comparable only between games with equal keys. */
    private record MazeKey(long seed, Parameters parameters, int totalCoins, boolean expected, String rules) {
        MazeKey(GameResult game, Provenance provenance) {
            this(game.seed(), game.parameters(), game.totalCoins(), provenance.expected(), provenance.signature());
        }
    }

    /** {@code comparison} is null if the run is not comparable with the baseline. An unknown statistic is -1. */
    private record Row(Entry entry, Comparison comparison, double ratio, double relativeScore) {}

    private final Entry baseline;
    private final List<Entry> entries;
    private final Map<MazeKey, DoubleSummaryStatistics> scoresByMaze = new HashMap<>();

    /** The baseline is one of the entries, or null. */
    Leaderboard(List<Entry> entries, Entry baseline) {
        this.entries = entries;
        this.baseline = baseline;
        // Two names for one results file are one set of games, which cannot rank itself.
        Set<Path> files = new HashSet<>();
        for (Entry entry : entries.stream().filter(entry -> files.add(entry.run.file())).toList()) {
            for (GameResult game : entry.results.games().values()) {
                MazeKey key = new MazeKey(game, entry.results.provenance());
                scoresByMaze.computeIfAbsent(key, absent -> new DoubleSummaryStatistics()).accept(game.score());
            }
        }
    }

    void print(PrintStream out) {
        Table table = new Table();
        table.addRow("Name",
                Stream.of("Date", "Commit", "Seeds", "Mean", "Ratio", "Wins", "Losses", "Of best", "Failed", "Time"));
        List<Row> rows = entries.stream()
                .map(this::createRow)
                .sorted(Comparator.comparingDouble(Row::ratio).thenComparingDouble(Row::relativeScore).reversed())
                .toList();
        rows.forEach(row -> table.addRow(row.entry.run.title(), formatCells(row)));
        table.print(out, "");
        if (baseline == null) {
            out.println("No baseline is pinned, so there are no ratios: " + Invocation.formatCommand("baseline")
                    + " NAME pins one.");
        } else if (rows.stream().anyMatch(row -> row.comparison == null)) {
            out.println("A run without a ratio has other seeds, mazes, rules or scoring than the baseline.");
        }
    }

    private Row createRow(Entry entry) {
        // A maze that no other run played, or on which no run scored, does not rank this one.
        double relativeScore = entry.results.games().values().stream().mapToDouble(game -> {
            DoubleSummaryStatistics scores = scoresByMaze.get(new MazeKey(game, entry.results.provenance()));
            return scores.getCount() > 1 ? game.score() / scores.getMax() : Double.NaN;
        }).filter(Double::isFinite).average().orElse(-1);
        if (baseline == null || Comparison.findIncompatibility(baseline.results, entry.results).isPresent()) {
            return new Row(entry, null, -1, relativeScore);
        }
        Comparison comparison = Comparison.of(baseline.results, entry.results);
        double ratio = comparison.estimateRatio().value();
        return new Row(entry, comparison, Double.isNaN(ratio) ? -1 : ratio, relativeScore);
    }

    private Stream<String> formatCells(Row row) {
        Run run = row.entry.run;
        Summary summary = new Summary(List.copyOf(row.entry.results.games().values()));
        Comparison comparison = row.entry == baseline ? null : row.comparison;
        String noRatio = row.entry == baseline ? "baseline" : UNKNOWN;
        return Stream.of(
                Table.formatDate(run.date()),
                run.commit().isEmpty() ? UNKNOWN : run.revision(),
                Integer.toString(summary.games().size()),
                String.format(Locale.ROOT, "%.5f", summary.estimateMean().value()),
                comparison == null ? noRatio : comparison.estimateRatio().format(Comparison.RATIO_DECIMALS),
                comparison == null ? UNKNOWN : countSeeds(comparison, difference -> difference > 0),
                comparison == null ? UNKNOWN : countSeeds(comparison, difference -> difference < 0),
                row.relativeScore < 0 ? UNKNOWN : Comparison.formatPercent(row.relativeScore),
                Integer.toString(summary.getFailures().size()),
                String.format(Locale.ROOT, "%.2f s", summary.getMeanSeconds()));
    }

    private static String countSeeds(Comparison comparison, DoublePredicate predicate) {
        return "" + comparison.seeds().stream().mapToDouble(comparison::getDifference).filter(predicate).count();
    }
}
