package report;

import game.GameResult;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import options.OptionParser;
import options.UsageException;
import output.Shell;
import process.Invocation;
import results.Column;
import results.Provenance;
import results.Results;
import results.Run;
import results.RunRegistry;

/** {@code report}: describes one run. */
public final class ReportCommand {
    private static final int WORST_SEED_COUNT = 3;

    /** An order in which the worst games come first. {@code cost} is NaN for a game that is not ranked. */
    private record Ranking(String title, ToDoubleFunction<GameResult> cost, Function<GameResult, String> formatCost) {}

    private static final List<Ranking> RANKINGS = List.of(
            // With p = 0, as in seed 1, or with no coins, every bot scores 0.
            new Ranking("Lowest scores",
                    game -> game.parameters().collapseRate() > 0 && game.totalCoins() > 0 ? -game.score() : Double.NaN,
                    game -> formatNumber("%.5f", game.score())),
            new Ranking("Lowest survival", game -> -game.survival(), game -> Comparison.formatPercent(game.survival())),
            new Ranking("Longest times", GameResult::botMillis, game -> formatNumber("%.2f s", game.botMillis() / 1e3)),
            new Ranking("Most memory",
                    game -> game.diagnostics().peakKilobytes() > 0 ? game.diagnostics().peakKilobytes() : Double.NaN,
                    game -> formatNumber("%.0f MB", Column.MEMORY.getNumber(game))));

    private final RunRegistry registry = new RunRegistry();
    private final ReportFilter filter = new ReportFilter();
    private final List<String> operands = new ArrayList<>();
    private final RunPage page = new RunPage();
    private boolean csv;

    private ReportCommand() {}

    /** Returns the exit status. */
    public static int run(String[] args) throws IOException {
        ReportCommand command = new ReportCommand();
        String name = Invocation.formatCommand("report");
        OptionParser parser = new OptionParser(name + " --help").onOperand(command.operands::add).addText("""
                Usage: %s [OPTIONS] [RUN]

                Describes a run, by its name or its results file, or else the latest run: its breakdown,
                and its worst seeds by score, survival, time and memory.""".formatted(name)).addText("Options");
        command.filter.declare(parser);
        parser.addFlag("--csv", "print every game as comma-separated values instead", () -> command.csv = true);
        command.page.declare(parser);
        command.registry.declare(parser);
        if (parser.parse(args)) {
            command.page.validateOptions();
            command.printReport();
        }
        return 0;
    }

    private void printReport() throws IOException {
        if (operands.size() > 1) {
            throw new UsageException(
                    "a report is on one run; " + Invocation.formatCommand("compare") + " takes several");
        }
        Run run = operands.isEmpty()
                ? registry.findLatest(any -> true).orElseThrow(() -> new UsageException("name a run or a results file"))
                : registry.find(operands.get(0));
        List<Results> unfiltered = List.of(run.read());
        Breakdown breakdown = filter.createBreakdown(unfiltered);
        Results results = filter.filterRuns(unfiltered).get(0);
        // With --csv, stdout holds the games alone.
        PrintStream out = csv ? new PrintStream(OutputStream.nullOutputStream()) : System.out;
        if (csv) {
            Csv.printGames(results, System.out);
        }
        List<GameResult> games = List.copyOf(results.games().values());
        Provenance provenance = results.provenance();
        Summary summary = new Summary(games);
        Map<String, String> fields = describeRun(run);
        fields.putAll(summary.getFields(provenance));
        Table.printFields(fields, out);
        summary.printFailures(provenance, out);
        page.addTable("Breakdown", breakdown.print(
                out, column -> games, List.of("Mean", "Survival", "Time", "Failed"), ReportCommand::formatCells));
        for (Ranking ranking : RANKINGS) {
            List<SeedEntry> worst = findWorstGames(ranking, games, provenance);
            out.println("\n" + ranking.title + (worst.isEmpty() ? ": none to rank" : ":"));
            worst.forEach(entry -> entry.print(out));
            page.addSeeds(ranking.title, worst, List.of(results));
        }
        List<String> warnings = ReproCommands.findWarnings(provenance);
        warnings.forEach(warning -> out.println("  " + warning));
        page.addFields("Summary", fields, warnings);
        page.addGames("All games", games, Column.of(games), seed -> ReproCommands.formatGame(provenance, seed));
        page.write(run.title(), List.of(results), csv ? System.err : out);
    }

    private Map<String, String> describeRun(Run run) {
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("Run", run.title() + (run.name().isEmpty() ? "" : ", in " + Shell.formatRelativePath(run.file())));
        fields.put("Date", Table.formatDate(run.date()));
        fields.put("Commit", run.commit().isEmpty() ? "" : run.revision());
        fields.put("Where", filter.describeConditions());
        fields.values().removeIf(String::isEmpty);
        return fields;
    }

    private static List<String> formatCells(List<GameResult> group) {
        Summary summary = new Summary(group);
        return List.of(summary.formatMean(), summary.formatSurvival(),
                formatNumber("%.2f s", summary.getMeanSeconds()), Integer.toString(summary.getFailures().size()));
    }

    private static List<SeedEntry> findWorstGames(Ranking ranking, List<GameResult> games, Provenance provenance) {
        return games.stream()
                .filter(game -> !Double.isNaN(ranking.cost.applyAsDouble(game)))
                .sorted(Comparator.comparingDouble(ranking.cost).reversed())
                .limit(WORST_SEED_COUNT)
                .map(game -> new SeedEntry(List.of(game),
                        ranking.formatCost.apply(game) + ", " + Summary.describeGame(game),
                        ReproCommands.formatGame(provenance, game.seed())))
                .toList();
    }

    private static String formatNumber(String pattern, double value) {
        return String.format(Locale.ROOT, pattern, value);
    }
}
