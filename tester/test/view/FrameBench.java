package view;

import game.ReplayFile;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Measures the window's frame time on one replay, or two side by side: {@code FrameBench FILE...}. */
final class FrameBench {
    private static final int FRAME_COUNT = 200;

    private FrameBench() {}

    public static void main(String[] args) throws IOException {
        List<NamedGame> games = new ArrayList<>();
        for (String file : args) {
            games.add(new NamedGame(file, ReplayFile.read(Path.of(file))));
        }
        int width = games.size() > 1 ? Window.PAIR_WIDTH : Window.SINGLE_WIDTH;
        int height = Window.PREFERRED_HEIGHT - ControlBar.BAR_HEIGHT;
        Viewer viewer = new Viewer(games, Fixtures.createSettings(false, 0, Framing.WHOLE_MAZE), width, height);
        viewer.playback.setSpeed(1000);
        MazeCanvas canvas = new MazeCanvas(viewer);
        canvas.setSize(width, height);
        canvas.setPointer(new Point(viewer.camera.getWidth() / 2, viewer.camera.getHeight() / 2));
        measureFrames("warm-up", viewer, canvas);
        measureFrames("whole maze", viewer, canvas);
        viewer.camera.setScale(2 * viewer.camera.getScale());
        measureFrames("zoomed in", viewer, canvas);
        viewer.perform(ViewerAction.FOLLOW, false);
        measureFrames("following", viewer, canvas);
    }

    private static void measureFrames(String view, Viewer viewer, MazeCanvas canvas) {
        Graphics2D g =
                new BufferedImage(canvas.getWidth(), canvas.getHeight(), BufferedImage.TYPE_INT_RGB).createGraphics();
        double[] millis = new double[FRAME_COUNT];
        for (int frame = 0; frame < FRAME_COUNT; frame++) {
            long startNanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            viewer.playback.seek((int) ((long) viewer.timeline.getStepCount() * (frame + 1) / FRAME_COUNT), false);
            viewer.tick(0);
            canvas.refresh();
            canvas.paint(g);
            millis[frame] = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - startNanos) / 1e6;
        }
        Arrays.sort(millis);
        System.out.println(TextStyle.format("%s: %.1f ms of CPU per frame, 99th percentile %.1f ms",
                view, Arrays.stream(millis).average().orElseThrow(), millis[FRAME_COUNT * 99 / 100 - 1]));
    }
}
