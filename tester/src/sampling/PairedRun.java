package sampling;

import batch.BotRunner;
import batch.Job;
import batch.ProgressBar;
import batch.RunOptions;
import batch.Workload;
import game.GameResult;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import output.Shell;
import results.Provenance;
import results.ResultsFile;

/**
 * A resumable run of game pairs on stratified seeds: the job source and result sink of the duel and the tuner. A
 * subclass receives the pairs in sampling order, whether they were played or saved earlier. In completion order, short
 * games would be overrepresented whenever the run stopped.
 */
public abstract class PairedRun implements Workload<Job> {
    /** The results files in a run's directory. */
    public static final String BASE_FILE = "base.jsonl";
    public static final String CHALLENGER_FILE = "new.jsonl";

    /** The range of default first seeds, far above the seeds that users score and watch. */
    private static final long MIN_DEFAULT_SEED = 1_000_000;
    private static final long MAX_DEFAULT_SEED = 1_000_000_000;

    /** The completed pairs that were needed, in sampling order. */
    public final List<GamePair> pairs = new ArrayList<>();

    protected final RunOptions runOptions;
    private final double maxSeconds;
    private final List<BotRunner> bots;
    private final Path directory;
    private final Iterator<SampledSeed> samples;
    /** Seeds that are in progress, or that wait for an earlier one. */
    private final Deque<SampledSeed> pendingSeeds = new ArrayDeque<>();
    /** Seeds that this invocation has played, in completion order. */
    private final List<Long> playedSeeds = new ArrayList<>();
    private SampledSeed nextSeed;
    private int deliveredCount;
    private ResultsFile baseResults;
    private ResultsFile challengerResults;
    /** Missing pairs up to this seed are played even if not needed: they may be discarded failures. */
    private long lastSavedSeed;
    private long startNanos;

    /**
     * The run's directory is named by a hash of the builds, the rules, the first seed and {@code identity}.
     *
     * @param subdirectory of the archive directory
     * @param identity any other values that determine which games are played
     */
    protected PairedRun(SamplingOptions options, BotRunner base, BotRunner challenger, String subdirectory,
            String identity) {
        runOptions = options.getRunOptions();
        maxSeconds = options.maxSeconds;
        bots = List.of(base, challenger);
        Provenance first = base.provenance();
        Provenance second = challenger.provenance();
        String key = String.join("\n", first.bot(), first.fingerprint(), second.bot(), second.fingerprint(),
                first.overrides(), first.mode(), options.firstSeed + identity);
        long hash = UUID.nameUUIDFromBytes(key.getBytes(StandardCharsets.UTF_8)).getMostSignificantBits();
        directory = runOptions.registry().directory().resolve(subdirectory).resolve(String.format("%016x", hash));
        long firstSeed = Optional.ofNullable(options.firstSeed)
                .orElse(MIN_DEFAULT_SEED + Math.floorMod(hash, MAX_DEFAULT_SEED - MIN_DEFAULT_SEED));
        samples = new StratifiedSampler(runOptions.game()::parameters).sampleSeeds(firstSeed);
        nextSeed = samples.next();
    }

    /** Whether to start the pair with this index now. This is asked again after each completion. */
    protected abstract boolean needsPair(int index);

    /** Called after {@code pair} is appended to {@link #pairs}. */
    protected abstract void handlePair(GamePair pair);

    /** The base and the challenger to play on a seed. */
    protected List<BotRunner> getBots(long seed) {
        return bots;
    }

    /** The variant of {@code bot} that played a saved game. */
    protected BotRunner getBotOfGame(BotRunner bot, GameResult game) {
        return bot;
    }

    /** Resumes the saved pairs, and plays until no pair is needed or the time limit is reached. */
    public final void play() throws IOException {
        try (ResultsFile base = openResults(BASE_FILE, bots.get(0));
                ResultsFile challenger = openResults(CHALLENGER_FILE, bots.get(1))) {
            baseResults = base;
            challengerResults = challenger;
            if (!base.isEmpty() && !challenger.isEmpty()) {
                System.err.println("Resuming from " + Shell.formatRelativePath(directory) + "; delete it to restart.");
                lastSavedSeed = Stream.of(base, challenger).flatMap(results -> results.games().stream())
                        .mapToLong(GameResult::seed).max().orElseThrow();
            }
            discardUnpaired(base, challenger);
            discardUnpaired(challenger, base);
            startNanos = System.nanoTime();
            runOptions.play(bots, this);
            requireUnchanged(base, bots.get(0));
            requireUnchanged(challenger, bots.get(1));
        }
    }

    @Override
    public final Optional<Job> pollJob() {
        while (needsPair(deliveredCount + pendingSeeds.size()) || nextSeed.seed() <= lastSavedSeed) {
            long seed = nextSeed.seed();
            if (!isSaved(seed) && playedSeeds.size() + pendingSeeds.size() > 0 && getElapsedSeconds() >= maxSeconds) {
                break;
            }
            pendingSeeds.add(nextSeed);
            nextSeed = samples.next();
            if (!isSaved(seed)) {
                return Optional.of(new Job(seed, getBots(seed)));
            }
            deliverCompletedPairs();
        }
        return Optional.empty();
    }

    @Override
    public void accept(Job job, List<GameResult> games) throws IOException {
        baseResults.add(games.get(0));
        challengerResults.add(games.get(1));
        playedSeeds.add(job.seed());
        deliverCompletedPairs();
    }

    @Override
    public final boolean isFinished() {
        SampledSeed oldest = pendingSeeds.isEmpty() ? nextSeed : pendingSeeds.peek();
        return !needsPair(deliveredCount) && oldest.seed() > lastSavedSeed;
    }

    /** Whether there are pairs, and both games of each had the same moves. */
    public final boolean hasIdenticalMoves() {
        return !pairs.isEmpty() && pairs.stream().allMatch(GamePair::hasSameMoves);
    }

    public final Path getDirectory() {
        return directory;
    }

    /** All saved games of the base, including those of pairs that were not needed. */
    public final List<GameResult> getBaseGames() {
        return baseResults.games();
    }

    public final List<GameResult> getChallengerGames() {
        return challengerResults.games();
    }

    public final double getElapsedSeconds() {
        return (System.nanoTime() - startNanos) / 1e9;
    }

    protected final String formatProgressBar(String details, double remainingPairCount) {
        double remaining = predictSeconds(remainingPairCount);
        return ProgressBar.format(getElapsedSeconds() / (getElapsedSeconds() + remaining), details, remaining);
    }

    /** The time until {@code pairCount} more pairs are played, or until the time limit if that is sooner. */
    protected final double predictSeconds(double pairCount) {
        double elapsed = getElapsedSeconds();
        return Math.min(maxSeconds - elapsed,
                playedSeeds.isEmpty() ? Double.POSITIVE_INFINITY : pairCount * elapsed / playedSeeds.size());
    }

    private ResultsFile openResults(String fileName, BotRunner bot) throws IOException {
        return runOptions.resumeOrRestart(directory.resolve(fileName), bot, game -> getBotOfGame(bot, game));
    }

    private void requireUnchanged(ResultsFile results, BotRunner bot) throws IOException {
        List<GameResult> games =
                playedSeeds.stream().map(results::get).dropWhile(game -> game.status().isFailure()).toList();
        if (!games.isEmpty()) {
            runOptions.requireStillSame(results, getBotOfGame(bot, games.get(0)), games);
        }
    }

    /** A job plays both games of a pair, so a game without a partner would be kept in place of a fresh one. */
    private static void discardUnpaired(ResultsFile results, ResultsFile partners) throws IOException {
        results.remove(results.games().stream().map(GameResult::seed).filter(seed -> !partners.has(seed))
                .collect(Collectors.toSet()));
    }

    private boolean isSaved(long seed) {
        return baseResults.has(seed) && challengerResults.has(seed);
    }

    private void deliverCompletedPairs() {
        while (!pendingSeeds.isEmpty() && isSaved(pendingSeeds.peek().seed())) {
            SampledSeed sample = pendingSeeds.remove();
            if (needsPair(deliveredCount++)) {
                pairs.add(new GamePair(sample, baseResults.get(sample.seed()), challengerResults.get(sample.seed())));
                handlePair(pairs.get(pairs.size() - 1));
            }
        }
    }
}
