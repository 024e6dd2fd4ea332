package view;

import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import output.Png;

/** Renders frames of finished games to images, without a display. */
public final class OffscreenRenderer {
    /** The step that denotes the end of any game. */
    public static final int LAST_STEP = Integer.MAX_VALUE;

    /** A PNG's mazes are scaled to fit these bounds together, but not below {@link #PNG_MIN_SCALE}. */
    private static final int PNG_WIDTH = 1400;
    private static final int PNG_HEIGHT = 1000;
    private static final int PNG_MIN_SCALE = 2;
    private static final int MAX_FITTED_SCALE = 32;
    /** The width that the notes and the name of a game need. */
    private static final int MIN_VIEWPORT_WIDTH = 400;

    private final Renderer renderer;
    private final History followedGame;
    private final int width;
    private final int height;

    /**
     * By default, scales each maze to fit {@code bounds}, by an integer factor where possible to keep edges sharp. With
     * a cell size but no region, crops it to {@code bounds} around the first game's player.
     */
    OffscreenRenderer(Timeline timeline, Framing framing, Dimension bounds, int minScale) {
        renderer = new Renderer(timeline);
        Rectangle region = renderer.camera.clip(framing.region());
        double fittingScale = Math.min(bounds.getWidth() / region.width, bounds.getHeight() / region.height);
        double scale = framing.cellPixels() > 0 ? framing.cellPixels() : Math.max(minScale,
                fittingScale < 1 ? fittingScale : Math.min(MAX_FITTED_SCALE, Math.floor(fittingScale)));
        Dimension size = new Dimension((int) (region.width * scale), (int) (region.height * scale));
        if (framing.cellPixels() > 0 && framing.region() == null) {
            size.setSize(Math.min(size.width, bounds.width), Math.min(size.height, bounds.height));
        }
        int margins = 2 * Math.max(Camera.MARGIN, 2 * (int) scale);
        int minViewportHeight = PanelPainter.MIN_HEIGHT - renderer.computeFrameHeight(0);
        width = renderer.computeFrameWidth(addPadding(size.width, margins, MIN_VIEWPORT_WIDTH));
        height = renderer.computeFrameHeight(addPadding(size.height, margins, minViewportHeight));
        renderer.resize(width, height);
        renderer.camera.fit(region);
        renderer.camera.setScale(scale);
        followedGame = framing.region() == null && renderer.camera.isMazeCropped() ? timeline.histories.get(0) : null;
    }

    /** Saves the frame at {@code step} as a PNG. A step past the end is clamped to the end. */
    public static void writePng(List<NamedGame> games, int step, Framing framing, Path file) throws IOException {
        Png.write(() -> renderStep(games, step, framing), file);
    }

    static BufferedImage renderStep(List<NamedGame> games, int step, Framing framing) {
        Timeline timeline = new Timeline(games);
        Dimension bounds = new Dimension(PNG_WIDTH / games.size(), PNG_HEIGHT);
        return new OffscreenRenderer(timeline, framing, bounds, PNG_MIN_SCALE)
                .render(new FrameState(Math.min(step, timeline.getStepCount()), 1, step != LAST_STEP));
    }

    BufferedImage render(FrameState frame) {
        if (followedGame != null) {
            renderer.camera.centerOn(followedGame.getPosition(frame.step()));
        }
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Graphics2D g = image.createGraphics();
        renderer.paint(g, frame, null);
        g.dispose();
        return image;
    }

    /** The padding is even, so that the centered maze is aligned to pixels. */
    private static int addPadding(int mazePixels, int minPadding, int minTotal) {
        int padding = Math.max(minPadding, minTotal - mazePixels);
        return mazePixels + padding + padding % 2;
    }
}
