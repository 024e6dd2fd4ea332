package game;

import java.util.Arrays;
import java.util.Map;
import testing.Assert;
import testing.Test;

final class MazeTest {
    @Test
    static void corridorIsInducedPathFromLeftToRight() {
        for (int seed = 1; seed <= 200; seed++) {
            Maze maze = MazeGenerator.generate(seed, new Parameters(3 + seed % 37, 3 + seed % 23, 10, 0, 1, 0, 0.1));
            Grid grid = maze.getGrid();
            int[] cells = maze.getOpenCells();
            int[] exits = Arrays.stream(cells).filter(maze::isExit).toArray();
            Assert.assertEquals(2, exits.length);
            Assert.assertEquals(0, grid.getColumn(maze.getStart()));
            Map<Integer, Integer> distances =
                    Reference.computeDistances(grid, cell -> maze.getSymbol(cell) != Maze.ROCK, maze.getStart(),
                            cells.length);
            // The shortest path uses every open cell only if there is no branch and no shortcut.
            int farExit = exits[0] == maze.getStart() ? exits[1] : exits[0];
            Assert.assertEquals(grid.width() - 1, grid.getColumn(farExit));
            Assert.assertEquals(cells.length - 1, distances.get(farExit));
            Assert.assertTrue(grid.getRow(cells[0]) > 0 && grid.getRow(cells[cells.length - 1]) < grid.height() - 1,
                    "an open cell is in the first or last row");
        }
    }

    @Test
    static void coinsCoverFractionQOfOpenCellsExceptStart() {
        Maze full = MazeGenerator.generate(5, new Parameters(300, 300, 10, 0, 3, 0, 1));
        int cells = full.getOpenCells().length;
        Assert.assertEquals(cells - 1, full.getCoinCount());
        Maze sparse = MazeGenerator.generate(5, new Parameters(300, 300, 10, 0, 3, 0, 0.1));
        Assert.assertEquals(full.getOpenCells(), sparse.getOpenCells());
        Assert.assertNear(0.1 * cells, sparse.getCoinCount(), 4 * Math.sqrt(0.09 * cells));
    }

    @Test
    static void lifetimeAtDepthZeroIsOneCollapsePerCell() {
        Parameters parameters = new Parameters(40, 40, 10, 0, 2, 0.05, 0.1);
        Maze maze = MazeGenerator.generate(7, parameters);
        Assert.assertNear(maze.getOpenCells().length / 0.05, LifetimeSimulator.estimateAverage(7, parameters, maze),
                1e-6);
    }

    @Test
    static void lifetimeOfThreeCellsMatchesExactMean() {
        // With D = 1, two cells in a row take 3/2 collapses on average. Three take 1 + (2/6 * 3/2 + 1/6 * 2 + 2/6).
        Parameters parameters = new Parameters(3, 1, 10, 1, 1, 0.5, 0);
        double total = 0;
        for (int seed = 1; seed <= 2000; seed++) {
            total += LifetimeSimulator.estimateAverage(seed, parameters, Maze.of("^.."));
        }
        Assert.assertNear(13.0 / 6 / 0.5, total / 2000, 0.04);
    }
}
