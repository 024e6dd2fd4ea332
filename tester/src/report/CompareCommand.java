package report;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import options.OptionParser;
import options.UsageException;
import output.FileKind;
import output.Png;
import process.Invocation;
import results.Results;
import results.Run;
import results.RunRegistry;

/** {@code compare}: compares runs with a baseline, seed by seed. */
public final class CompareCommand {
    private static final String COMMAND = Invocation.formatCommand("compare");
    private static final String USAGE = COMMAND + " [OPTIONS] [BASELINE] [CHALLENGER...]";

    private final RunRegistry registry = new RunRegistry();
    private final ReportFilter filter = new ReportFilter();
    private final List<String> operands = new ArrayList<>();
    private final RunPage page = new RunPage();
    private Path plotFile;
    private boolean csv;

    private CompareCommand() {}

    /** Returns the exit status. */
    public static int run(String[] args) throws IOException {
        CompareCommand command = new CompareCommand();
        OptionParser parser = new OptionParser(COMMAND + " --help").onOperand(command.operands::add);
        parser.addText("Usage: " + USAGE).addText("""
                Pairs the seeds of each challenger with the baseline's. Prints the ratio of their scores with its 95%
                interval, a verdict, a breakdown by the maze's parameters, and the seeds that lost most.
                Each is a results file or a run's name. One alone is compared with the pinned baseline. With none, the
                latest run is compared with the pinned baseline, or else with the run before.""");
        parser.addText("Options");
        command.filter.declare(parser);
        parser.addOption("--plot FILE.png", "also draw score and ratio against each parameter", value -> {
            // A forgotten name would otherwise consume the run after the option.
            if (!Png.hasPngExtension(value.parsePath())) {
                throw value.createError("the name of a .png file");
            }
            command.plotFile = parser.getOverwriteGuard().addOutput(value, FileKind.PNG);
        });
        parser.addFlag("--csv", "print every pair as comma-separated values instead", () -> command.csv = true);
        command.page.declare(parser);
        command.registry.declare(parser);
        if (parser.parse(args)) {
            command.page.validateOptions();
            command.compareRuns(command.selectRuns());
        }
        return 0;
    }

    /** The baseline comes first. */
    private List<Run> selectRuns() throws IOException {
        List<Run> runs = new ArrayList<>();
        for (String operand : operands) {
            runs.add(registry.find(operand));
        }
        if (runs.size() > 1) {
            return runs;
        }
        Optional<Run> pinned = registry.baseline();
        if (runs.size() == 1) {
            return List.of(pinned.orElseThrow(() -> new UsageException(
                    "a comparison needs two results files or more, or a pinned baseline; usage: " + USAGE)),
                    runs.get(0));
        }
        Supplier<UsageException> tooFewRuns = () -> new UsageException("there are not two batches to compare yet: run "
                + Invocation.formatCommand("batch") + " --name NAME for each version, or name two results files");
        if (pinned.isPresent()) {
            return List.of(pinned.get(),
                    registry.findLatest(run -> !run.isSameAs(pinned.get())).orElseThrow(tooFewRuns));
        }
        Run latest = registry.findLatest(any -> true).orElseThrow(tooFewRuns);
        return List.of(registry.findLatest(run -> !run.file().equals(latest.file())).orElseThrow(tooFewRuns), latest);
    }

    private void compareRuns(List<Run> runs) throws IOException {
        List<Results> unfiltered = new ArrayList<>();
        for (Run run : runs) {
            unfiltered.add(run.read());
        }
        Breakdown breakdown = filter.createBreakdown(unfiltered);
        List<Results> results = filter.filterRuns(unfiltered);
        List<Comparison> comparisons =
                results.stream().skip(1).map(challenger -> Comparison.of(results.get(0), challenger)).toList();
        // With --csv, stdout holds the pairs alone.
        PrintStream out = csv ? new PrintStream(OutputStream.nullOutputStream()) : System.out;
        if (csv) {
            Csv.printPairs(comparisons, System.out);
        }
        for (int i = 0; i < comparisons.size(); i++) {
            out.print(i > 0 ? "\n" : "");
            new ComparisonReport(comparisons.get(i), out, page).print(filter.describeConditions(), breakdown);
        }
        if (comparisons.size() > 1) {
            List<Leaderboard.Entry> entries = IntStream.range(0, results.size())
                    .mapToObj(i -> new Leaderboard.Entry(runs.get(i), results.get(i)))
                    .toList();
            out.println();
            new Leaderboard(entries, entries.get(0)).print(out);
        }
        if (plotFile != null) {
            new Plot(new PlotData(results)).write(plotFile);
            (csv ? System.err : out).println("\nPlot: " + plotFile);
        }
        String challengers = results.stream().skip(1).map(Results::name).collect(Collectors.joining(", "));
        page.write(challengers + " against " + results.get(0).name(), results, csv ? System.err : out);
    }
}
