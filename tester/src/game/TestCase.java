package game;

/** The input of a game: its seed, parameters, maze and AVG. Concurrent games can share one. */
public final class TestCase {
    private final long seed;
    private final Parameters parameters;
    private final Maze maze;
    private double averageLifetime = Double.NaN;

    /** Generates the seed's maze. */
    public TestCase(long seed, Parameters parameters) {
        this(seed, parameters, MazeGenerator.generate(seed, parameters));
    }

    public TestCase(long seed, Parameters parameters, Maze maze) {
        this.seed = seed;
        this.parameters = parameters;
        this.maze = maze;
    }

    public long getSeed() {
        return seed;
    }

    public Parameters getParameters() {
        return parameters;
    }

    public Maze getMaze() {
        return maze;
    }

    /** The score for escaping with {@code coins}: coins / (AVG * q), or 0 if p or q is 0. */
    double computeScore(double coins) {
        boolean canScore = coins > 0 && parameters.collapseRate() > 0 && parameters.coinRate() > 0;
        return canScore ? coins / (getAverageLifetime() * parameters.coinRate()) : 0;
    }

    /** The statement's AVG, computed lazily. */
    synchronized double getAverageLifetime() {
        if (Double.isNaN(averageLifetime)) {
            averageLifetime = LifetimeSimulator.estimateAverage(seed, parameters, maze);
        }
        return averageLifetime;
    }
}
