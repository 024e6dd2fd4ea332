package view;

import game.GameRecord;
import game.GameRecord.Route;
import game.Grid;
import java.util.Arrays;
import java.util.Objects;

/**
 * The remainder of a bot's reported route. It contains the waypoints, and the cells between two waypoints in the same
 * row or column; between other waypoints the bot's path is unknown. Seeking forward is incremental.
 */
final class Plan {
    private static final Route NO_ROUTE = new Route(0, new int[0]);

    private final GameRecord record;
    private final Grid grid;
    private final EventLog path;
    /** For each cell, the number of remaining segments that contain it, excluding the current segment. */
    private final int[] segmentCounts;
    private Route route = NO_ROUTE;
    /** The next entry of the path to match against the route, and the number of waypoints matched so far. */
    private int pathIndex;
    private int reachedCount;
    private int player;

    Plan(GameRecord record, EventLog path) {
        this.record = record;
        this.path = path;
        grid = record.getMaze().getGrid();
        segmentCounts = new int[grid.getSize()];
    }

    /** Selects the last route reported by step {@code reportedBy}, less the waypoints reached by {@code step}. */
    void seek(int reportedBy, int step) {
        Route latest = Objects.requireNonNullElse(record.getRouteAt(reportedBy), NO_ROUTE);
        int end = path.countUpTo(step);
        if (latest != route || end < pathIndex) {
            addRemainingSegments(-1);
            route = latest;
            pathIndex = path.countUpTo(route.step()) - 1;
            reachedCount = 0;
            addRemainingSegments(1);
        }
        int[] waypoints = route.waypoints();
        for (; pathIndex < end && reachedCount < waypoints.length; pathIndex++) {
            while (reachedCount < waypoints.length && waypoints[reachedCount] == path.cells().get(pathIndex)) {
                addSegment(++reachedCount, -1);
            }
        }
        player = path.getCellAt(step);
    }

    int[] getRemainingWaypoints() {
        return Arrays.copyOfRange(route.waypoints(), reachedCount, route.waypoints().length);
    }

    int countRemainingWaypoints() {
        return route.waypoints().length - reachedCount;
    }

    boolean contains(int cell) {
        if (countRemainingWaypoints() == 0) {
            return false;
        }
        int next = route.waypoints()[reachedCount];
        int stride = computeStride(next, player);
        boolean isBetween = (long) (cell - next) * (cell - player) <= 0 && cell != player;
        return isBetween && (cell - next) % stride == 0 || segmentCounts[cell] > 0;
    }

    private void addRemainingSegments(int delta) {
        for (int waypoint = reachedCount + 1; waypoint < route.waypoints().length; waypoint++) {
            addSegment(waypoint, delta);
        }
    }

    /** Adds {@code delta} to the cells of the segment that ends at {@code waypoint}, excluding its first cell. */
    private void addSegment(int waypoint, int delta) {
        if (waypoint < route.waypoints().length) {
            int from = route.waypoints()[waypoint - 1];
            int to = route.waypoints()[waypoint];
            for (int cell = to, stride = computeStride(to, from); cell != from; cell += stride) {
                segmentCounts[cell] += delta;
            }
        }
    }

    /** The index offset of one step towards {@code to} in a shared row or column; otherwise {@code to - from}. */
    private int computeStride(int from, int to) {
        int rows = Math.abs(grid.getRow(to) - grid.getRow(from));
        int columns = Math.abs(grid.getColumn(to) - grid.getColumn(from));
        return from == to ? 1 : rows == 0 || columns == 0 ? (to - from) / (rows + columns) : to - from;
    }
}
