package batch;

import game.GameResult;
import java.io.IOException;

/** Detects a bot that makes no move in any game, such as {@code python3 missing.py}. Its zeros are not scores. */
public final class MoveCheck {
    /** A run is aborted after this many games without a move, rather than at its end. */
    private static final int MAX_GAMES_WITHOUT_MOVE = 20;

    /** The bot has made no move. */
    public static final class NoMoveException extends IOException {
        private static final long serialVersionUID = 1;

        NoMoveException(String message) {
            super(message);
        }
    }

    private final String command;
    private boolean moved;
    private int gameCount;
    private GameResult lastGame;

    /** {@code command} names the bot in the error message. */
    public MoveCheck(String command) {
        this.command = command;
    }

    /** Counts a game that an earlier run has saved. */
    public void addResumed(GameResult game) {
        moved |= game.hasMove();
        lastGame = game;
        gameCount++;
    }

    /** Counts a game that has just ended. */
    public void add(GameResult game) throws NoMoveException {
        addResumed(game);
        if (gameCount >= MAX_GAMES_WITHOUT_MOVE) {
            requireMove();
        }
    }

    /** Throws a {@link NoMoveException} if there are games, and the bot moved in none of them. */
    public void requireMove() throws NoMoveException {
        if (!moved && gameCount > 0) {
            throw new NoMoveException("the bot (" + command + ") made no move in any game (" + gameCount
                    + " played); " + describeFailure(lastGame));
        }
    }

    static String describeFailure(GameResult game) {
        String stderr = String.join(" | ", game.diagnostics().stderrTail().strip().lines().toList());
        return "seed " + game.seed() + ": " + game.detail() + (stderr.isEmpty() ? "" : "; stderr: " + stderr);
    }
}
