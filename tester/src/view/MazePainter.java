package view;

import game.Grid;
import game.Status;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.geom.Arc2D;
import java.awt.image.BufferedImage;

/** Draws one game's maze at one step, through a camera. */
final class MazePainter {
    /** More simultaneous collapse highlights than this would be unreadable. */
    private static final int MAX_FLASHES = 12;
    /** The minimum size of the player and exit markers. */
    private static final double MIN_MARKER_PIXELS = 15;

    private final History history;
    private final Grid grid;
    private final Camera camera;
    private final CellStates cellStates;
    private final Plan plan;
    private final TerrainPainter terrain;
    private Raster raster;

    MazePainter(History history, Camera camera) {
        this.history = history;
        this.camera = camera;
        grid = history.record.getMaze().getGrid();
        cellStates = new CellStates(history);
        plan = new Plan(history.record, history.path);
        terrain = new TerrainPainter(history, camera, cellStates);
    }

    /** Outlines the cell under {@code pointer}, a point of the viewport, unless that is null. */
    void paint(Graphics2D g, FrameState frame, Point pointer) {
        if (raster == null || raster.width != camera.getWidth() || raster.height != camera.getHeight()) {
            raster = new Raster(camera.getWidth(), camera.getHeight(), BufferedImage.TYPE_INT_RGB);
        }
        seek(frame.step());
        terrain.paint(raster, frame.step());
        if (frame.showPlan() && history.getOutcome(frame.step()) != Status.ESCAPED) {
            paintPlan(frame.step());
        }
        Graphics2D overlay = TextStyle.enableAntialiasing(raster.image.createGraphics());
        paintFlashes(overlay, frame);
        paintExitsAndPlayer(overlay, frame.step());
        if (pointer != null && findCell(pointer) >= 0) {
            outlineCell(overlay, findCell(pointer));
        }
        overlay.dispose();
        g.drawImage(raster.image, 0, 0, null);
    }

    /** Describes the cell under a point of the viewport; null if the point is outside the maze. */
    CellHistory describeCell(Point point, int step) {
        seek(step);
        return findCell(point) < 0 ? null : CellHistory.of(history, cellStates, plan, findCell(point), step);
    }

    private void seek(int step) {
        cellStates.seek(step);
        plan.seek(step, step);
    }

    /** Returns -1 if {@code point} is outside the maze. */
    private int findCell(Point point) {
        int row = (int) Math.floor(camera.toRow(point.y + 0.5));
        int column = (int) Math.floor(camera.toColumn(point.x + 0.5));
        return grid.contains(row, column) ? grid.getCell(row, column) : -1;
    }

    private void paintPlan(int step) {
        int from = history.getPosition(step);
        for (int to : plan.getRemainingWaypoints()) {
            raster.drawLine(camera.getCellX(from), camera.getCellY(from), camera.getCellX(to), camera.getCellY(to),
                    isCloseUp() ? 2 : 1, Palette.ROUTE.getRGB());
            from = to;
        }
    }

    private void paintFlashes(Graphics2D g, FrameState frame) {
        int end = history.collapses.countUpTo(frame.step());
        int first = Math.max(end - MAX_FLASHES, history.collapses.countUpTo(frame.step() - frame.flashSteps()));
        double side = Math.max(1.5, camera.getScale());
        for (int i = first; i < end; i++) {
            int step = history.collapses.steps().get(i);
            double age = (double) (frame.step() - step) / frame.flashSteps();
            g.setColor(Palette.withOpacity(Palette.FLASH, 1 - age));
            for (int cell : history.record.getCollapsedCells(step)) {
                g.fill(Marker.createRectangle(camera.getCellX(cell), camera.getCellY(cell), side, side));
            }
            double x = camera.getCellX(history.collapses.cells().get(i));
            double y = camera.getCellY(history.collapses.cells().get(i));
            double radius = side + 10 + 14 * age;
            boolean hitsPlan = history.getLog(EventType.PLAN_HIT).findNearest(step - 1, true) == step;
            g.setStroke(new BasicStroke(hitsPlan ? 3 : 1.5f));
            g.draw(hitsPlan ? Marker.createDiamond(x, y, 1.6 * radius) : Marker.createCircle(x, y, radius));
        }
    }

    private void paintExitsAndPlayer(Graphics2D g, int step) {
        double size = Math.max(MIN_MARKER_PIXELS, camera.getScale() * 0.9);
        // An arrow must fit in the margin around the maze.
        double arrowSize = Math.min(size * 0.85, Camera.MARGIN * 0.7);
        for (int exit : history.exits) {
            Graphics2D rotated = (Graphics2D) g.create();
            rotated.translate(camera.getCellX(exit), camera.getCellY(exit));
            rotated.rotate((grid.findOutwardDirection(exit) - Grid.EAST) * Math.PI / 2);
            Marker.EXIT.paint(rotated, camera.getScale() / 2 + arrowSize * 0.9, 0, arrowSize);
            rotated.dispose();
        }
        double x = camera.getCellX(history.getPosition(step));
        double y = camera.getCellY(history.getPosition(step));
        (history.getOutcome(step) == Status.CRUSHED ? Marker.CRUSHED_PLAYER : Marker.PLAYER).paint(g, x, y, size);
        if (history.isDrilling(step) && history.getOutcome(step) == null) {
            paintDrillProgress(g, step, x, y, size * 0.7);
        }
    }

    /** Draws a progress ring around the player at (x, y), and outlines the target cell. */
    private void paintDrillProgress(Graphics2D g, int step, double x, double y, double radius) {
        double fraction = (double) history.getCompletedDrillSteps(step) / history.record.getParameters().drillTime();
        Arc2D ring = new Arc2D.Double();
        ring.setArcByCenter(x, y, radius, 90, -360 * fraction, Arc2D.OPEN);
        g.setColor(Palette.DRILLED);
        g.setStroke(new BasicStroke(2.5f));
        g.draw(ring);
        if (isCloseUp()) {
            outlineCell(g, history.drillSteps.getCellAt(step));
        }
    }

    private boolean isCloseUp() {
        return camera.getScale() >= TerrainPainter.CLOSE_UP_SCALE;
    }

    private void outlineCell(Graphics2D g, int cell) {
        double side = Math.max(TerrainPainter.CLOSE_UP_SCALE, camera.getScale());
        g.setColor(Palette.TEXT);
        g.setStroke(new BasicStroke(1.2f));
        g.draw(Marker.createRectangle(camera.getCellX(cell), camera.getCellY(cell), side, side));
    }
}
