package report;

import duel.DuelHistory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import options.OptionParser;
import options.UsageException;
import process.Invocation;
import results.Results;
import results.Run;
import results.RunRegistry;

/** {@code runs} prints the leaderboard and the past duels, and {@code baseline} pins a run. */
public final class RunsCommand {
    private final RunRegistry registry = new RunRegistry();
    private boolean pinning;
    /** Empty for the latest run. */
    private final List<String> namesToPin = new ArrayList<>();

    private RunsCommand() {}

    /** Returns the exit status. */
    public static int run(String[] args) throws IOException {
        RunsCommand command = new RunsCommand();
        OptionParser parser = createParser("runs", "", "Lists the runs, best first, and the past duels.");
        parser.addOption("--pin [RUN]", "pin RUN, or else the latest run, as the baseline", value -> {
            command.pinning = true;
            command.namesToPin.addAll(Stream.ofNullable(value.text()).toList());
        });
        return command.execute(parser, args);
    }

    /** Returns the exit status. */
    public static int runBaseline(String[] args) throws IOException {
        RunsCommand command = new RunsCommand();
        command.pinning = true;
        OptionParser parser = createParser("baseline", " [RUN]",
                "Pins RUN, or else the latest run, as the baseline of compare and duel.");
        parser.onOperand(command.namesToPin::add);
        return command.execute(parser, args);
    }

    private static OptionParser createParser(String subcommand, String operands, String description) {
        String command = Invocation.formatCommand(subcommand);
        return new OptionParser(command + " --help")
                .addText("Usage: " + command + " [OPTIONS]" + operands).addText(description).addText("Options");
    }

    private int execute(OptionParser parser, String[] args) throws IOException {
        registry.declare(parser);
        if (!parser.parse(args)) {
            return 0;
        } else if (pinning) {
            pinBaseline();
        } else {
            printRuns();
        }
        return 0;
    }

    private void pinBaseline() throws IOException {
        if (namesToPin.size() > 1) {
            throw new UsageException("the baseline is one run, got " + namesToPin + "; quote a name that has spaces");
        }
        Run run = namesToPin.isEmpty()
                ? registry.findLatest(any -> true).orElseThrow(
                        () -> new UsageException("there is no run yet: " + RunRegistry.describePinning()))
                : registry.find(namesToPin.get(0));
        Results results = run.read();
        registry.pin(run);
        System.out.println("The baseline is now " + run.title() + ": " + results.games().size() + " games of "
                + results.provenance().bot());
    }

    private void printRuns() throws IOException {
        Run pinned = registry.baseline().orElse(null);
        Leaderboard.Entry baseline = pinned == null ? null : new Leaderboard.Entry(pinned, pinned.read());
        List<Leaderboard.Entry> entries = new ArrayList<>(Stream.ofNullable(baseline).toList());
        for (Run run : registry.listRuns()) {
            try {
                if (pinned == null || !run.isSameAs(pinned)) {
                    entries.add(new Leaderboard.Entry(run, run.read()));
                }
            } catch (IOException e) {
                System.err.println("tester: skipping a run: " + e.getMessage());
            }
        }
        if (entries.isEmpty()) {
            System.out.println("There is no run yet: " + RunRegistry.describePinning() + ".");
        } else {
            new Leaderboard(entries, baseline).print(System.out);
        }
        DuelHistory.print(registry.directory(), System.out);
    }
}
