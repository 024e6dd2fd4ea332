package tune;

import batch.BotRunner;
import batch.Job;
import game.BotDiagnostics;
import game.GameResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import options.UsageException;
import output.Shell;
import process.Invocation;
import report.Breakdown;
import sampling.GamePair;
import sampling.PairedRun;
import sampling.SamplingOptions;

/**
 * A tuning or screening run: plays the trials of {@link Spsa}. A pair's challenger is the perturbed point, and its base
 * the mirror image. Only the result goes to stdout.
 */
final class Tuner extends PairedRun {
    private static final int PAIRS_PER_LOG_LINE = 20;
    /** Settings that change one game in twenty leave this many pairs identical less than 5% of the time. */
    private static final int MAX_IDENTICAL_PAIR_COUNT = 60;
    /** The {@code data} field in which a saved game keeps its settings, so that it can be replayed. */
    private static final String SETTINGS_FIELD = "tuner_settings";

    private final BotRunner bot;
    private final List<TunableParameter> parameters;
    private final boolean screening;
    private final int maxPairCount;
    private final Breakdown breakdown;
    private final Spsa spsa;
    private int failureCount;

    /** @param screening whether the parameters keep their start values */
    Tuner(SamplingOptions options, BotRunner bot, List<TunableParameter> parameters, boolean screening,
            int maxPairCount) {
        super(options, bot, bot, screening ? "screens" : "tunings",
                screening + " " + parameters.stream().map(TunableParameter::describe).toList());
        this.bot = bot;
        this.parameters = parameters;
        this.screening = screening;
        this.maxPairCount = maxPairCount;
        breakdown = options.getBreakdown();
        spsa = new Spsa(parameters);
    }

    /** Returns the exit status: 1 if the bot failed in any game. */
    int run() throws IOException {
        parameters.forEach(parameter -> System.err.println(
                screening ? "Screening " + parameter.describeLevels() : "Tuning " + parameter.describe()));
        play();
        requireChangedMoves();
        printResult();
        return failureCount == 0 ? 0 : 1;
    }

    @Override
    protected boolean needsPair(int index) {
        return index < maxPairCount;
    }

    @Override
    protected List<BotRunner> getBots(long seed) {
        return Stream.of(-1, 1).map(stepCount -> bot.withArguments(toArguments(spsa.perturb(seed, stepCount))))
                .toList();
    }

    @Override
    protected BotRunner getBotOfGame(BotRunner original, GameResult game) {
        return original.withArguments(List.of(game.diagnostics().data().getOrDefault(SETTINGS_FIELD, "").split(" ")));
    }

    @Override
    public void accept(Job job, List<GameResult> games) throws IOException {
        super.accept(job, List.of(recordGame(job.bots().get(0), games.get(0)),
                recordGame(job.bots().get(1), games.get(1))));
    }

    @Override
    protected void handlePair(GamePair pair) {
        if (pairs.size() == MAX_IDENTICAL_PAIR_COUNT) {
            requireChangedMoves();
        }
        if (!screening) {
            double difference = pair.challenger().score() - pair.base().score();
            spsa.update(pair.sample().seed(), pair.sample().weight() * difference);
        }
        if (pairs.size() % PAIRS_PER_LOG_LINE == 0) {
            System.err.printf(Locale.ROOT, "%s  mean %.4f%s%n", formatPairCount(),
                    GamePair.estimateMean(pairs, each -> each.base().score() + each.challenger().score()) / 2,
                    screening ? "" : "  " + String.join(" ", formatAssignments(spsa.getAverage())));
        }
    }

    @Override
    public String formatProgress() {
        return formatProgressBar(formatPairCount(), maxPairCount - pairs.size());
    }

    @Override
    public void handleInterrupt() {
        System.err.println("Stopped. The same command resumes.");
        if (!pairs.isEmpty() && !hasIdenticalMoves()) {
            printResult();
        }
    }

    /** Throws a {@link UsageException} unless the two settings of some pair made different moves. */
    private void requireChangedMoves() {
        if (hasIdenticalMoves()) {
            throw new UsageException("--set changed no move in " + pairs.size() + " pairs: the bot ("
                    + bot.provenance().bot() + ") ignores "
                    + String.join(", ", parameters.stream().map(TunableParameter::name).toList())
                    + ", or the step is too small");
        }
    }

    private void printResult() {
        System.err.println("After " + pairs.size() + " pairs, with " + failureCount
                + " failed games, the effect of a step up against a step down, with its 95% interval:");
        new Effects(parameters, pairs).print(screening ? System.out : System.err, breakdown);
        if (!screening) {
            String tunedArguments = Shell.join(toArguments(spsa.getAverage()));
            System.out.println(tunedArguments);
            System.err.println("To confirm these values:\n  " + formatDuelCommand(tunedArguments));
        }
    }

    private String formatDuelCommand(String tunedArguments) {
        List<String> arguments = new ArrayList<>(runOptions.game().toArguments());
        if (!arguments.remove("-expected")) {
            arguments.add("--real");
        }
        String base = Shell.join(runOptions.command().arguments());
        arguments.addAll(List.of(base, base + " " + tunedArguments));
        return Invocation.formatCommand("duel") + " " + Shell.join(arguments);
    }

    /** Reports a failure, and returns the game with the variant's settings. */
    private GameResult recordGame(BotRunner variant, GameResult game) {
        if (game.status().isFailure()) {
            failureCount++;
            System.err.println("Seed " + game.seed() + " " + game.status().label + ", and scores 0. See: "
                    + variant.formatReproCommand(game.seed()));
        }
        List<String> arguments = variant.command().arguments();
        BotDiagnostics old = game.diagnostics();
        Map<String, String> data = new TreeMap<>(old.data());
        data.put(SETTINGS_FIELD,
                String.join(" ", arguments.subList(bot.command().arguments().size(), arguments.size())));
        return game.withDiagnostics(
                new BotDiagnostics(old.movesDigest(), old.peakKilobytes(), old.stderrTail(), data));
    }

    private String formatPairCount() {
        return pairs.size() + (maxPairCount == Integer.MAX_VALUE ? "" : "/" + maxPairCount) + " pairs";
    }

    private List<String> toArguments(double[] values) {
        return formatAssignments(values).stream().flatMap(assignment -> Stream.of("--set", assignment)).toList();
    }

    private List<String> formatAssignments(double[] values) {
        return IntStream.range(0, values.length).mapToObj(i -> parameters.get(i).formatAssignment(values[i])).toList();
    }
}
