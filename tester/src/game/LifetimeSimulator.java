package game;

/** Monte Carlo estimate of the statement's AVG: the steps until a maze without a player has no open cell. */
final class LifetimeSimulator {
    private static final int SIMULATION_COUNT = 10;

    private LifetimeSimulator() {}

    /** Infinite when p is 0. */
    static double estimateAverage(long seed, Parameters parameters, Maze maze) {
        SplitMix64 random = new SplitMix64(seed, SplitMix64.LIFETIME_STREAM);
        byte[] open = new byte[maze.getGrid().getSize()];
        CollapseBfs bfs = new CollapseBfs(maze.getGrid(), open, parameters.maxDepth());
        long collapses = 0;
        for (int run = 0; run < SIMULATION_COUNT; run++) {
            collapses += collapseAll(maze.getOpenCells(), open, bfs, random, parameters.maxDepth());
        }
        // Steps without a collapse are not simulated: the mean wait for a collapse is 1 / p steps.
        return (double) collapses / SIMULATION_COUNT / parameters.collapseRate();
    }

    /** A Fisher-Yates shuffle that skips collapsed cells samples each center uniformly from the open ones. */
    private static int collapseAll(int[] cells, byte[] open, CollapseBfs bfs, SplitMix64 random, int maxDepth) {
        for (int cell : cells) {
            open[cell] = 1;
        }
        int collapses = 0;
        for (int remaining = cells.length; remaining > 0; remaining--) {
            int index = random.nextInt(remaining);
            int center = cells[index];
            cells[index] = cells[remaining - 1];
            if (open[center] != 0) {
                bfs.close(center, random.nextInt(maxDepth + 1));
                collapses++;
            }
        }
        return collapses;
    }
}
