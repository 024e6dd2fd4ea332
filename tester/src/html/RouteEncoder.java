package html;

import java.util.ArrayList;
import java.util.List;

/**
 * Encodes each of a bot's routes against the previous one. A large game reports millions of waypoints, and most repeat
 * a segment of the previous route, forward or reversed.
 */
public final class RouteEncoder {
    /** For each cell, its index in {@link #previous}. Entries of other cells are stale, and fail the comparison. */
    private final int[] indexByCell;
    private int[] previous = {};

    public RouteEncoder(int cellCount) {
        indexByCell = new int[cellCount];
    }

    /**
     * Returns pairs. (length, index) copies from that index of the previous route, backward if length is negative.
     * (0, delta) is one waypoint, as its difference from the waypoint before it.
     */
    public List<Integer> encode(int[] route) {
        List<Integer> pairs = new ArrayList<>();
        for (int index = 0; index < route.length; ) {
            int forward = countMatches(route, index, 1);
            int backward = countMatches(route, index, -1);
            int length = Math.max(forward, backward);
            pairs.addAll(length > 1 ? List.of(forward >= backward ? length : -length, indexByCell[route[index]])
                    : List.of(0, route[index] - (index > 0 ? route[index - 1] : 0)));
            index += Math.max(1, length);
        }
        for (int index = 0; index < route.length; index++) {
            indexByCell[route[index]] = index;
        }
        previous = route;
        return pairs;
    }

    private int countMatches(int[] route, int start, int direction) {
        int end = start;
        for (int source = indexByCell[route[start]]; source >= 0 && source < previous.length
                && end < route.length && previous[source] == route[end]; source += direction) {
            end++;
        }
        return end - start;
    }
}
