package game;

import java.util.Arrays;

/** A growable list of unboxed ints. */
public final class IntList {
    private int[] values = new int[16];
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return values[index];
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    /** The number of values that are at most {@code limit}, by binary search. The list must be sorted. */
    public int countAtMost(int limit) {
        int low = 0;
        for (int high = size; low < high; ) {
            int middle = (low + high) >>> 1;
            if (values[middle] <= limit) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
