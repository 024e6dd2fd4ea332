package view;

import game.Board;
import game.Game;
import game.GameRecord;
import game.Grid;
import game.Maze;
import game.Parameters;
import game.TestCase;
import java.awt.Color;
import java.awt.Component;
import java.awt.Rectangle;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.swing.JToolTip;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

/** The viewer, its widgets and the offscreen renderer, without a display. */
final class ViewerTest {
    private static int[] renderFrame(Viewer viewer) {
        Sandbox.assumeProgram("fc-list");
        BufferedImage image = new BufferedImage(Fixtures.WIDTH, Fixtures.HEIGHT, BufferedImage.TYPE_INT_RGB);
        viewer.renderer.paint(image.createGraphics(), viewer.getFrame(), null);
        return Fixtures.getPixels(image, Fixtures.WIDTH);
    }

    private static void sendMouseEvent(Component target, int id, int x, int y) {
        target.dispatchEvent(
                new MouseEvent(target, id, 0, InputEvent.BUTTON1_DOWN_MASK, x, y, 1, false, MouseEvent.BUTTON1));
    }

    private static boolean containsColor(int[] pixels, Color color) {
        return Arrays.stream(pixels).anyMatch(pixel -> pixel == color.getRGB());
    }

    @Test
    static void seekMatchesSimulationFromStart() {
        GameRecord record = Fixtures.createLongGame();
        History history = new History(record);
        CellStates cellStates = new CellStates(history);
        Random random = new Random(1);
        for (int trial = 0; trial < 60; trial++) {
            int step = random.nextInt(record.getStepCount() + 1);
            Board board = new Board(record.getMaze(), record.getParameters());
            boolean[] hasCollapsed = new boolean[cellStates.states.length];
            for (int simulatedStep = 1; simulatedStep <= step; simulatedStep++) {
                board.move(record.getDirection(simulatedStep));
                board.collapseCells(record.getCollapsedCells(simulatedStep));
                Arrays.stream(record.getCollapsedCells(simulatedStep)).forEach(cell -> hasCollapsed[cell] = true);
            }
            cellStates.seek(step);
            for (int cell = 0; cell < hasCollapsed.length; cell++) {
                byte blockedState = hasCollapsed[cell] ? CellStates.RUBBLE : CellStates.ROCK;
                Assert.assertEquals(board.isOpen(cell) ? CellStates.OPEN : blockedState, cellStates.states[cell]);
            }
            Assert.assertEquals(board.getPosition(), history.getPosition(step));
            Assert.assertEquals(board.getCoinCount(), history.getCoinCount(step));
            Assert.assertEquals((long) board.getCoinCount(), IntStream.range(0, history.coinCells.length)
                    .filter(coin -> history.getCoinState(coin, step) == History.CoinState.COLLECTED).count());
        }
        Assert.assertNear(record.getResult().survival(), history.getSurvival(record.getStepCount()), 1e-6);
    }

    @Test
    static void imageContainsEveryMazeColor() {
        Sandbox.assumeProgram("fc-list");
        BufferedImage image = OffscreenRenderer.renderStep(
                Fixtures.toNamedGames(Fixtures.createLongGame()), OffscreenRenderer.LAST_STEP, Framing.WHOLE_MAZE);
        int[] maze = Fixtures.getPixels(image, image.getWidth() - PanelPainter.SINGLE_WIDTH);
        for (Color color : List.of(Palette.CORRIDOR, Palette.RUBBLE, Palette.COIN, Palette.DRILLED, Palette.EXIT)) {
            Assert.assertTrue(containsColor(maze, color), "no pixel has " + color);
        }
    }

    @Test
    static void imageIsCenteredOnRegionOrElseOnPlayer() {
        Sandbox.assumeProgram("fc-list");
        Maze maze = Maze.of("#".repeat(200), "^" + ".".repeat(149) + "*" + ".".repeat(49), "#".repeat(200));
        TestCase testCase = new TestCase(1, new Parameters(200, 3, 2, 0, 1, 0, 0), maze);
        List<NamedGame> games = Fixtures.toNamedGames(new GameRecord(testCase, false, ""));
        for (Rectangle region : Arrays.asList(new Rectangle(140, 0, 21, 3), null)) {
            BufferedImage image = OffscreenRenderer.renderStep(games, 0, new Framing(20, region));
            int viewportWidth = image.getWidth() - PanelPainter.SINGLE_WIDTH;
            Assert.assertEquals((region == null ? 1400 : 21 * 20) + 4 * 20, viewportWidth);
            Color expected = region == null ? Palette.TEXT : Palette.COIN;
            Assert.assertEquals(expected.getRGB(), image.getRGB(viewportWidth / 2, image.getHeight() / 2));
        }
    }

    @Test
    static void everyActionHasItsOwnKeyAndLegendEntry() {
        String legend = ViewerAction.getLegend(true).values().toString();
        for (ViewerAction action : ViewerAction.values()) {
            char character = action.characters.isEmpty() ? KeyEvent.CHAR_UNDEFINED : action.characters.charAt(0);
            int keyCode = ViewerAction.BY_KEY_CODE.keySet().stream()
                    .filter(code -> ViewerAction.BY_KEY_CODE.get(code) == action).findAny().orElse(0);
            Assert.assertEquals(action, ViewerAction.forKey(keyCode, character));
            Assert.assertContains(legend, action.keyLabel);
        }
        Assert.assertContains(legend, "W A S D");
        Assert.assertEquals(null, ViewerAction.forKey(KeyEvent.VK_SHIFT, KeyEvent.CHAR_UNDEFINED));
    }

    @Test
    static void keysControlPlaybackAndRewindRestoresFrame() {
        Viewer viewer = Fixtures.createViewer(false, Fixtures.createLongGame());
        viewer.tick(1);
        viewer.perform(ViewerAction.SPEED_UP, false);
        viewer.tick(1);
        Fixtures.typeKey(viewer, ' ');
        Assert.assertEquals(List.of(true, false), List.of(viewer.tick(1), viewer.tick(1)));
        Assert.assertEquals(30, viewer.playback.getStep());
        int[] before = renderFrame(viewer);
        viewer.perform(ViewerAction.STEP_FORWARD, true);
        Fixtures.typeKey(viewer, 'z');
        Assert.assertEquals(131, viewer.playback.getStep());
        viewer.perform(ViewerAction.GO_TO_END, false);
        Assert.assertTrue(!Arrays.equals(before, renderFrame(viewer)), "the last frame equals that of step 30");
        viewer.seek(30, true);
        Assert.assertEquals(before, renderFrame(viewer));
    }

    @Test
    static void sliderAndStepFieldSeek() {
        Sandbox.assumeProgram("fc-list");
        GameRecord record = Fixtures.createLongGame();
        Viewer viewer = Fixtures.createViewer(true, record);
        ControlBar bar = new ControlBar(viewer, new MazeCanvas(viewer));
        bar.refresh("");
        bar.slider.setSize(800, 54);
        bar.slider.paint(new BufferedImage(800, 54, BufferedImage.TYPE_INT_RGB).createGraphics());
        sendMouseEvent(bar.slider, MouseEvent.MOUSE_PRESSED, 400, 27);
        Assert.assertNear(record.getStepCount() / 2.0, viewer.playback.getStep(), 1);
        sendMouseEvent(bar.slider, MouseEvent.MOUSE_DRAGGED, 2000, 0);
        sendMouseEvent(bar.slider, MouseEvent.MOUSE_RELEASED, 2000, 0);
        Assert.assertEquals(record.getStepCount(), viewer.playback.getStep());
        List<String> inputs = List.of("41", "", "9,999999999999", "1,0");
        Assert.assertEquals(List.of(41, 41, record.getStepCount(), 10), inputs.stream().map(input -> {
            bar.stepField.setText(input);
            bar.stepField.postActionEvent();
            return viewer.playback.getStep();
        }).toList());
    }

    @Test
    static void mouseZoomsAboutPointerPansAndShowsTooltip() {
        Sandbox.assumeProgram("fc-list");
        Viewer viewer = Fixtures.createViewer(true, Fixtures.createLongGame());
        Camera camera = viewer.camera;
        MazeCanvas canvas = new MazeCanvas(viewer);
        canvas.setSize(Fixtures.WIDTH, Fixtures.HEIGHT);
        double fittedScale = camera.getScale();
        double column = camera.toColumn(600);
        canvas.dispatchEvent(new MouseWheelEvent(
                canvas, MouseEvent.MOUSE_WHEEL, 0, 0, 600, 200, 0, false, MouseWheelEvent.WHEEL_UNIT_SCROLL, 3, -2));
        Assert.assertNear(fittedScale * 1.25 * 1.25, camera.getScale(), 1e-9);
        Assert.assertNear(column, camera.toColumn(600), 1e-9);
        sendMouseEvent(canvas, MouseEvent.MOUSE_PRESSED, 600, 200);
        sendMouseEvent(canvas, MouseEvent.MOUSE_DRAGGED, 650, 200);
        Assert.assertNear(column, camera.toColumn(650), 1e-9);
        sendMouseEvent(canvas, MouseEvent.MOUSE_MOVED, 650, 200);
        Assert.assertContains(((JToolTip) canvas.getComponent(0)).getTipText(), "column " + (int) column + "<");
    }

    @Test
    static void followKeepsPlayerInMiddleThirdUntilFit() {
        Viewer viewer = Fixtures.createViewer(false, Fixtures.createLongGame());
        Camera camera = viewer.camera;
        double fittedScale = camera.getScale();
        Fixtures.typeKey(viewer, '+');
        Fixtures.typeKey(viewer, 'f');
        viewer.tick(12);
        int player = viewer.timeline.histories.get(0).getPosition(viewer.playback.getStep());
        Assert.assertNear(camera.getWidth() / 2.0, camera.getCellX(player), camera.getWidth() / 6.0 + 1);
        Fixtures.typeKey(viewer, '0');
        Assert.assertEquals(fittedScale, camera.getScale());
    }

    @Test
    static void runningGameUpdatesPlaybackAndPlan() {
        Maze maze = Maze.of("#####", "^....", "#####");
        Grid grid = maze.getGrid();
        GameRecord record = new GameRecord(new TestCase(1, new Parameters(5, 3, 2, 0, 1, 0, 0), maze), false, "");
        Viewer viewer = Fixtures.createViewer(false, record);
        viewer.tick(5);
        record.addStep(Grid.EAST, Game.NO_CELLS);
        record.addStep(Grid.EAST, Game.NO_CELLS);
        viewer.tick(5);
        Assert.assertEquals(2, viewer.playback.getStep());
        Assert.assertTrue(!containsColor(renderFrame(viewer), Palette.ROUTE), "a plan is drawn without a route");
        record.addRoute(new GameRecord.Route(0, new int[] {maze.getStart(), grid.getCell(1, 2), grid.getCell(1, 4)}));
        Assert.assertTrue(containsColor(renderFrame(viewer), Palette.ROUTE), "the plan is not drawn");
        Plan plan = new Plan(record, new History(record).path);
        plan.seek(1, 1);
        Assert.assertEquals(new int[] {grid.getCell(1, 2), grid.getCell(1, 4)}, plan.getRemainingWaypoints());
        plan.seek(2, 2);
        Assert.assertEquals(new int[] {grid.getCell(1, 4)}, plan.getRemainingWaypoints());
    }
}
