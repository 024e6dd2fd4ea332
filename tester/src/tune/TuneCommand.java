package tune;

import batch.BotRunner;
import batch.RunOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import options.OptionParser;
import options.UsageException;
import process.Invocation;
import sampling.SamplingOptions;

/** {@code tune}: optimizes a bot's constants, or measures their effects. */
public final class TuneCommand {
    private static final int DEFAULT_PAIR_COUNT = 2000;

    private final SamplingOptions options = new SamplingOptions();
    private final RunOptions runOptions = options.getRunOptions();
    private final List<String> operands = new ArrayList<>();
    private Integer pairCount;
    private boolean screening;

    private TuneCommand() {}

    /** Returns the exit status: 1 if the bot failed in any game. */
    public static int run(String[] args) throws IOException {
        TuneCommand command = new TuneCommand();
        return command.createParser().parse(args) ? command.tuneParameters() : 0;
    }

    private OptionParser createParser() {
        String name = Invocation.formatCommand("tune");
        OptionParser parser = new OptionParser(name + " --help").onOperand(operands::add);
        parser.addText("Usage: " + name + " [OPTIONS] [" + TunableParameter.SYNTAX + "...]").addText("""
                Tunes the constants of a bot that takes --set NAME=VALUE, by SPSA on pairs of games. Omitted numbers
                come from the bot's --list-tuning; with no NAME, every listed constant is tuned. Ends, also on Ctrl-C,
                with each constant's effect and the options to use. The same command resumes.""");
        runOptions.declareExec(parser);
        parser.addFlag("--screen", "only measure the effects, at the start values; NAME=OFF..ON compares two values",
                () -> screening = true);
        parser.addOption("--pairs N", "pairs of games in total (default: " + DEFAULT_PAIR_COUNT
                + ", or no limit with --minutes)", value -> pairCount = value.parseInt(1, Integer.MAX_VALUE));
        options.declare(parser);
        return parser;
    }

    private int tuneParameters() throws IOException {
        BotRunner bot = runOptions.createArchivedRunner(runOptions.command());
        List<TunableParameter> parameters = parseParameters(ParameterListing.query(bot.command()));
        int maxPairCount =
                pairCount != null ? pairCount : options.hasTimeLimit() ? Integer.MAX_VALUE : DEFAULT_PAIR_COUNT;
        return new Tuner(options, bot, parameters, screening, maxPairCount).run();
    }

    private List<TunableParameter> parseParameters(ParameterListing listing) {
        if (operands.isEmpty()) {
            listing.parameters().values().stream().filter(listed -> listed.min() < listed.max())
                    .forEach(listed -> operands.add(listed.name()));
        }
        if (operands.isEmpty()) {
            throw new UsageException("name a constant as NAME=START:STEP, since " + listing.describeNames());
        }
        Map<String, TunableParameter> parametersByName = new LinkedHashMap<>();
        for (String operand : operands) {
            TunableParameter parameter = TunableParameter.parse(operand, listing, screening);
            if (parametersByName.put(parameter.name(), parameter) != null) {
                throw new UsageException("the constant " + parameter.name() + " is named twice");
            }
        }
        return List.copyOf(parametersByName.values());
    }
}
