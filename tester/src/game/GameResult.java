package game;

/**
 * The result of a finished game.
 *
 * @param expected whether the score is an expected one; see {@link Game#Game}
 * @param detail for a failure, a one-line description; otherwise empty
 * @param coins the coins collected, out of the {@code totalCoins} that the maze began with
 * @param botMillis the wall time spent waiting for the bot
 * @param survival the probability of surviving these steps on this route
 */
public record GameResult(
        long seed,
        Parameters parameters,
        boolean expected,
        Status status,
        String detail,
        double score,
        int coins,
        int totalCoins,
        int steps,
        long botMillis,
        double survival,
        BotDiagnostics diagnostics) {

    private static final double LOW_SURVIVAL_THRESHOLD = 0.01;

    /** A result without diagnostics. */
    public GameResult(long seed, Parameters parameters, boolean expected, Status status, String detail, double score,
            int coins, int totalCoins, int steps, long botMillis, double survival) {
        this(seed, parameters, expected, status, detail, score, coins, totalCoins, steps, botMillis, survival,
                BotDiagnostics.NONE);
    }

    /** Whether the player escaped in expected mode on a route that real mode would almost surely crush. */
    public boolean isLowSurvivalEscape() {
        return status == Status.ESCAPED && expected && survival < LOW_SURVIVAL_THRESHOLD;
    }

    /** False if the bot failed before its first move. */
    public boolean hasMove() {
        return steps > 0 || !status.isFailure();
    }

    public GameResult withDiagnostics(BotDiagnostics newDiagnostics) {
        return new GameResult(seed, parameters, expected, status, detail, score, coins, totalCoins, steps, botMillis,
                survival, newDiagnostics);
    }
}
