package batch;

import game.GameResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.stream.LongStream;
import report.Summary;
import results.Provenance;
import results.ProvenanceMismatchException;
import results.ResultRecord;
import results.Results;
import results.ResultsFile;
import results.Run;

/** {@code batch}: plays the seeds that a results file lacks, and prints a summary of all of them. */
public final class BatchCommand implements Workload<Job> {
    /** In place of FILE: print the result lines, and no summary. */
    private static final String STDOUT = "-";

    private final BatchOptions options;
    private final BotRunner bot;
    /** Null if the games are printed. */
    private ResultsFile results;
    private PrimitiveIterator.OfLong missingSeeds;
    /** The resumed games of the batch's seeds, followed by the new ones in completion order. */
    private final List<GameResult> games = new ArrayList<>();
    private int resumedCount;
    private int failureCount;
    private double scoreSum;
    private long startNanos;
    /** Whether {@code --stop-on-failure} has taken effect. */
    private boolean stopped;

    private BatchCommand(BatchOptions options) throws IOException {
        this.options = options;
        RunOptions run = options.run;
        bot = options.file == null ? run.createArchivedRunner(run.command()) : run.createRunner(run.command());
    }

    /** Returns the exit status. */
    public static int run(String[] args) throws IOException {
        BatchOptions options = new BatchOptions();
        if (!options.parse(args)) {
            return 0;
        }
        options.scoreFiles.prepare(options.run.game().describeSettings());
        BatchCommand batch = new BatchCommand(options);
        boolean printing = STDOUT.equals(options.file);
        try {
            if (printing) {
                batch.playSeeds(LongStream.of(options.seeds));
            } else {
                batch.playIntoFile();
            }
        } finally {
            (printing ? System.err : System.out).print(batch.saveScores());
        }
        return batch.failureCount == 0 ? 0 : 1;
    }

    @Override
    public Optional<Job> pollJob() {
        return stopped || !missingSeeds.hasNext()
                ? Optional.empty()
                : Optional.of(new Job(missingSeeds.nextLong(), List.of(bot)));
    }

    @Override
    public void accept(Job job, List<GameResult> jobGames) throws IOException {
        GameResult game = jobGames.get(0);
        if (results == null) {
            System.out.println(new ResultRecord(bot.provenance(), game).toJson());
        } else {
            results.add(game);
        }
        countGame(game);
        stopped |= options.stopOnFailure && game.status().isFailure();
    }

    @Override
    public boolean isFinished() {
        return stopped;
    }

    @Override
    public String formatProgress() {
        int total = options.seeds.length;
        double secondsPerGame = (System.nanoTime() - startNanos) / 1e9 / (games.size() - resumedCount);
        String details = games.size() + "/" + total
                + (games.isEmpty() ? "" : String.format(Locale.ROOT, "  mean %.4f", scoreSum / games.size()))
                + (failureCount == 0 ? "" : "  " + failureCount + " failed");
        return ProgressBar.format((double) games.size() / total, details, secondsPerGame * (total - games.size()));
    }

    @Override
    public void handleInterrupt() throws IOException {
        if (results != null) {
            results.close();
            System.err.println("Stopped with " + games.size() + " of " + options.seeds.length
                    + " games saved. The same command resumes.");
        }
        saveScores();
    }

    /** Returns the text to print. The zeros of a bot that never moved are not scores. */
    private String saveScores() throws IOException {
        return games.stream().anyMatch(GameResult::hasMove) ? options.scoreFiles.save(games) : "";
    }

    private void playIntoFile() throws IOException {
        results = options.file == null ? openArchivedFile() : openFile(Path.of(options.file));
        try (ResultsFile file = results) {
            LongStream.of(options.seeds).mapToObj(file::get).filter(Objects::nonNull).forEach(this::countGame);
            resumedCount = games.size();
            if (resumedCount > 0) {
                System.out.println(file.path() + " already holds " + resumedCount + " of these "
                        + options.seeds.length + " games.");
            }
            if (options.file == null) {
                options.run.registry().record(Run.create(options.name, file.path()));
            }
            playSeeds(LongStream.of(options.seeds).filter(seed -> !file.has(seed)));
            options.run.requireStillSame(file, bot, games.subList(resumedCount, games.size()));
        } catch (MoveCheck.NoMoveException e) {
            // The file has no scores. It would refuse the corrected bot, and shadow an earlier run of its name.
            Files.delete(results.path());
            throw e;
        }
        if (options.summary) {
            printSummary();
        }
    }

    /** With {@code --retry-failed}, the games of a build that has since been fixed are moved to a backup. */
    private ResultsFile openFile(Path path) throws IOException {
        try {
            return options.run.resume(path, bot, this::shouldRetry, game -> bot);
        } catch (ProvenanceMismatchException e) {
            Results saved = Results.read(path);
            Provenance current = bot.provenance();
            if (saved.games().values().stream().noneMatch(this::shouldRetry)
                    || !saved.provenance().bot().equals(current.bot())
                    || !saved.provenance().overrides().equals(current.overrides())
                    || saved.provenance().expected() != current.expected()) {
                throw e;
            }
            return options.run.restart(path, bot);
        }
    }

    /** Other runs may refer to a file that holds another bot's games, so it stays and the next version is tried. */
    private ResultsFile openArchivedFile() throws IOException {
        for (int version = 1; ; version++) {
            Path path = options.run.registry().archive().getResultsPath(bot.files(), bot.provenance(), version);
            try {
                return options.run.resume(path, bot, this::shouldRetry, game -> bot);
            } catch (ProvenanceMismatchException e) {
                System.err.println("tester: not resuming " + path + ", whose games this bot does not reproduce."
                        + RunOptions.SAME_BOT_HINT);
            }
        }
    }

    private boolean shouldRetry(GameResult game) {
        return options.retryFailed && game.status().isFailure() && Arrays.binarySearch(options.seeds, game.seed()) >= 0;
    }

    private void playSeeds(LongStream seeds) throws IOException {
        missingSeeds = seeds.iterator();
        startNanos = System.nanoTime();
        options.run.play(List.of(bot), this);
    }

    private void countGame(GameResult game) {
        games.add(game);
        failureCount += game.status().isFailure() ? 1 : 0;
        scoreSum += game.score();
    }

    private void printSummary() {
        if (!options.name.isEmpty()) {
            System.out.println("Run         " + options.name);
        }
        System.out.println("Seeds       " + options.describeSeeds() + ", in " + results.path());
        new Summary(games).print(bot.provenance(), System.out);
        int missingCount = options.seeds.length - games.size();
        if (missingCount > 0) {
            System.out.println("Stopped at a failure, with " + missingCount + " seeds left. The same command resumes.");
        }
        if (failureCount > 0) {
            System.out.println("--retry-failed plays the failed games again, or all games if the bot has changed.");
        }
    }
}
