package main;

import batch.Coordinator;
import batch.LocalExecutor;
import batch.MoveCheck;
import batch.Workload;
import game.GameRecord;
import game.GameResult;
import game.TestCase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import options.GameOptions;
import process.GameConfig;
import process.GameRunner;
import report.Summary;
import view.NamedGame;

/** The default command: plays one or more seeds, or shows replays, and prints each game. */
final class PlayCommand implements Workload<PlayCommand.SeedJob> {
    /** One seed, with a game for each player. The worker thread fills both lists. */
    record SeedJob(long seed, List<NamedGame> games, List<GameResult> results) {}

    private final PlayOptions options;
    private final DisplayOptions display;
    private final GameConfig config;
    private final PrimitiveIterator.OfLong seeds;
    /** Finished jobs, held back until every bot has made a move: before that, a failure is not a score. */
    private final List<SeedJob> deferredJobs = new ArrayList<>();
    private final List<GameResult> results = new ArrayList<>();

    private PlayCommand(PlayOptions options) {
        this.options = options;
        display = options.display;
        config = options.createConfig();
        seeds = options.seeds.stream().iterator();
    }

    /** Returns the exit status. */
    static int run(String[] args) throws IOException, InterruptedException {
        PlayOptions options = new PlayOptions();
        if (!options.parse(args)) {
            return 0;
        } else if (!options.display.prepare()) {
            return DisplayOptions.restartHeadless(args);
        }
        return new PlayCommand(options).execute();
    }

    @Override
    public Optional<SeedJob> pollJob() {
        return seeds.hasNext()
                ? Optional.of(new SeedJob(seeds.nextLong(), new ArrayList<>(), new ArrayList<>()))
                : Optional.empty();
    }

    @Override
    public void accept(SeedJob job, List<GameResult> games) throws IOException {
        deferredJobs.add(job);
        // Two bots play only a single seed, so their moves are always in one job.
        if (!results.isEmpty() || games.stream().allMatch(GameResult::hasMove)) {
            for (SeedJob finished : deferredJobs) {
                reportJob(finished);
            }
            deferredJobs.clear();
        }
    }

    @Override
    public void handleInterrupt() throws IOException {
        options.scoreFiles.save(results);
    }

    private int execute() throws IOException {
        options.saves.createDirectories();
        String bestsLine;
        try {
            if (display.hasReplay()) {
                showReplays();
            } else {
                options.scoreFiles.prepare(options.describeSettings());
                playSeeds();
            }
        } finally {
            bestsLine = options.scoreFiles.save(results);
        }
        if (options.hasMultipleSeeds() && options.summary) {
            Summary summary = new Summary(results);
            if (options.printsAllLines()) {
                summary.games().forEach(result -> System.out.print(formatSeedLine(result)));
            }
            System.out.print(summary.formatRangeSummary());
        }
        System.out.print(bestsLine);
        display.awaitClose();
        return results.stream().anyMatch(result -> result.status().isFailure()) ? 1 : 0;
    }

    private void showReplays() throws IOException {
        List<NamedGame> games = display.readReplays();
        GameRecord first = games.get(0).record();
        options.scoreFiles.prepare(GameOptions.of(first).describeSettings());
        System.out.print(GameFormatter.formatParameters(first.getSeed(), first.getParameters()));
        display.startDisplay(games);
        reportJob(new SeedJob(first.getSeed(), games, games.stream().map(game -> game.record().getResult()).toList()));
    }

    private void playSeeds() throws IOException {
        if (display.isManual()) {
            TestCase testCase = options.createTestCase(seeds.nextLong());
            System.out.print(GameFormatter.formatParameters(testCase.getSeed(), testCase.getParameters()));
            NamedGame game = display.playManually(testCase, options.game.expected());
            reportJob(new SeedJob(testCase.getSeed(), List.of(game), List.of(game.record().getResult())));
            return;
        }
        List<MoveCheck> moveChecks = options.getPlayerNames().stream().map(MoveCheck::new).toList();
        try {
            new Coordinator<>(new LocalExecutor<>(options.threadCount, this::playJob), this, moveChecks, false).run();
        } catch (MoveCheck.NoMoveException e) {
            if (!options.hasMultipleSeeds()) {
                SeedJob job = deferredJobs.get(0);
                for (int i = 0; i < job.games.size(); i++) {
                    System.out.print(formatHeading(job, i) + GameFormatter.formatOutcomeLine(job.results.get(i)));
                }
            }
            throw e;
        }
    }

    /** Runs on a worker thread. */
    private List<GameResult> playJob(SeedJob job) throws IOException {
        TestCase testCase = options.createTestCase(job.seed);
        boolean needsRecord = display.needsRecord() || options.saves.savesReplays();
        for (String name : options.getPlayerNames()) {
            GameRecord record = needsRecord ? new GameRecord(testCase, options.game.expected(), name) : null;
            job.games.add(new NamedGame(name, record));
        }
        if (!options.hasMultipleSeeds()) {
            System.out.print(GameFormatter.formatParameters(job.seed, testCase.getParameters()));
            display.startDisplay(job.games);
        }
        for (int i = 0; i < job.games.size(); i++) {
            GameRecord record = job.games.get(i).record();
            job.results.add(i < options.bots.size()
                    ? GameRunner.play(options.bots.get(i), testCase, config, record)
                    : GameRunner.judgeReplies(
                            options.repliesDirectory.resolve(job.seed + ".out"), testCase, config, record));
        }
        return job.results;
    }

    /** Prints each result before saving its files, so that a write error does not lose it. */
    private void reportJob(SeedJob job) throws IOException {
        results.addAll(job.results);
        boolean hasOwnBlock = options.hasMultipleSeeds() && options.printsAllLines();
        for (int i = 0; i < job.games.size(); i++) {
            GameResult result = job.results.get(i);
            if (options.printsAllLines()) {
                System.out.print((hasOwnBlock ? GameFormatter.formatParameters(job.seed, result.parameters()) : "")
                        + formatHeading(job, i) + GameFormatter.formatResult(result, options.printRuntime));
            } else {
                System.out.print(formatSeedLine(result) + GameFormatter.formatFailure(result));
            }
            config.saveReplay(job.games.get(i).record());
        }
        display.writeOutputs(job.games);
        System.out.print(hasOwnBlock ? "\n" : "");
    }

    private static String formatHeading(SeedJob job, int index) {
        String name = job.games.get(index).name();
        return job.games.size() == 1 ? "" : "\n" + NamedGame.getLetter(index) + ": " + name + "\n";
    }

    /** TopCoder's one line per game. */
    private String formatSeedLine(GameResult result) {
        return "Seed = " + result.seed() + ", " + GameFormatter.formatScore(result, options.printRuntime)
                + options.scoreFiles.formatRelativeScore(result) + "\n";
    }
}
