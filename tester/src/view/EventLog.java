package view;

import game.IntList;
import java.util.stream.IntStream;

/** A sequence of (step, cell) entries in ascending order of step, stored as parallel lists. */
record EventLog(IntList steps, IntList cells) {
    /** The step of an entry that does not exist. */
    static final int NONE = -1;

    EventLog() {
        this(new IntList(), new IntList());
    }

    void add(int step, int cell) {
        steps.add(step);
        cells.add(cell);
    }

    /** The number of entries up to and including {@code step}. */
    int countUpTo(int step) {
        return steps.countAtMost(step);
    }

    /** The step of the nearest entry after {@code step} if {@code forward}, else before it; or {@link #NONE}. */
    int findNearest(int step, boolean forward) {
        int index = forward ? countUpTo(step) : countUpTo(step - 1) - 1;
        return index >= 0 && index < steps.size() ? steps.get(index) : NONE;
    }

    /** The cell of the last entry up to {@code step}. Such an entry must exist. */
    int getCellAt(int step) {
        return cells.get(countUpTo(step) - 1);
    }

    /** The steps of the entries for {@code cell}, up to and including {@code lastStep}. */
    int[] findSteps(int cell, int lastStep) {
        return IntStream.range(0, countUpTo(lastStep)).filter(i -> cells.get(i) == cell).map(steps::get).toArray();
    }
}
