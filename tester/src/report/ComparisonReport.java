package report;

import game.GameResult;
import java.io.IOException;
import java.io.PrintStream;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import results.Column;
import results.Provenance;
import results.Results;
import stats.Estimate;

/** Prints a {@link Comparison} as text, and adds it to a page. */
record ComparisonReport(Comparison comparison, PrintStream out, RunPage page) {
    private static final int WORST_SEED_COUNT = 5;
    /** A change often affects only a few seeds, which a smaller sample is likely to miss. */
    private static final int MIN_RELIABLE_SEED_COUNT = 50;

    /** {@code filter} describes the {@code --where} conditions, and is empty if there are none. */
    void print(String filter, Breakdown breakdown) throws IOException {
        Results baseline = comparison.baseline();
        Results challenger = comparison.challenger();
        int pairCount = comparison.seeds().size();
        int unpairedCount = baseline.games().size() + challenger.games().size() - 2 * pairCount;
        String title = challenger.name() + " against " + baseline.name() + ": " + pairCount + " paired seeds, "
                + baseline.provenance().mode() + " scores" + (filter.isEmpty() ? "" : ", where " + filter)
                + (unpairedCount > 0 ? " (" + unpairedCount + " more are in only one file, and left out)" : "");
        Map<String, String> fields = getFields();
        out.println(title);
        Table.printFields(fields, out);
        page.addTable(challenger.name() + ": breakdown", breakdown.print(out,
                column -> ReportFilter.findSource(column, List.of(baseline, challenger)) == baseline
                        ? comparison.getBaselineGames()
                        : comparison.getChallengerGames(),
                List.of("Ratio", ""),
                this::formatRatioCells));
        printWorstSeeds();
        List<String> warnings = ReproCommands.findWarnings(baseline.provenance(), challenger.provenance());
        warnings.forEach(warning -> out.println("  " + warning));
        page.addFields(title, fields, warnings);
        page.addGames(challenger.name() + ": all games", comparison.getChallengerGames(), getTableColumns(),
                seed -> ReproCommands.formatSideBySide(baseline.provenance(), challenger.provenance(), seed));
    }

    private Map<String, String> getFields() {
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("Baseline", describeRun(comparison.baseline().provenance(), comparison.getBaselineGames()));
        fields.put("Challenger", describeRun(comparison.challenger().provenance(), comparison.getChallengerGames()));
        fields.put("Ratio", comparison.estimateRatio().format(Comparison.RATIO_DECIMALS)
                + " (challenger / baseline, 95% interval)");
        fields.put("Verdict", comparison.challenger().name() + ": " + comparison.formatVerdict());
        if (comparison.seeds().size() < MIN_RELIABLE_SEED_COUNT) {
            fields.put("", "With under " + MIN_RELIABLE_SEED_COUNT + " seeds the interval tends to be too narrow.");
        }
        return fields;
    }

    private static String describeRun(Provenance provenance, List<GameResult> games) {
        Summary summary = new Summary(games);
        String overrides = provenance.overrides().isEmpty() ? "" : " (with " + provenance.overrides() + ")";
        return "mean " + summary.formatMean() + ", survival " + summary.formatSurvival() + ", "
                + summary.getFailures().size() + " failed: " + provenance.bot() + overrides;
    }

    /** The challenger's columns, with the difference and the baseline's score and status after the seed. */
    private List<Column> getTableColumns() {
        Map<Long, GameResult> baseline = comparison.baseline().games();
        List<Column> columns = new ArrayList<>(Column.of(comparison.getChallengerGames()));
        columns.addAll(1, List.of(
                new Column("difference", Column.Type.DECIMAL,
                        game -> BigDecimal.valueOf(comparison.getDifference(game.seed()))),
                new Column("baseline.score", Column.Type.DECIMAL,
                        game -> BigDecimal.valueOf(baseline.get(game.seed()).score())),
                new Column("baseline.status", Column.Type.STATUS, game -> baseline.get(game.seed()).status().label)));
        return columns;
    }

    private List<String> formatRatioCells(List<GameResult> group) {
        Estimate ratio = comparison.restrictTo(group).estimateRatio();
        return List.of(ratio.format(Comparison.RATIO_DECIMALS),
                ratio.low() > 1 ? "up" : ratio.high() < 1 ? "down" : "");
    }

    private void printWorstSeeds() throws IOException {
        List<Long> seeds = comparison.seeds().stream().filter(seed -> comparison.getDifference(seed) != 0)
                .sorted(Comparator.comparingDouble(comparison::getDifference)).toList();
        List<SeedEntry> losses = seeds.stream().limit(WORST_SEED_COUNT)
                .filter(seed -> comparison.getDifference(seed) < 0).map(this::describeSeed).toList();
        out.println(
                losses.isEmpty() ? "\nThe challenger lost on no seed." : "\nSeeds on which the challenger lost most:");
        losses.forEach(entry -> entry.print(out));
        page.addSeeds("Seeds on which " + comparison.challenger().name() + " lost most", losses,
                List.of(comparison.baseline(), comparison.challenger()));
        Provenance challenger = comparison.challenger().provenance();
        if (!seeds.isEmpty()) {
            long seed = seeds.get(losses.isEmpty() ? seeds.size() - 1 : 0);
            out.println("Both games of seed " + seed + ", where it " + (losses.isEmpty() ? "won" : "lost")
                    + " most, side by side:");
            out.println("    " + ReproCommands.formatSideBySide(comparison.baseline().provenance(), challenger, seed));
        }
    }

    private SeedEntry describeSeed(long seed) {
        GameResult baseline = comparison.baseline().games().get(seed);
        GameResult challenger = comparison.challenger().games().get(seed);
        String description = String.format(Locale.ROOT, "%.5f against %.5f, %s",
                challenger.score(), baseline.score(), Summary.describeGame(challenger));
        return new SeedEntry(List.of(baseline, challenger), description,
                ReproCommands.formatGame(comparison.challenger().provenance(), seed));
    }
}
