package report;

import game.GameResult;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.math.BigDecimal;
import java.util.List;

/** Draws one panel of a {@link Plot} in {@code area}: a grid, and on it series of estimates with their intervals. */
record Chart(PlotData.Row row, PlotData.Panel panel, Rectangle area) {
    private static final Color TEXT_COLOR = new Color(0x222222);
    private static final Color GRID_COLOR = new Color(0xE4E4E4);
    /** The Okabe-Ito palette, which is safe for color-blind readers. Each series also has its own marker. */
    private static final int[] SERIES_COLORS = {0xE69F00, 0x0072B2, 0x009E73, 0xCC79A7, 0xD55E00, 0x56B4E9, 0x000000};
    private static final int[] MARKER_CORNERS = {4, 20, 3, 5};
    private static final int MARKER_RADIUS = 6;
    private static final double DOT_SIZE = 4;
    private static final int DOT_ALPHA = 70;
    /** The pixels between neighboring series, so that their error bars do not overlap. */
    private static final int SERIES_OFFSET = 4;
    private static final BasicStroke DASHED =
            new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 1, new float[] {5, 4}, 0);

    /** Changes the clip of {@code graphics}. */
    void draw(Graphics2D graphics) {
        drawText(graphics, panel.title(), area.getCenterX(), area.getMaxY() + 42, 0.5);
        for (double tick : panel.xTicks()) {
            graphics.setColor(GRID_COLOR);
            graphics.draw(new Line2D.Double(toPixelX(tick), area.y, toPixelX(tick), area.getMaxY()));
            drawText(graphics, formatTick(tick), toPixelX(tick), area.getMaxY() + 20, 0.5);
        }
        for (double tick : row.yTicks()) {
            graphics.setColor(GRID_COLOR);
            graphics.draw(new Line2D.Double(area.x, toPixelY(tick), area.getMaxX(), toPixelY(tick)));
            drawText(graphics, formatTick(tick), area.x - 8, toPixelY(tick) + 5, 1);
        }
        graphics.clipRect(area.x - MARKER_RADIUS, area.y, area.width + 2 * MARKER_RADIUS, area.height + 1);
        if (row.isRatio()) {
            graphics.setColor(TEXT_COLOR);
            graphics.setStroke(DASHED);
            graphics.draw(new Line2D.Double(area.x, toPixelY(1), area.getMaxX(), toPixelY(1)));
        }
        panel.series().forEach(series -> drawDots(graphics, series));
        for (int i = 0; i < panel.series().size(); i++) {
            drawPoints(graphics, panel.series().get(i), SERIES_OFFSET * (i - (panel.series().size() - 1) / 2.0));
        }
    }

    /** Draws text with {@code anchor} of its width to the left of x. */
    static void drawText(Graphics2D graphics, String text, double x, double y, double anchor) {
        graphics.setColor(TEXT_COLOR);
        graphics.drawString(text, (float) (x - anchor * graphics.getFontMetrics().stringWidth(text)), (float) y);
    }

    static void drawMarker(Graphics2D graphics, int series, double x, double y) {
        int cornerCount = MARKER_CORNERS[series % MARKER_CORNERS.length];
        Path2D.Double path = new Path2D.Double();
        path.moveTo(x, y - MARKER_RADIUS);
        for (int corner = 1; corner < cornerCount; corner++) {
            double angle = 2 * Math.PI * corner / cornerCount;
            path.lineTo(x + MARKER_RADIUS * Math.sin(angle), y - MARKER_RADIUS * Math.cos(angle));
        }
        graphics.setColor(getColor(series));
        graphics.fill(path);
    }

    private void drawDots(Graphics2D graphics, PlotData.Series series) {
        graphics.setColor(new Color(getColor(series.index()).getRGB() & 0xFFFFFF | DOT_ALPHA << 24, true));
        for (GameResult game : series.dots()) {
            graphics.fill(new Ellipse2D.Double(toPixelX(panel.axis().getNumber(game)) - DOT_SIZE / 2,
                    toPixelY(game.score()) - DOT_SIZE / 2, DOT_SIZE, DOT_SIZE));
        }
    }

    private void drawPoints(Graphics2D graphics, PlotData.Series series, double xOffset) {
        graphics.setStroke(new BasicStroke(2));
        graphics.setColor(getColor(series.index()));
        Point2D previous = null;
        for (PlotData.Point point : series.points().stream().filter(each -> !Double.isNaN(each.y().value())).toList()) {
            Point2D.Double center = new Point2D.Double(toPixelX(point.x()) + xOffset, toPixelY(point.y().value()));
            if (previous != null) {
                graphics.draw(new Line2D.Double(previous, center));
            }
            if (!Double.isNaN(point.y().margin())) {
                graphics.draw(
                        new Line2D.Double(center.x, toPixelY(point.y().low()), center.x, toPixelY(point.y().high())));
            }
            drawMarker(graphics, series.index(), center.x, center.y);
            previous = center;
        }
    }

    private double toPixelX(double value) {
        return area.x + normalize(value, panel.xTicks()) * area.width;
    }

    private double toPixelY(double value) {
        return area.getMaxY() - normalize(value, row.yTicks()) * area.height;
    }

    private static double normalize(double value, List<Double> ticks) {
        return (value - ticks.get(0)) / (ticks.get(ticks.size() - 1) - ticks.get(0));
    }

    private static String formatTick(double tick) {
        return tick >= 1e6 ? formatTick(tick / 1e6) + "M"
                : tick >= 1000 ? formatTick(tick / 1000) + "k" : Breakdown.formatRounded(new BigDecimal(tick), 7);
    }

    static Color getColor(int series) {
        return new Color(SERIES_COLORS[series % SERIES_COLORS.length]);
    }
}
