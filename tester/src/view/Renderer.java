package view;

import java.awt.Graphics2D;
import java.awt.Point;
import java.util.List;
import java.util.function.Consumer;

/**
 * Lays out and draws a frame: the single renderer behind the window, PNG and GIF. Each game has a column with its name
 * (in a pair), its maze viewport and its notes (if any). The side panel is on the right.
 */
final class Renderer {
    private static final int NAME_HEIGHT = 34;
    private static final int DIVIDER_WIDTH = 2;

    /** Shared by all viewports. */
    final Camera camera;

    private final Timeline timeline;
    private final List<MazePainter> mazes;
    private int width;
    private int height;

    Renderer(Timeline timeline) {
        this.timeline = timeline;
        camera = new Camera(timeline.getRecord().getMaze().getGrid());
        mazes = timeline.histories.stream().map(history -> new MazePainter(history, camera)).toList();
    }

    int computeFrameWidth(int viewportWidth) {
        return mazes.size() * (viewportWidth + DIVIDER_WIDTH) - DIVIDER_WIDTH + PanelPainter.getWidth(timeline);
    }

    int computeFrameHeight(int viewportHeight) {
        return getNameHeight() + viewportHeight + (hasNotes() ? NotesPainter.HEIGHT : 0);
    }

    void resize(int frameWidth, int frameHeight) {
        width = frameWidth;
        height = frameHeight;
        camera.resize((width - computeFrameWidth(0)) / mazes.size(), height - computeFrameHeight(0));
    }

    /** Converts a point of the frame to the viewport that contains it; null if none does, or for a null point. */
    Point toViewport(Point point) {
        if (point == null || point.x < 0 || point.x >= getColumnLeft(mazes.size()) - DIVIDER_WIDTH) {
            return null;
        }
        int y = point.y - getNameHeight();
        return y >= 0 && y < camera.getHeight() ? new Point(point.x % getColumnLeft(1), y) : null;
    }

    /** Describes the cell under a point of the frame; null if there is none. */
    CellHistory describeCell(Point point, FrameState frame) {
        if (toViewport(point) == null) {
            return null;
        }
        int gameIndex = point.x / getColumnLeft(1);
        int step = frame.clampTo(timeline.histories.get(gameIndex)).step();
        return mazes.get(gameIndex).describeCell(toViewport(point), step);
    }

    /** {@code pointer} is the mouse position in the frame, or null. */
    void paint(Graphics2D g, FrameState frame, Point pointer) {
        for (int gameIndex = 0; gameIndex < mazes.size(); gameIndex++) {
            paintColumn(g, gameIndex, frame.clampTo(timeline.histories.get(gameIndex)), toViewport(pointer));
        }
        int left = getColumnLeft(mazes.size()) - DIVIDER_WIDTH;
        paintClipped(g, left, 0, width - left, height,
                clipped -> new PanelPainter(timeline, clipped, frame).paint(height));
    }

    private void paintColumn(Graphics2D g, int gameIndex, FrameState frame, Point pointer) {
        int left = getColumnLeft(gameIndex);
        int top = getNameHeight();
        int columnWidth = camera.getWidth();
        paintClipped(g, left, top, columnWidth, camera.getHeight(),
                clipped -> mazes.get(gameIndex).paint(clipped, frame, pointer));
        if (timeline.isPair()) {
            paintClipped(g, left, 0, columnWidth, top, clipped -> paintName(clipped, gameIndex));
            g.setColor(Palette.CONTROL);
            g.fillRect(left + columnWidth, 0, DIVIDER_WIDTH, height);
        }
        if (hasNotes()) {
            History history = timeline.histories.get(gameIndex);
            paintClipped(g, left, top, columnWidth, height - top,
                    clipped -> NotesPainter.paint(clipped, columnWidth, height - top, history, frame.step()));
        }
    }

    private void paintName(Graphics2D g, int gameIndex) {
        g.setColor(Palette.PANEL);
        g.fillRect(0, 0, camera.getWidth(), NAME_HEIGHT);
        int baseline = NAME_HEIGHT / 2 + 5;
        int x = 10 + TextStyle.FIGURE.draw(
                g, NamedGame.getLetter(gameIndex), Palette.getGameColor(gameIndex), TextStyle.MARGIN, baseline);
        int maxWidth = camera.getWidth() - x - TextStyle.MARGIN;
        TextStyle.TEXT.draw(g, TextStyle.TEXT.truncateStart(g, timeline.getName(gameIndex), maxWidth), x, baseline);
    }

    private int getColumnLeft(int gameIndex) {
        return gameIndex * (camera.getWidth() + DIVIDER_WIDTH);
    }

    private int getNameHeight() {
        return timeline.isPair() ? NAME_HEIGHT : 0;
    }

    private boolean hasNotes() {
        return timeline.histories.stream().anyMatch(history -> !history.getNotes().isEmpty());
    }

    private static void paintClipped(Graphics2D g, int x, int y, int width, int height, Consumer<Graphics2D> painter) {
        Graphics2D clipped = TextStyle.enableAntialiasing((Graphics2D) g.create(x, y, width, height));
        painter.accept(clipped);
        clipped.dispose();
    }
}
