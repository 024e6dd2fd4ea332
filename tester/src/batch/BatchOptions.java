package batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import options.OptionParser;
import options.OptionValue;
import options.Seeds;
import options.UsageException;
import output.ScoreFiles;
import process.Invocation;

/** The command line of a batch. */
final class BatchOptions {
    private static final int MAX_SEED_COUNT = 1_000_000;
    private static final String COMMAND = Invocation.formatCommand("batch");
    private static final String USAGE = COMMAND + " [OPTIONS] FIRST LAST (FILE | --name NAME)";

    final RunOptions run = new RunOptions();
    final ScoreFiles scoreFiles = new ScoreFiles();
    /** Sorted and distinct. */
    long[] seeds;
    /** Null for a run in the archive. */
    String file;
    String name = "";
    boolean retryFailed;
    boolean stopOnFailure;
    boolean summary = true;

    private final List<String> operands = new ArrayList<>();
    private Seeds seedOption;

    /** Returns false if the arguments asked for the help, which has been printed. */
    boolean parse(String... arguments) {
        OptionParser parser = new OptionParser(COMMAND + " --help").onOperand(operands::add);
        parser.addText("Usage: " + USAGE).addText("""
                Plays seeds FIRST to LAST and appends a JSON line for each game to FILE (- prints them).
                Seeds that FILE already holds are not played again, so the same command resumes.""");
        parser.addText("The games");
        run.declareExec(parser);
        parser.addOption("-seed -sd SEEDS", "in place of FIRST LAST: " + Seeds.FORMS,
                value -> seedOption = Seeds.parse(value));
        run.declare(parser);
        parser.addText("The run");
        parser.addOption("--name NAME", "in place of FILE: keep a copy of the bot and its games as the run NAME",
                this::parseName);
        run.declareArchive(parser);
        parser.addFlag("--retry-failed", "play the failed games again", () -> retryFailed = true);
        parser.addFlag("--stop-on-failure", "stop as soon as a game fails", () -> stopOnFailure = true);
        run.declareLongRun(parser);
        parser.addText("Output");
        run.saves.declare(parser);
        scoreFiles.declare(parser);
        parser.addFlag("-noSummary -ns", "print no summary", () -> summary = false);
        parser.addText("Exit status: 0, or 1 if the bot failed in any of these games, or 2 for any other error.");
        if (!parser.parse(arguments)) {
            return false;
        }
        parseOperands();
        if (file != null) {
            parser.getOverwriteGuard().addInput(Path.of(file));
        }
        return true;
    }

    /** Such as {@code 1 to 100}. */
    String describeSeeds() {
        long first = seeds[0];
        long last = seeds[seeds.length - 1];
        return (last - first < seeds.length ? "" : seeds.length + " from ") + first + " to " + last;
    }

    private void parseName(OptionValue value) {
        name = value.text().strip();
        if (name.isEmpty() || name.startsWith("-") || name.chars().anyMatch(Character::isISOControl)) {
            throw new UsageException(value.name() + " takes one line of text that does not begin with a dash");
        }
    }

    private void parseOperands() {
        boolean archived = !name.isEmpty() || run.registry().isExplicit();
        int seedOperandCount = seedOption == null ? 2 : 0;
        if (archived && operands.size() == seedOperandCount + 1) {
            throw new UsageException("--name and --archive replace FILE; remove '" + operands.get(seedOperandCount)
                    + "'");
        } else if (operands.size() != seedOperandCount + (archived ? 0 : 1) || operands.contains("")) {
            throw new UsageException("usage: " + USAGE + " (quote a bot's command that has arguments)");
        }
        file = archived ? null : operands.get(seedOperandCount);
        if (file != null && file.endsWith("/")) {
            throw new UsageException("FILE is a results file such as games.jsonl, not the directory " + file);
        }
        Seeds selection = seedOption != null ? seedOption : Seeds.range(
                new OptionValue("FIRST", operands.get(0)).parseSeed(),
                new OptionValue("LAST", operands.get(1)).parseSeed());
        if (selection.count() < 1) {
            throw new UsageException("FIRST " + operands.get(0) + " is greater than LAST " + operands.get(1));
        } else if (selection.count() > MAX_SEED_COUNT) {
            throw new UsageException("a batch has at most " + MAX_SEED_COUNT + " seeds, got " + selection.count());
        }
        seeds = selection.stream().sorted().distinct().toArray();
    }
}
