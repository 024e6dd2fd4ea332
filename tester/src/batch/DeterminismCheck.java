package batch;

import game.GameResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Verifies that saved games are a bot's own by replaying them, where its fingerprint does not prove that. */
final class DeterminismCheck implements Workload<GameResult> {
    /** With equal fingerprints, a sample still guards against inputs that the bot's files do not name. */
    private static final int SAMPLE_SIZE = 4;
    /** A tool that has rewritten the file may have rounded the last digits. */
    private static final double SCORE_TOLERANCE = 1e-9;

    private final Iterator<GameResult> savedGames;
    private final List<GameResult> mismatches = new ArrayList<>();

    private DeterminismCheck(List<GameResult> savedGames) {
        this.savedGames = savedGames.iterator();
    }

    /**
     * Replays saved games on this machine, and returns the first one that goes differently. A sample suffices if
     * {@code fingerprinted}, which means that the bot's files prove that it played them.
     */
    static Optional<GameResult> findMismatch(List<GameResult> games, boolean fingerprinted,
            Function<GameResult, BotRunner> botOfGame, int threadCount) throws IOException {
        DeterminismCheck check = new DeterminismCheck(fingerprinted ? sampleGames(games) : games);
        GameExecutor<GameResult> executor =
                new LocalExecutor<>(threadCount, game -> List.of(botOfGame.apply(game).replay(game.seed())));
        new Coordinator<>(executor, check, List.of(), false).run();
        return check.mismatches.stream().findFirst();
    }

    /** Whether a bot that has just played {@code game} now plays it in another, reproducible way. */
    static boolean hasChangedSince(GameResult game, BotRunner bot) throws IOException {
        GameResult replayed = bot.replay(game.seed());
        return !isSameGame(game, replayed) && isSameGame(replayed, bot.replay(game.seed()));
    }

    @Override
    public Optional<GameResult> pollJob() {
        return mismatches.isEmpty() && savedGames.hasNext() ? Optional.of(savedGames.next()) : Optional.empty();
    }

    @Override
    public void accept(GameResult saved, List<GameResult> replayed) {
        if (!isSameGame(saved, replayed.get(0))) {
            mismatches.add(saved);
        }
    }

    /** Excludes failures, which need not be reproducible. */
    private static List<GameResult> sampleGames(List<GameResult> games) {
        List<GameResult> finished = games.stream().filter(game -> !game.status().isFailure()).toList();
        int count = Math.min(SAMPLE_SIZE, finished.size());
        return IntStream.range(0, count).mapToObj(i -> finished.get(i * (finished.size() / count))).toList();
    }

    private static boolean isSameGame(GameResult saved, GameResult replayed) {
        if (saved.status() != replayed.status() || saved.status().isFailure()) {
            return saved.status() == replayed.status();
        }
        String moves = saved.diagnostics().movesDigest();
        return saved.steps() == replayed.steps() && saved.coins() == replayed.coins()
                && saved.totalCoins() == replayed.totalCoins()
                && Math.abs(saved.score() - replayed.score()) < SCORE_TOLERANCE
                && (moves.isEmpty() || moves.equals(replayed.diagnostics().movesDigest()));
    }
}
