package game;

/** One game: a {@link Board}, the random collapses, and the score. */
public final class Game {
    /** The collapsed cells of a step without a collapse. */
    public static final int[] NO_CELLS = {};

    private static final int MAX_REJECTION_SAMPLES = 512;

    private final TestCase testCase;
    private final Parameters parameters;
    private final boolean expected;
    private final Maze maze;
    private final Board board;
    private final SplitMix64 random;
    private int[] collapsedCells = NO_CELLS;
    private Board.Effect lastEffect;
    private int steps;
    private long movesHash;
    private double survival = 1;

    /**
     * With {@code expected}, a step that would crush the player is resampled, and the score is weighted by the
     * survival probability. This estimator has the mean of the real score and a much lower variance.
     */
    public Game(TestCase testCase, boolean expected) {
        this.testCase = testCase;
        parameters = testCase.getParameters();
        maze = testCase.getMaze();
        this.expected = expected;
        board = new Board(maze, parameters);
        random = new SplitMix64(testCase.getSeed(), SplitMix64.STEP_STREAM);
    }

    public int getPosition() {
        return board.getPosition();
    }

    /** The cells that collapsed in the last step. */
    public int[] getCollapsedCells() {
        return collapsedCells;
    }

    public int getStepCount() {
        return steps;
    }

    /** A hash of the moves so far. */
    public String getMovesDigest() {
        return Long.toHexString(movesHash);
    }

    /** Whether the last step drilled a cell without opening it. */
    boolean isDrillUnfinished() {
        return lastEffect == Board.Effect.DRILLED;
    }

    /**
     * Plays one step.
     *
     * @return how the game ended, or null if it continues. A move off the map is invalid, and is not a step.
     */
    public Status step(int direction) {
        collapsedCells = NO_CELLS;
        lastEffect = board.move(direction);
        if (lastEffect == Board.Effect.OFF_MAP) {
            return Status.INVALID_REPLY;
        }
        steps++;
        movesHash = SplitMix64.mix(movesHash + direction + 1);
        if (board.hasEscaped()) {
            return Status.ESCAPED;
        }
        double hazard = board.computeHazard();
        survival *= 1 - hazard;
        // Common random numbers: one stream per step, so that two bots get nearly the same collapses.
        random.restart(SplitMix64.STEP_STREAM + steps);
        do {
            collapsedCells = sampleCollapse();
        } while (expected && hazard < 1 && isPlayerCrushed());
        board.collapseCells(collapsedCells);
        return isPlayerCrushed() ? Status.CRUSHED : null;
    }

    /** Scores the game, which ended with {@code status}. */
    public GameResult createResult(Status status, String detail, long botMillis) {
        double coins = expected ? board.getCoinCount() * survival : board.getCoinCount();
        double score = status == Status.ESCAPED ? testCase.computeScore(coins) : 0;
        return new GameResult(testCase.getSeed(), parameters, expected, status, detail, score, board.getCoinCount(),
                maze.getCoinCount(), steps, botMillis, survival);
    }

    private int[] sampleCollapse() {
        if (!random.nextBernoulli(parameters.collapseRate())) {
            return NO_CELLS;
        }
        int depth = random.nextInt(parameters.maxDepth() + 1);
        return board.findCollapseCells(sampleCenter(), depth);
    }

    /**
     * Uniform among the open cells. Rejection sampling selects the same cell for two bots that drilled differently;
     * the fallback, selection by rank, bounds the time when few cells are open.
     */
    private int sampleCenter() {
        for (int attempt = 0; attempt < MAX_REJECTION_SAMPLES; attempt++) {
            int cell = random.nextInt(maze.getGrid().getSize());
            if (board.isOpen(cell)) {
                return cell;
            }
        }
        return board.selectOpenCell(random.nextInt(board.getOpenCount()));
    }

    private boolean isPlayerCrushed() {
        for (int cell : collapsedCells) {
            if (cell == board.getPosition()) {
                return true;
            }
        }
        return false;
    }
}
