package duel;

import batch.BotRunner;
import batch.RunOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import options.OptionParser;
import options.UsageException;
import process.Command;
import process.Invocation;
import sampling.SamplingOptions;

/** {@code duel}: plays two bots on the same fresh seeds until a sequential test decides between them. */
public final class DuelCommand {
    private static final String USAGE = Invocation.formatCommand("duel") + " [OPTIONS] [BASE_COMMAND] NEW_COMMAND";
    private static final double DEFAULT_PERCENT = 1;
    /** Detecting this gain takes millions of pairs. */
    private static final double MIN_PERCENT = 0.01;
    private static final double MAX_PERCENT = 100;

    private final SamplingOptions options = new SamplingOptions();
    private final List<String> commands = new ArrayList<>();
    private Double percent;
    private boolean noLoss;
    private boolean estimateOnly;

    private DuelCommand() {}

    /** Returns the exit status: 1 if a bot failed in any game. */
    public static int run(String[] args) throws IOException {
        DuelCommand command = new DuelCommand();
        return command.createParser().parse(args) ? command.playDuel() : 0;
    }

    private OptionParser createParser() {
        OptionParser parser = new OptionParser(Invocation.formatCommand("duel") + " --help").onOperand(commands::add);
        parser.addText("Usage: " + USAGE).addText("""
                Plays both bots on the same fresh seeds until a sequential test (SPRT) decides, with at most 5% errors
                each way. The default base is the pinned baseline, with its overrides. The same command resumes.""");
        parser.addOption("--gain PERCENT", "the gain to detect (default: 1); the verdict is better, no gain or worse",
                value -> percent = value.withText(value.text().replaceFirst("%\\s*$", ""))
                        .parseDouble(MIN_PERCENT, MAX_PERCENT));
        parser.addFlag("--no-loss", "detect a loss of that size instead; the verdict is no loss or worse",
                () -> noLoss = true);
        parser.addFlag("--estimate", "run no test: play for --minutes and report the ratio", () -> estimateOnly = true);
        options.declare(parser);
        return parser.addText(
                "Exit status, for any verdict: 0, or 1 if a bot failed in a game, or 2 for other errors.");
    }

    /** Null with {@code --estimate}. */
    private Hypotheses createHypotheses() {
        if (!estimateOnly) {
            return new Hypotheses(percent == null ? DEFAULT_PERCENT : percent, noLoss);
        } else if (noLoss || percent != null) {
            throw new UsageException("--estimate runs no test, so it cannot be combined with --gain or --no-loss");
        } else if (!options.hasTimeLimit()) {
            throw new UsageException("--estimate requires --minutes M");
        }
        return null;
    }

    private int playDuel() throws IOException {
        if (commands.isEmpty() || commands.size() > 2) {
            throw new UsageException("usage: " + USAGE + " (quote a bot's command that has arguments)");
        }
        Hypotheses hypotheses = createHypotheses();
        RunOptions runOptions = options.getRunOptions();
        Command newCommand = Command.parse(commands.get(commands.size() - 1));
        boolean againstBaseline = commands.size() == 1;
        BotRunner base = againstBaseline
                ? runOptions.createBaselineRunner()
                : runOptions.createRunner(Command.parse(commands.get(0)));
        BotRunner challenger =
                againstBaseline ? runOptions.createArchivedRunner(newCommand) : runOptions.createRunner(newCommand);
        Duel duel = new Duel(options, base, challenger, hypotheses);
        duel.play();
        DuelHistory.saveSummary(duel);
        DuelReport report = new DuelReport(duel, base.provenance(), challenger.provenance());
        report.print(System.out, options.getBreakdown());
        return report.hasFailures() ? 1 : 0;
    }
}
