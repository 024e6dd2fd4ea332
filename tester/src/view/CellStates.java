package view;

import game.Maze;
import java.util.Arrays;

/** The state of every cell at one step. A seek in either direction is linear in the number of changes it crosses. */
final class CellStates {
    static final byte ROCK = 0;
    static final byte OPEN = 1;
    /** Greater than 4 * OPEN, so that the sum of four states determines the count of each. */
    static final byte RUBBLE = 5;

    /** Indexed by cell. */
    final byte[] states;

    private final EventLog toggles;
    /** For each applied toggle, the state that it replaced. */
    private byte[] undoLog = {};
    private int appliedCount;

    CellStates(History history) {
        Maze maze = history.record.getMaze();
        toggles = history.toggles;
        states = new byte[maze.getGrid().getSize()];
        for (int cell : maze.getOpenCells()) {
            states[cell] = OPEN;
        }
    }

    void seek(int step) {
        int targetCount = toggles.countUpTo(step);
        if (targetCount > undoLog.length) {
            undoLog = Arrays.copyOf(undoLog, 2 * targetCount);
        }
        for (; appliedCount < targetCount; appliedCount++) {
            int cell = toggles.cells().get(appliedCount);
            undoLog[appliedCount] = states[cell];
            states[cell] = states[cell] == OPEN ? RUBBLE : OPEN;
        }
        while (appliedCount > targetCount) {
            appliedCount--;
            states[toggles.cells().get(appliedCount)] = undoLog[appliedCount];
        }
    }
}
