package game;

import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** A game whose moves come from the keyboard instead of a bot. */
public final class ManualGame {
    public final GameRecord record;

    private final Game game;
    private final CompletableFuture<Void> finished = new CompletableFuture<>();

    public ManualGame(TestCase testCase, boolean expected) {
        game = new Game(testCase, expected);
        record = new GameRecord(testCase, expected, "manual play");
    }

    /** Walks one cell, or drills until the cell opens or the game ends. Ignores a move off the map. */
    public synchronized void move(int direction) {
        Status status = null;
        for (boolean repeat = !isOver(); repeat; repeat = status == null && game.isDrillUnfinished()) {
            status = game.step(direction);
            if (status == Status.INVALID_REPLY) {
                return;
            }
            record.addStep(direction, game.getCollapsedCells());
        }
        if (status != null) {
            finish(status);
        }
    }

    /** Ends the game with a score of 0, unless it is already over. */
    public synchronized void resign() {
        if (!isOver()) {
            finish(Status.RESIGNED);
        }
    }

    public boolean isOver() {
        return finished.isDone();
    }

    public void awaitEnd() {
        finished.join();
    }

    private void finish(Status status) {
        record.finish(game.createResult(status, "", 0)
                .withDiagnostics(new BotDiagnostics(game.getMovesDigest(), 0, "", Map.of())));
        finished.complete(null);
    }
}
