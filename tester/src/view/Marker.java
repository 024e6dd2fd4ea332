package view;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;

/** The symbols of the maze view, in the order of the legend. */
enum Marker {
    CORRIDOR("corridor", Palette.CORRIDOR),
    COIN("coin", Palette.COIN),
    RUBBLE("rubble", Palette.RUBBLE),
    COLLECTED_COIN("coin collected", Palette.COIN),
    COLLAPSE("collapsing", Palette.FLASH),
    BURIED_COIN("coin buried", Palette.BURIED_COIN),
    DRILLED("drilled", Palette.DRILLED),
    EXIT("exit", Palette.EXIT),
    PLAYER("player", Palette.TEXT),
    PATH("path, old to new", Palette.PATH_START),
    PLAN("bot's plan", Palette.ROUTE),
    PLAN_HIT("plan hit", Palette.FLASH),
    CRUSHED_PLAYER(null, Palette.FLASH);

    /** Null if the legend omits it. */
    final String label;
    final Color color;

    Marker(String label, Color color) {
        this.label = label;
        this.color = color;
    }

    static List<Marker> getLegend(boolean withPlan) {
        return Arrays.stream(values())
                .filter(marker -> marker.label != null && (withPlan || marker != PLAN && marker != PLAN_HIT)).toList();
    }

    /** Draws the symbol {@code size} pixels wide, centered on (x, y). */
    void paint(Graphics2D g, double x, double y, double size) {
        double radius = size / 2;
        g.setPaint(this != PATH ? color : new GradientPaint(
                (float) (x - radius), 0, color, (float) (x + radius), 0, Palette.PATH_END));
        g.setStroke(new BasicStroke((float) Math.max(0.8, size / 8), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        switch (this) {
            case CORRIDOR, RUBBLE, COLLAPSE -> g.fill(createRectangle(x, y, size, size));
            case PATH, PLAN -> g.fill(createRectangle(x, y, size, this == PATH ? 5 : 2));
            case COIN -> g.fill(createCircle(x, y, radius * 0.85));
            case COLLECTED_COIN -> g.draw(createCircle(x, y, radius * 0.85));
            case BURIED_COIN -> drawCross(g, x, y, radius * 0.55);
            case DRILLED -> g.fill(createRectangle(x, y, size * 0.7, size * 0.7));
            case EXIT -> g.fill(createArrowhead(x, y, radius));
            case PLAN_HIT -> g.draw(createDiamond(x, y, radius));
            default -> paintPlayer(g, x, y, radius);
        }
    }

    static Shape createRectangle(double centerX, double centerY, double width, double height) {
        return new Rectangle2D.Double(centerX - width / 2, centerY - height / 2, width, height);
    }

    static Shape createCircle(double x, double y, double radius) {
        return new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    static Shape createDiamond(double x, double y, double radius) {
        Path2D diamond = new Path2D.Double();
        diamond.moveTo(x, y - radius);
        diamond.lineTo(x + radius, y);
        diamond.lineTo(x, y + radius);
        diamond.lineTo(x - radius, y);
        diamond.closePath();
        return diamond;
    }

    /** A triangle that points right. */
    private static Shape createArrowhead(double x, double y, double radius) {
        Path2D triangle = new Path2D.Double();
        triangle.moveTo(x + radius, y);
        triangle.lineTo(x - radius * 0.7, y - radius);
        triangle.lineTo(x - radius * 0.7, y + radius);
        triangle.closePath();
        return triangle;
    }

    private void paintPlayer(Graphics2D g, double x, double y, double radius) {
        g.setColor(Palette.withOpacity(Palette.BACKGROUND, 0.8));
        g.fill(createCircle(x, y, radius * 1.2));
        g.setColor(Palette.TEXT);
        g.draw(createCircle(x, y, radius * 0.9));
        g.setColor(color);
        if (this == PLAYER) {
            g.fill(createCircle(x, y, radius * 0.45));
        } else {
            drawCross(g, x, y, radius * 0.4);
        }
    }

    private static void drawCross(Graphics2D g, double x, double y, double radius) {
        g.draw(new Line2D.Double(x - radius, y - radius, x + radius, y + radius));
        g.draw(new Line2D.Double(x - radius, y + radius, x + radius, y - radius));
    }
}
