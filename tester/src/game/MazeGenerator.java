package game;

import java.util.Arrays;

/** Generates a maze as the union of R randomized depth-first searches, each pruned to its path. */
final class MazeGenerator {
    /** Added to a cell's entry in {@link #visitedNeighbors} to exclude it from the search. */
    private static final byte EXCLUDED = 8;

    private final Grid grid;
    private final SplitMix64 random;
    /** Per cell: the number of visited neighbors, plus {@link #EXCLUDED} if it is visited or on a forbidden edge. */
    private final byte[] visitedNeighbors;
    private int[] path = new int[1024];

    private MazeGenerator(Grid grid, SplitMix64 random) {
        this.grid = grid;
        this.random = random;
        visitedNeighbors = new byte[grid.getSize()];
    }

    static Maze generate(long seed, Parameters parameters) {
        Grid grid = new Grid(parameters.width(), parameters.height());
        SplitMix64 random = new SplitMix64(seed, SplitMix64.CORRIDOR_STREAM);
        MazeGenerator generator = new MazeGenerator(grid, random);
        SplitMix64 coinRandom = new SplitMix64(seed, SplitMix64.COIN_STREAM);
        byte[] symbols = Maze.createRockSymbols(grid);
        for (int corridor = 0; corridor < parameters.corridors(); corridor++) {
            int entrance = grid.getCell(1 + random.nextInt(grid.height() - 2), 0);
            for (int cell : generator.carveCorridor(entrance)) {
                if (symbols[cell] == Maze.ROCK) {
                    symbols[cell] = coinRandom.nextBernoulli(parameters.coinRate()) ? Maze.COIN : Maze.OPEN;
                }
            }
            if (corridor == 0) {
                symbols[entrance] = Maze.START;
            }
        }
        return new Maze(grid, symbols);
    }

    /**
     * The path of one search from the left side to the right. A forbidden move stays forbidden, so choosing
     * among the moves still allowed is equivalent to trying all four in a random order.
     */
    private int[] carveCorridor(int entrance) {
        resetSearch();
        int stride = grid.getStride();
        int[] candidates = new int[Grid.DIRECTIONS];
        int length = visit(entrance, 0);
        for (int cell = entrance; grid.getColumn(cell) != grid.width() - 1; cell = path[length - 1]) {
            int count = addCandidate(candidates, 0, cell - stride);
            count = addCandidate(candidates, count, cell + 1);
            count = addCandidate(candidates, count, cell + stride);
            count = addCandidate(candidates, count, cell - 1);
            length = count == 0 ? length - 1 : visit(candidates[random.nextInt(count)], length);
        }
        return Arrays.copyOf(path, length);
    }

    /** Appends {@code cell} if its entry is exactly 1, without a branch, and returns the new count. */
    private int addCandidate(int[] candidates, int count, int cell) {
        candidates[count] = cell;
        return count + (0b10 >> visitedNeighbors[cell] & 1);
    }

    private void resetSearch() {
        Arrays.fill(visitedNeighbors, EXCLUDED);
        for (int row = 1; row < grid.height() - 1; row++) {
            Arrays.fill(visitedNeighbors, grid.getCell(row, 1), grid.getCell(row, grid.width()), (byte) 0);
        }
    }

    /** Pushes a cell onto the path, and returns the path's new length. */
    private int visit(int cell, int length) {
        visitedNeighbors[cell] += EXCLUDED;
        for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
            visitedNeighbors[grid.getNeighbor(cell, direction)]++;
        }
        if (length == path.length) {
            path = Arrays.copyOf(path, 2 * length);
        }
        path[length] = cell;
        return length + 1;
    }
}
