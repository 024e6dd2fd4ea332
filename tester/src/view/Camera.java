package view;

import game.Grid;
import java.awt.Rectangle;

/** Maps maze coordinates, in which a cell spans one unit, to the pixels of a viewport. */
final class Camera {
    /** The pixels around a fitted maze, where the exit arrows are drawn. */
    static final int MARGIN = 24;

    private static final double MAX_SCALE = 64;

    private final Grid grid;
    private final Rectangle mazeBounds;
    private int width = 1;
    private int height = 1;
    private double scale = 1;
    private double centerColumn;
    private double centerRow;
    /** The region that stays fitted when the viewport is resized; null after a zoom or a pan. */
    private Rectangle fittedRegion;

    Camera(Grid grid) {
        this.grid = grid;
        mazeBounds = new Rectangle(grid.width(), grid.height());
        fit(null);
    }

    int getWidth() {
        return width;
    }

    int getHeight() {
        return height;
    }

    /** Pixels per cell. */
    double getScale() {
        return scale;
    }

    void resize(int newWidth, int newHeight) {
        width = Math.max(1, newWidth);
        height = Math.max(1, newHeight);
        if (fittedRegion != null) {
            fit(fittedRegion);
        }
    }

    /** The part of {@code region} that is inside the maze; the whole maze if {@code region} is null. */
    Rectangle clip(Rectangle region) {
        return region == null ? mazeBounds : region.intersection(mazeBounds);
    }

    /** Scales and centers the {@linkplain #clip clipped} region to fill the viewport. */
    void fit(Rectangle region) {
        fittedRegion = clip(region);
        scale = computeFittingScale(fittedRegion);
        centerColumn = fittedRegion.getCenterX();
        centerRow = fittedRegion.getCenterY();
    }

    void setScale(double pixelsPerCell) {
        scale = Math.min(MAX_SCALE, Math.max(Math.min(1, computeFittingScale(mazeBounds)), pixelsPerCell));
        fittedRegion = null;
    }

    /** Multiplies the scale by {@code factor}, with the viewport point (x, y) as the fixed point. */
    void zoom(double factor, double x, double y) {
        double column = toColumn(x);
        double row = toRow(y);
        setScale(scale * factor);
        pan(x - toX(column), y - toY(row));
    }

    /** Moves the maze by (dx, dy) pixels. The center of the viewport stays inside the maze. */
    void pan(double dx, double dy) {
        centerColumn = Math.max(0, Math.min(grid.width(), centerColumn - dx / scale));
        centerRow = Math.max(0, Math.min(grid.height(), centerRow - dy / scale));
        fittedRegion = null;
    }

    /** Pans just enough to keep {@code cell} in the middle third, so that the view does not jitter at every step. */
    void follow(int cell) {
        pan(-computeOvershoot(getCellX(cell), width), -computeOvershoot(getCellY(cell), height));
    }

    boolean isVisible(int cell) {
        return getCellX(cell) >= 0 && getCellX(cell) <= width && getCellY(cell) >= 0 && getCellY(cell) <= height;
    }

    boolean isMazeCropped() {
        return grid.width() * scale > width || grid.height() * scale > height;
    }

    void centerOn(int cell) {
        pan(width / 2.0 - getCellX(cell), height / 2.0 - getCellY(cell));
    }

    double toX(double column) {
        return (column - centerColumn) * scale + width / 2.0;
    }

    double toY(double row) {
        return (row - centerRow) * scale + height / 2.0;
    }

    /** The x coordinate of the center of {@code cell}. */
    double getCellX(int cell) {
        return toX(grid.getColumn(cell) + 0.5);
    }

    double getCellY(int cell) {
        return toY(grid.getRow(cell) + 0.5);
    }

    double toColumn(double x) {
        return (x - width / 2.0) / scale + centerColumn;
    }

    double toRow(double y) {
        return (y - height / 2.0) / scale + centerRow;
    }

    private double computeFittingScale(Rectangle region) {
        double horizontal = Math.max(1.0, width - 2 * MARGIN) / region.width;
        double vertical = Math.max(1.0, height - 2 * MARGIN) / region.height;
        return Math.min(MAX_SCALE, Math.min(horizontal, vertical));
    }

    /** The signed distance of {@code coordinate} from the middle third of {@code extent}. */
    private static double computeOvershoot(double coordinate, int extent) {
        return coordinate - Math.max(extent / 3.0, Math.min(2 * extent / 3.0, coordinate));
    }
}
