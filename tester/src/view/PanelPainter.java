package view;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.util.List;

/** Draws the side panel: the heading, each {@link Figure} with a column per game and its chart, and the legend. */
final class PanelPainter {
    private static final int LEFT = 20;
    private static final int PAIR_WIDTH = 368;
    private static final int COLUMN_WIDTH = 122;
    private static final int ROW_HEIGHT = 21;
    private static final int LEGEND_MARKER_SIZE = 14;
    private static final int CHART_COUNT = 3;
    /** The horizontal pixels between two samples of a curve. */
    private static final int SAMPLE_SPACING = 4;
    private static final int MIN_CHART_HEIGHT = 30;
    private static final int MAX_CHART_HEIGHT = 100;
    /** The height of everything except the charts. */
    private static final int FIXED_HEIGHT = 428;

    static final int SINGLE_WIDTH = 280;
    static final int MIN_HEIGHT = FIXED_HEIGHT + CHART_COUNT * MIN_CHART_HEIGHT;

    private final Timeline timeline;
    private final Graphics2D g;
    private final FrameState frame;
    private final int right;
    /** The baseline of the last line drawn. */
    private int y;

    PanelPainter(Timeline timeline, Graphics2D g, FrameState frame) {
        this.timeline = timeline;
        this.g = g;
        this.frame = frame;
        right = getWidth(timeline) - LEFT;
    }

    static int getWidth(Timeline timeline) {
        return timeline.isPair() ? PAIR_WIDTH : SINGLE_WIDTH;
    }

    void paint(int height) {
        g.setColor(Palette.PANEL);
        g.fill(g.getClipBounds());
        g.setColor(Palette.CONTROL);
        g.fillRect(0, 0, 1, height);
        List<String> heading = timeline.getHeadingLines();
        TextStyle.TITLE.draw(g, heading.get(0), LEFT, y = 34);
        for (String line : heading.subList(1, heading.size())) {
            TextStyle.LABEL.draw(g, line, LEFT, y += ROW_HEIGHT);
        }
        paintSeparator();
        int chartHeight = Math.max(MIN_CHART_HEIGHT, Math.min(MAX_CHART_HEIGHT, (height - FIXED_HEIGHT) / CHART_COUNT));
        for (Figure figure : Figure.values()) {
            paintFigure(figure);
            if (figure.chartColor != null) {
                paintChart(figure, new Rectangle(LEFT, y + 7, right - LEFT, chartHeight));
            }
        }
        paintSeparator();
        paintLegend();
    }

    private void paintSeparator() {
        g.setColor(Palette.CONTROL);
        g.fillRect(LEFT, y += 12, right - LEFT, 1);
    }

    private void paintFigure(Figure figure) {
        TextStyle.LABEL.draw(g, figure.getLabel(timeline), LEFT, y += ROW_HEIGHT + 1);
        int gameCount = timeline.histories.size();
        for (int index = 0; index < gameCount; index++) {
            History history = timeline.histories.get(index);
            TextStyle.FIGURE.drawRightAligned(g, figure.format(timeline, history, frame.clampTo(history).step()),
                    getColor(index, Palette.TEXT), right - (gameCount - 1 - index) * COLUMN_WIDTH, y);
        }
    }

    private void paintLegend() {
        List<Marker> markers =
                Marker.getLegend(frame.showPlan() && timeline.histories.stream().anyMatch(History::hasPlan));
        for (int index = 0; index < markers.size(); index++) {
            int x = index % 2 == 0 ? LEFT : (LEFT + right) / 2 - 8;
            int centerY = y + (index / 2 + 1) * ROW_HEIGHT - 4;
            markers.get(index).paint(g, x + LEGEND_MARKER_SIZE / 2.0, centerY, LEGEND_MARKER_SIZE);
            TextStyle.LABEL.draw(g, markers.get(index).label, x + LEGEND_MARKER_SIZE + 7, centerY + 5);
        }
    }

    /** Draws every game's complete curve on a shared scale from zero, dimmed after the current step. */
    private void paintChart(Figure figure, Rectangle bounds) {
        y = bounds.y + bounds.height;
        g.setColor(Palette.ROCK);
        g.fill(bounds);
        int stepCount = Math.max(1, timeline.getStepCount());
        int sampleCount = bounds.width / SAMPLE_SPACING;
        double[][] curves = new double[timeline.histories.size()][];
        double max = Double.MIN_NORMAL;
        for (int index = 0; index < curves.length; index++) {
            History history = timeline.histories.get(index);
            curves[index] = new double[(int) Math.ceil((double) sampleCount * history.getStepCount() / stepCount) + 1];
            for (int sample = 0; sample < curves[index].length; sample++) {
                int step = Math.min(history.getStepCount(), (int) ((long) stepCount * sample / sampleCount));
                curves[index][sample] = figure.getValue(history, step);
                max = Math.max(max, curves[index][sample]);
            }
        }
        for (int index = 0; index < curves.length; index++) {
            History history = timeline.histories.get(index);
            int step = frame.clampTo(history).step();
            paintCurve(bounds, curves[index], max, bounds.x + (double) bounds.width * step / stepCount,
                    figure.getValue(history, step), getColor(index, figure.chartColor));
        }
    }

    /** {@code cursorX} and {@code value} give the point of the current step. */
    private void paintCurve(Rectangle bounds, double[] samples, double max, double cursorX, double value, Color color) {
        double bottom = bounds.getMaxY() - 1;
        double range = bounds.height - 5;
        Path2D past = new Path2D.Double();
        Path2D future = new Path2D.Double();
        double cursorY = bottom - Math.min(1, value / max) * range;
        past.moveTo(bounds.x, bottom - samples[0] / max * range);
        future.moveTo(cursorX, cursorY);
        for (int sample = 1; sample < samples.length; sample++) {
            int x = bounds.x + sample * SAMPLE_SPACING;
            (x < cursorX ? past : future).lineTo(x, bottom - samples[sample] / max * range);
        }
        past.lineTo(cursorX, cursorY);
        g.setStroke(new BasicStroke(1.5f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
        g.setColor(Palette.withOpacity(color, 0.3));
        g.draw(future);
        g.setColor(color);
        g.draw(past);
        g.fill(Marker.createCircle(cursorX, cursorY, 3.5));
        if (!timeline.isPair()) {
            past.lineTo(cursorX, bounds.getMaxY());
            past.lineTo(bounds.x, bounds.getMaxY());
            g.setColor(Palette.withOpacity(color, 0.15));
            g.fill(past);
        }
    }

    private Color getColor(int gameIndex, Color singleGameColor) {
        return timeline.isPair() ? Palette.getGameColor(gameIndex) : singleGameColor;
    }
}
