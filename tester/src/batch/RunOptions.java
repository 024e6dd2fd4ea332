package batch;

import game.GameResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import options.GameOptions;
import options.OptionParser;
import options.SaveOptions;
import options.UsageException;
import process.Command;
import results.BotFiles;
import results.Provenance;
import results.ProvenanceMismatchException;
import results.Results;
import results.ResultsFile;
import results.RunRegistry;

/** The options that batch, duel and tune share, and the bots, results files and executor that they select. */
public final class RunOptions {
    static final String SAME_BOT_HINT = " If it is unchanged but nondeterministic, --same-bot skips this check.";

    static final int MAX_JOBS = 1024;
    /** A shorter run does not justify one more game. */
    private static final int MIN_GAMES_FOR_FINAL_CHECK = 10;

    final SaveOptions saves = new SaveOptions();
    private final GameOptions game = new GameOptions();
    private final RunRegistry registry = new RunRegistry();
    private Command command = new Command(List.of(DefaultBot.PATH.toString()));
    private int jobCount = LocalExecutor.CORE_COUNT;
    /** The {@code --jobs} of GNU parallel. */
    private String jobsPerHost = "100%";
    private String hosts;
    private boolean sameBot;
    private boolean showProgress;

    public RunOptions() {
        game.setExpected(true);
    }

    /** Declares the game options and the number of jobs. */
    public void declare(OptionParser parser) {
        parser.addOption("--jobs -j -threads -th N", "concurrent games (default: one for each core)", value -> {
            jobCount = value.parseInt(1, MAX_JOBS);
            jobsPerHost = Integer.toString(jobCount);
        });
        parser.addFlag("--real", "real scores, where a crush gives 0, in place of expected scores",
                () -> game.setExpected(false));
        game.declare(parser);
        // Accepted and ignored, so that make batch takes the TESTER_ARGS of make run.
        parser.addFlag("-novis -nv -noOutput -no -printRuntime -pr -debug -db", null, () -> { });
    }

    /** Declares {@code --exec}, for a command that plays one bot. */
    public void declareExec(OptionParser parser) {
        parser.addOption("--exec -ex CMD", "the bot (default: the kit's collapsing-maze)",
                value -> command = Command.parse(value.text()));
    }

    /** Declares the options of {@link #play} and {@link #resume}. */
    public void declareLongRun(OptionParser parser) {
        parser.addOption("--hosts LIST",
                "distribute the seeds over these ssh logins with GNU parallel (: is this machine)",
                value -> hosts = parseLogins(value.text()));
        parser.addFlag("--same-bot", "resume without replaying saved games, for a nondeterministic bot",
                () -> sameBot = true);
        parser.addFlag("--progress", "draw a progress bar on stderr; the launchers add this at a terminal",
                () -> showProgress = true);
    }

    public void declareArchive(OptionParser parser) {
        registry.declare(parser);
    }

    public GameOptions game() {
        return game;
    }

    public Command command() {
        return command;
    }

    public RunRegistry registry() {
        return registry;
    }

    /**
     * Runs a workload on this machine or on {@code --hosts}. {@code bots} has one entry for each game of a job: the
     * job's bot, or the one that it derives from by {@link BotRunner#withArguments}.
     */
    public void play(List<BotRunner> bots, Workload<Job> workload) throws IOException {
        if (hosts != null && saves.savesAnything()) {
            throw new UsageException("the -save options do not go with --hosts, since no files come back from a host");
        }
        GameExecutor<Job> executor = hosts == null
                ? new LocalExecutor<>(jobCount, Job::play)
                : new ParallelExecutor(new GnuParallel(hosts, jobsPerHost), bots);
        new Coordinator<>(executor, workload, bots.stream().map(BotRunner::moveCheck).toList(), showProgress).run();
    }

    public BotRunner createRunner(Command bot) throws IOException {
        return new BotRunner(prepareBot(bot), game, saves);
    }

    /** Plays a copy of the bot's files in the archive, so that the originals may change. */
    public BotRunner createArchivedRunner(Command bot) throws IOException {
        return new BotRunner(registry.archive().copyBot(prepareBot(bot)), game, saves);
    }

    /** The bot of the pinned run. Its overrides become those of {@link #game} unless the user gave any. */
    public BotRunner createBaselineRunner() throws IOException {
        Results baseline = registry.baseline().orElseThrow(() -> new UsageException(
                "no baseline is pinned: " + RunRegistry.describePinning())).read();
        Provenance saved = baseline.provenance();
        GameOptions savedOptions = new GameOptions();
        applyOverrides(saved, savedOptions);
        savedOptions.setExpected(saved.expected());
        if (game.toArguments().stream().allMatch("-expected"::equals)) {
            applyOverrides(saved, game);
        }
        BotRunner bot = new BotRunner(saved.findFiles(), savedOptions, saves);
        String error = "the baseline's bot (" + saved.bot() + ") has changed since it played " + baseline.name();
        if (!saved.isCompatibleWith(bot.fingerprint().value())) {
            throw new IOException(error + "; a batch with --name NAME keeps a copy to pin");
        }
        Optional<GameResult> mismatch = findMismatch(bot, saved, List.copyOf(baseline.games().values()), any -> bot);
        if (mismatch.isPresent()) {
            throw new IOException(error + ": seed " + mismatch.get().seed() + " now goes differently." + SAME_BOT_HINT);
        }
        return new BotRunner(bot.files(), game, saves);
    }

    /**
     * Opens a file whose name the user did not choose. Its failed games are discarded, and another bot's games are
     * moved to a backup. {@code botOfGame} gives the variant of {@code bot} that played a saved game.
     */
    public ResultsFile resumeOrRestart(Path path, BotRunner bot, Function<GameResult, BotRunner> botOfGame)
            throws IOException {
        try {
            return resume(path, bot, saved -> saved.status().isFailure(), botOfGame);
        } catch (ProvenanceMismatchException e) {
            return restart(path, bot);
        }
    }

    /**
     * Marks the file as mixed, and throws, if the bot has changed since the first of {@code playedGames} in a way that
     * its fingerprint cannot detect. This replays one game, but none for a bot whose files are all watched.
     */
    public void requireStillSame(ResultsFile file, BotRunner bot, List<GameResult> playedGames) throws IOException {
        Optional<GameResult> first = playedGames.stream().filter(played -> !played.status().isFailure()).findFirst();
        boolean watched = bot.files().isComplete() && !bot.files().hasDataFiles();
        if (!sameBot && !watched && playedGames.size() >= MIN_GAMES_FOR_FINAL_CHECK && first.isPresent()
                && DeterminismCheck.hasChangedSince(first.get(), bot)) {
            file.markMixed();
            throw new IOException("the bot changed during the run, so " + file.path() + " mixes two bots: seed "
                    + first.get().seed() + " now goes differently");
        }
    }

    /** Opens or creates a results file, without its {@code discarded} games. Another bot's file is left unchanged. */
    ResultsFile resume(Path path, BotRunner bot, Predicate<GameResult> discarded,
            Function<GameResult, BotRunner> botOfGame) throws IOException {
        ResultsFile file = ResultsFile.open(path, bot.provenance());
        try {
            List<GameResult> kept = file.games().stream().filter(discarded.negate()).toList();
            Optional<GameResult> mismatch = findMismatch(bot, file.savedProvenance(), kept, botOfGame);
            if (mismatch.isPresent()) {
                throw new ProvenanceMismatchException(path + " was played by another bot: seed " + mismatch.get().seed()
                        + " now goes differently. Choose another file" + (mismatch.get().status().isFailure()
                                ? ", or add --retry-failed." : "." + SAME_BOT_HINT));
            }
            file.remove(file.games().stream().filter(discarded).map(GameResult::seed).collect(Collectors.toSet()));
            kept.forEach(bot.moveCheck()::addResumed);
            return file;
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    ResultsFile restart(Path path, BotRunner bot) throws IOException {
        Path backup = Files.move(path, ResultsFile.findUnusedPath(path, ".old"));
        System.err.println("tester: starting afresh, since the saved games (now in " + backup + ") are not this bot's."
                + SAME_BOT_HINT);
        return ResultsFile.open(path, bot.provenance());
    }

    private Optional<GameResult> findMismatch(BotRunner bot, Provenance saved, List<GameResult> games,
            Function<GameResult, BotRunner> botOfGame) throws IOException {
        if (sameBot || games.isEmpty()) {
            return Optional.empty();
        }
        boolean fingerprinted = bot.files().isComplete() && saved.fingerprint().equals(bot.fingerprint().value());
        return DeterminismCheck.findMismatch(games, fingerprinted, botOfGame, jobCount);
    }

    private BotFiles prepareBot(Command bot) throws IOException {
        BotFiles files = new BotFiles(bot.arguments(), bot.directory());
        if (DefaultBot.rebuildIfUsed(files)) {
            files = new BotFiles(bot.arguments(), bot.directory());
        }
        bot.requireProgram();
        saves.createDirectories();
        return files;
    }

    private static void applyOverrides(Provenance provenance, GameOptions options) {
        OptionParser parser = new OptionParser("the baseline's overrides");
        options.declare(parser);
        parser.parse(provenance.overrides().isEmpty() ? new String[0] : provenance.overrides().split(" "));
    }

    /** Removes the spaces around commas. The logins themselves are parsed by parallel. */
    private static String parseLogins(String list) {
        String logins = list.strip().replaceAll("\\s*,\\s*", ",");
        if (logins.matches("|,.*|(.*,)?-.*")) {
            throw new UsageException("--hosts expects comma-separated ssh logins, got '" + list + "'");
        } else if (Command.find("parallel").isEmpty()) {
            throw new UsageException("--hosts needs GNU parallel: install the package 'parallel'");
        }
        return logins;
    }
}
