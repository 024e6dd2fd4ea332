package view;

import game.Game;
import game.GameRecord;
import game.GameRecord.Note;
import game.GameRecord.Route;
import game.Grid;
import game.Maze;
import game.Parameters;
import game.Status;
import game.TestCase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import testing.Assert;
import testing.Games;
import testing.Test;

/** The events, cell descriptions and figures that are derived from a game record. */
final class HistoryTest {
    private static final Maze MAZE = Maze.of(
            "#######",
            "^*.#.*.",
            "#..####",
            "#######");
    private static final TestCase TEST_CASE = new TestCase(1, new Parameters(7, 4, 3, 0, 1, 0.1, 0.5), MAZE);
    private static final Grid GRID = MAZE.getGrid();

    /**
     * Collects a coin in step 1 and opens a hole in step 5. Step 2 collapses a cell outside the plan, step 4 a
     * waypoint that has been reached, and step 6 a remaining one. The game is still running at step 7.
     */
    private static GameRecord createScriptedGame() {
        GameRecord record = new GameRecord(TEST_CASE, false, "");
        record.addRoute(new Route(0, new int[] {GRID.getCell(1, 1), GRID.getCell(1, 5), GRID.getCell(1, 6)}));
        record.addNote(new Note(3, "drilling"));
        record.addNote(new Note(99, "never reached"));
        int[][] collapses = {{}, {GRID.getCell(2, 1)}, {}, {GRID.getCell(1, 1)}, {}, {GRID.getCell(1, 5)}, {}};
        for (int[] cells : collapses) {
            record.addStep(1, cells);
        }
        return record;
    }

    /** Types each key in a paused viewer, and returns the step after each. */
    private static List<Integer> typeKeys(String keys, GameRecord... records) {
        Viewer viewer = Fixtures.createViewer(true, records);
        return keys.chars().mapToObj(key -> {
            Fixtures.typeKey(viewer, (char) key);
            return viewer.playback.getStep();
        }).toList();
    }

    private static CellHistory describeCell(History history, int cell, int step) {
        CellStates cellStates = new CellStates(history);
        Plan plan = new Plan(history.record, history.path);
        cellStates.seek(step);
        plan.seek(step, step);
        return CellHistory.of(history, cellStates, plan, cell, step);
    }

    private static List<Integer> listPlanCells(Grid grid, int start, List<Integer> waypoints) {
        List<Integer> cells = new ArrayList<>(waypoints);
        int current = start;
        for (int to : waypoints) {
            while (current != to
                    && (grid.getRow(current) == grid.getRow(to) || grid.getColumn(current) == grid.getColumn(to))) {
                current = grid.getCell(grid.getRow(current) + Integer.signum(grid.getRow(to) - grid.getRow(current)),
                        grid.getColumn(current) + Integer.signum(grid.getColumn(to) - grid.getColumn(current)));
                cells.add(current);
            }
            current = to;
        }
        return cells;
    }

    @Test
    static void keysJumpToNextAndPreviousEventOfEachType() {
        Assert.assertEquals(List.of(1, 3, 5, 6, 6, 5, 3, 1, 1), typeKeys("eeeeeEEEE", createScriptedGame()));
        Assert.assertEquals(List.of(6, 5, 3, 1, 1, 5, 5, 6), typeKeys("xHNCchXx", createScriptedGame()));
    }

    @Test
    static void viewerPausesAtRequestedStepOnceItIsPlayed() {
        GameRecord record = createScriptedGame();
        Viewer viewer = new Viewer(Fixtures.toNamedGames(record), Fixtures.createSettings(true, 8, Framing.WHOLE_MAZE),
                Fixtures.WIDTH, Fixtures.HEIGHT);
        Assert.assertEquals(7, viewer.playback.getStep());
        record.addStep(3, Game.NO_CELLS);
        record.addStep(1, Game.NO_CELLS);
        viewer.tick(1);
        Assert.assertEquals(8, viewer.playback.getStep());
    }

    @Test
    static void cellHistoryListsContentsAndEventsUpToStep() {
        History history = new History(createScriptedGame());
        Assert.assertEquals(
                new CellHistory("Row 1, column 3", "rock, drilled 2 of 3, in the plan", List.of("initially: rock")),
                describeCell(history, GRID.getCell(1, 3), 4));
        Assert.assertEquals(new CellHistory("Row 1, column 3", "open, the player",
                List.of("initially: rock", "step 5: drilled open", "step 6: entered")),
                describeCell(history, GRID.getCell(1, 3), 6));
        Assert.assertEquals("open, a coin, in the plan", describeCell(history, GRID.getCell(1, 5), 5).contents());
        Assert.assertEquals(List.of("initially: a coin", "step 6: collapsed with its coin"),
                describeCell(history, GRID.getCell(1, 5), 7).events());
        Assert.assertEquals(List.of("initially: a coin", "step 1: coin collected", "step 4: collapsed"),
                describeCell(history, GRID.getCell(1, 1), 7).events());
        Assert.assertEquals(List.of(1, 2, 3), List.of(3, 4, 5).stream().map(history::getCompletedDrillSteps).toList());
    }

    @Test
    static void planHitsMatchReference() {
        GameRecord record = Fixtures.createLongGame();
        History history = new History(record);
        Random random = new Random(1);
        for (int step = 0; step < record.getStepCount(); step += 1 + random.nextInt(40)) {
            int from = step;
            record.addRoute(new Route(step, random.ints(12, 0, 60).sorted()
                    .map(offset -> history.getPosition(Math.min(record.getStepCount(), from + offset * offset)))
                            .toArray()));
        }
        EventLog hits = new History(record).getLog(EventType.PLAN_HIT);
        for (int step = 1; step <= record.getStepCount(); step++) {
            Route route = record.getRouteAt(step - 1);
            List<Integer> ahead = Arrays.stream(route.waypoints()).boxed().toList();
            for (int visitedStep = route.step(); visitedStep <= step; visitedStep++) {
                int position = history.getPosition(visitedStep);
                ahead = ahead.stream().dropWhile(cell -> cell == position).toList();
            }
            Assert.assertEquals(Arrays.stream(record.getCollapsedCells(step)).anyMatch(
                    listPlanCells(record.getMaze().getGrid(), history.getPosition(step), ahead)::contains),
                    hits.findNearest(step - 1, true) == step);
        }
        Assert.assertTrue(hits.steps().size() > 0, "no collapse hit the plan");
    }

    @Test
    static void scoreStartsAtZeroAndEndsAtFinalScore() {
        int escapes = 0;
        for (int seed = 1; seed <= 40; seed++) {
            GameRecord record = Games.playRandomWalk(seed, Games.HIGH_COLLAPSE_RATE, seed % 2 == 0);
            History history = new History(record);
            int last = record.getStepCount();
            Assert.assertEquals(0.0, history.getScore(0));
            Assert.assertEquals(record.getResult().score(), history.getScore(last));
            if (record.getResult().status() == Status.ESCAPED
                    && history.getCoinCount(last - 1) == history.getCoinCount(last)) {
                Assert.assertNear(record.getResult().score(), history.getScore(last - 1), 1e-6);
                escapes += history.getCoinCount(last) > 0 ? 1 : 0;
            }
        }
        Assert.assertTrue(escapes > 0, "no game scored");
    }

    @Test
    static void pairSharesEventsAndFindsFirstDifferentMove() {
        GameRecord other = new GameRecord(TEST_CASE, false, "");
        other.addStep(Grid.EAST, Game.NO_CELLS);
        other.addStep(Grid.NORTH, Game.NO_CELLS);
        other.addNote(new Note(2, "stuck"));
        Assert.assertEquals(List.of(2, 3, 6, 2), typeKeys("nnxv", other, createScriptedGame()));
        Assert.assertEquals(List.of(6, 6), typeKeys("xv", createScriptedGame(), createScriptedGame()));
    }
}
