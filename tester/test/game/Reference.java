package game;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.function.IntPredicate;

/** Naive reference implementations of the collapse search and the hazard. */
final class Reference {
    private Reference() {}

    /** The distance through open cells from {@code center} to each cell within {@code depth}. */
    static Map<Integer, Integer> computeDistances(Grid grid, IntPredicate open, int center, int depth) {
        Map<Integer, Integer> distances = new HashMap<>(Map.of(center, 0));
        Queue<Integer> queue = new ArrayDeque<>(distances.keySet());
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            for (int[] step : new int[][] {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}) {
                int row = grid.getRow(cell) + step[0];
                int column = grid.getColumn(cell) + step[1];
                int next = grid.getCell(row, column);
                if (grid.contains(row, column) && open.test(next) && distances.get(cell) < depth
                        && distances.putIfAbsent(next, distances.get(cell) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return distances;
    }

    /** Enumerates every possible collapse, and counts those that reach the player. */
    static double computeHazard(Grid grid, Board board, Parameters parameters) {
        int collapseCount = 0;
        int fatalCount = 0;
        for (int center = 0; center < grid.getSize(); center++) {
            for (int depth = 0; board.isOpen(center) && depth <= parameters.maxDepth(); depth++) {
                collapseCount++;
                fatalCount += computeDistances(grid, board::isOpen, center, depth)
                        .containsKey(board.getPosition()) ? 1 : 0;
            }
        }
        return parameters.collapseRate() * fatalCount / collapseCount;
    }
}
