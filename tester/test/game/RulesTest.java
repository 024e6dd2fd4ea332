package game;

import static game.Grid.EAST;
import static game.Grid.NORTH;
import static game.Grid.SOUTH;
import static game.Grid.WEST;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import testing.Assert;
import testing.Games;
import testing.Test;

final class RulesTest {
    private static final Maze CORRIDOR = Maze.of("#####", "^*..*", "#####");

    private static Parameters createParameters(int maxDepth, double collapseRate) {
        return new Parameters(5, 3, 3, maxDepth, 1, collapseRate, 0.5);
    }

    private static Board.Effect applyMoves(Board board, int... directions) {
        Board.Effect effect = null;
        for (int direction : directions) {
            effect = board.move(direction);
        }
        return effect;
    }

    @Test
    static void drillingTakesTStepsAndResetsAfterCollapse() {
        Board board = new Board(CORRIDOR, createParameters(0, 0));
        Assert.assertEquals(Board.Effect.DRILLED, applyMoves(board, EAST, NORTH, NORTH));
        Assert.assertEquals(Board.Effect.OPENED_CELL, applyMoves(board, EAST, WEST, NORTH));
        Assert.assertEquals(CORRIDOR.getGrid().getCell(1, 1), board.getPosition());
        board.collapseCells(new int[] {CORRIDOR.getGrid().getCell(0, 1)});
        Assert.assertEquals(Board.Effect.DRILLED, applyMoves(board, NORTH, NORTH));
        Assert.assertEquals(Board.Effect.WALKED, applyMoves(board, NORTH, NORTH));
        Assert.assertEquals(Board.Effect.OFF_MAP, board.move(NORTH));
    }

    @Test
    static void exitsAreInitiallyOpenSideCellsEvenAfterCollapse() {
        Board board = new Board(CORRIDOR, createParameters(0, 0));
        Assert.assertEquals(Board.Effect.WALKED, applyMoves(board, SOUTH, SOUTH, SOUTH, SOUTH));
        Assert.assertTrue(!board.hasEscaped(), "a drilled edge cell must not be an exit");
        Assert.assertEquals(Board.Effect.OFF_MAP, board.move(WEST));
        board.collapseCells(new int[] {CORRIDOR.getStart()});
        applyMoves(board, NORTH, NORTH, NORTH);
        Assert.assertTrue(!board.hasEscaped(), "drilling is not moving");
        board.move(NORTH);
        Assert.assertTrue(board.hasEscaped(), "the start is an exit");
    }

    @Test
    static void openCellsInFirstAndLastRowAreExits() {
        Maze maze = Maze.of("#.#", "#^#", "#*#");
        Assert.assertEquals(List.of(true, false, true),
                Arrays.stream(maze.getOpenCells()).mapToObj(maze::isExit).toList());
    }

    @Test
    static void buriedCoinIsLostAndCoinOnExitCounts() {
        Board board = new Board(CORRIDOR, createParameters(0, 0));
        board.collapseCells(new int[] {CORRIDOR.getGrid().getCell(1, 1)});
        Assert.assertEquals(Board.Effect.WALKED, applyMoves(board, EAST, EAST, EAST, EAST));
        Assert.assertEquals(Board.Effect.COLLECTED_COIN, applyMoves(board, EAST, EAST, EAST));
        Assert.assertEquals(List.of(1, true), List.of(board.getCoinCount(), board.hasEscaped()));
    }

    @Test
    static void collapsesAndHazardMatchReference() {
        int collapses = 0;
        for (int seed = 1; seed <= 12; seed++) {
            GameRecord record = Games.playRandomWalk(seed, Games.HIGH_COLLAPSE_RATE, false);
            Grid grid = record.getMaze().getGrid();
            Board board = new Board(record.getMaze(), Games.HIGH_COLLAPSE_RATE);
            for (int step = 1; step <= record.getStepCount(); step++) {
                board.move(record.getDirection(step));
                Assert.assertNear(Reference.computeHazard(grid, board, Games.HIGH_COLLAPSE_RATE), board.computeHazard(),
                        1e-15);
                int[] collapsedCells = record.getCollapsedCells(step);
                if (collapsedCells.length > 0) {
                    int depth = Reference.computeDistances(grid, board::isOpen, collapsedCells[0],
                            Games.HIGH_COLLAPSE_RATE.maxDepth())
                            .get(collapsedCells[collapsedCells.length - 1]);
                    Set<Integer> cells = Arrays.stream(collapsedCells).boxed().collect(Collectors.toSet());
                    Assert.assertEquals(
                            Reference.computeDistances(grid, board::isOpen, collapsedCells[0], depth).keySet(), cells);
                    collapses++;
                }
                board.collapseCells(collapsedCells);
            }
        }
        Assert.assertTrue(collapses > 30, "too few collapses for the test");
    }

    @Test
    static void openCellsAreRankedInRowMajorOrder() {
        Maze maze = MazeGenerator.generate(3, Games.HIGH_COLLAPSE_RATE);
        Board board = new Board(maze, Games.HIGH_COLLAPSE_RATE);
        int[] cells = maze.getOpenCells();
        board.collapseCells(Arrays.copyOf(cells, 5));
        for (int rank = 0; rank < board.getOpenCount(); rank++) {
            Assert.assertEquals(cells[5 + rank], board.selectOpenCell(rank));
        }
    }

    @Test
    static void scoreIsCoinsDividedByAvgTimesQ() {
        // Five cells and D = 0, so AVG = 5 / p. The second coin lies on the exit.
        GameResult result = playEast(1, createParameters(0, 0.001), false);
        Assert.assertEquals(Status.ESCAPED, result.status());
        Assert.assertNear(2 / (5 / 0.001 * 0.5), result.score(), 1e-12);
        Assert.assertNear(Math.pow(1 - 0.001 / 5, 3), result.survival(), 1e-12);
        Assert.assertEquals(0.0, playEast(1, createParameters(0, 0), false).score());
    }

    @Test
    static void expectedScoreIsUnbiased() {
        int games = 20_000;
        double real = 0;
        double expected = 0;
        int crushed = 0;
        for (int seed = 1; seed <= games; seed++) {
            GameResult result = playEast(seed, createParameters(2, 0.25), false);
            real += result.score() / games;
            crushed += result.status() == Status.CRUSHED ? 1 : 0;
            GameResult expectedResult = playEast(seed, createParameters(2, 0.25), true);
            Assert.assertEquals(Status.ESCAPED, expectedResult.status());
            expected += expectedResult.score() / games;
        }
        Assert.assertTrue(crushed > games / 4, "too few crushes for the test");
        Assert.assertNear(real, expected, 0.025 * real);
    }

    @Test
    static void hazardOfOneCrushesInExpectedMode() {
        Assert.assertEquals(Status.CRUSHED, playEast(1, createParameters(0, 1), true).status());
    }

    @Test
    static void differentMovesGetSameCollapses() {
        Parameters parameters = new Parameters(200, 200, 250, 4, 3, 0.5, 0.1);
        Maze maze = MazeGenerator.generate(2, parameters);
        Game first = new Game(new TestCase(2, parameters, maze), true);
        Game second = new Game(new TestCase(2, parameters, maze), true);
        int collapses = 0;
        for (int step = 0; step < 100; step++) {
            first.step(NORTH);
            second.step(step == 0 ? EAST : SOUTH);
            Assert.assertEquals(first.getCollapsedCells(), second.getCollapsedCells());
            collapses += first.getCollapsedCells().length > 0 ? 1 : 0;
        }
        Assert.assertNear(50, collapses, 20);
    }

    private static GameResult playEast(long seed, Parameters parameters, boolean expected) {
        Game game = new Game(new TestCase(seed, parameters, CORRIDOR), expected);
        Status status = null;
        while (status == null) {
            status = game.step(EAST);
        }
        return game.createResult(status, "", 0);
    }
}
