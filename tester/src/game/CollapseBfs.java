package game;

/**
 * The breadth-first search by which a collapse spreads through open cells. It dominates the cost of the rules, so it
 * does not allocate, and its inner loop has no data-dependent branch except the exit.
 */
final class CollapseBfs {
    /** A queue entry holds a cell in its low bits, and the cell's distance from the center above them. */
    private static final int CELL_BITS = 23;
    private static final int CELL_MASK = (1 << CELL_BITS) - 1;

    private final byte[] open;
    private final int stride;
    private final int[] queue;
    private int size;

    /** {@code open} has 1 for an open cell and 0 for any other; the caller may modify it between searches. */
    CollapseBfs(Grid grid, byte[] open, int maxDepth) {
        this.open = open;
        stride = grid.getStride();
        // The cells within maxDepth steps, and one slot for the unconditional store in visit.
        queue = new int[2 * maxDepth * (maxDepth + 1) + 2];
    }

    /** Closes every open cell within {@code depth} steps of the open cell {@code center}. */
    void close(int center, int depth) {
        int tail = visit(center, 0);
        for (int head = 0; head < tail && queue[head] >> CELL_BITS < depth; head++) {
            int entry = queue[head] + (1 << CELL_BITS);
            tail = visit(entry - stride, tail);
            tail = visit(entry + 1, tail);
            tail = visit(entry + stride, tail);
            tail = visit(entry - 1, tail);
        }
        size = tail;
    }

    /** Undoes the last {@link #close}, and returns the sum of {@code depth + 1 - distance} over its cells. */
    int reopen(int depth) {
        int weight = size * (depth + 1);
        for (int i = 0; i < size; i++) {
            open[queue[i] & CELL_MASK] = 1;
            weight -= queue[i] >> CELL_BITS;
        }
        return weight;
    }

    /** The cells of the last {@link #close}, nearest first. */
    int[] getCells() {
        int[] cells = new int[size];
        for (int i = 0; i < size; i++) {
            cells[i] = queue[i] & CELL_MASK;
        }
        return cells;
    }

    /** Closes the entry's cell, enqueues it if it was open, and returns the new tail. */
    private int visit(int entry, int tail) {
        int wasOpen = open[entry & CELL_MASK];
        open[entry & CELL_MASK] = 0;
        queue[tail] = entry;
        return tail + wasOpen;
    }
}
