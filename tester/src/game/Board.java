package game;

/** The mutable state of a maze, with the deterministic rules: moving, drilling and applying a collapse. */
public final class Board {
    /** The result of a move. */
    public enum Effect { WALKED, COLLECTED_COIN, DRILLED, OPENED_CELL, OFF_MAP }

    private static final int UNKNOWN = -1;

    private final Maze maze;
    private final Grid grid;
    private final Parameters parameters;
    private final byte[] open;
    private final boolean[] hasCoin;
    private final short[] drillProgress;
    private final int[] openInRow;
    private final CollapseBfs bfs;
    private int openCount;
    private int position;
    private int coins;
    private boolean escaped;
    /** The number of (center, depth) pairs whose collapse reaches the player; cached between changes. */
    private int threatCount = UNKNOWN;

    public Board(Maze maze, Parameters parameters) {
        this.maze = maze;
        this.parameters = parameters;
        grid = maze.getGrid();
        open = new byte[grid.getSize()];
        hasCoin = new boolean[grid.getSize()];
        drillProgress = new short[grid.getSize()];
        openInRow = new int[grid.height()];
        bfs = new CollapseBfs(grid, open, parameters.maxDepth());
        position = maze.getStart();
        for (int cell : maze.getOpenCells()) {
            setOpen(cell, true);
            hasCoin[cell] = maze.getSymbol(cell) == Maze.COIN;
        }
    }

    public int getPosition() {
        return position;
    }

    /** The number of coins collected so far. */
    public int getCoinCount() {
        return coins;
    }

    public int getOpenCount() {
        return openCount;
    }

    public boolean isOpen(int cell) {
        return open[cell] != 0;
    }

    /** The drilling steps applied to {@code cell} since it last opened. */
    public int getDrillProgress(int cell) {
        return drillProgress[cell];
    }

    public boolean hasEscaped() {
        return escaped;
    }

    /** Walks in a direction, or drills if the cell there is blocked. */
    public Effect move(int direction) {
        int target = grid.getNeighbor(position, direction);
        if (isOpen(target)) {
            return walkTo(target);
        }
        if (!grid.contains(grid.getRow(target), grid.getColumn(target))) {
            return Effect.OFF_MAP;
        }
        if (++drillProgress[target] < parameters.drillTime()) {
            return Effect.DRILLED;
        }
        drillProgress[target] = 0;
        setOpen(target, true);
        return Effect.OPENED_CELL;
    }

    /** Blocks {@code cells}, which must be open, and removes their coins. */
    public void collapseCells(int[] cells) {
        for (int cell : cells) {
            setOpen(cell, false);
            hasCoin[cell] = false;
        }
    }

    /** The exact probability that one step's collapse crushes the player at the current position. */
    public double computeHazard() {
        if (threatCount == UNKNOWN) {
            bfs.close(position, parameters.maxDepth());
            threatCount = bfs.reopen(parameters.maxDepth());
        }
        return parameters.collapseRate() * threatCount / ((parameters.maxDepth() + 1.0) * openCount);
    }

    /** The cells that a collapse would block, in order of distance from {@code center}. */
    int[] findCollapseCells(int center, int depth) {
        bfs.close(center, depth);
        bfs.reopen(depth);
        return bfs.getCells();
    }

    /** The open cell that has {@code rank} open cells before it in row-major order. */
    int selectOpenCell(int rank) {
        int row = 0;
        while (rank >= openInRow[row]) {
            rank -= openInRow[row++];
        }
        int cell = grid.getCell(row, 0);
        while (!isOpen(cell) || rank-- > 0) {
            cell++;
        }
        return cell;
    }

    private Effect walkTo(int target) {
        position = target;
        threatCount = UNKNOWN;
        escaped = maze.isExit(target);
        if (!hasCoin[target]) {
            return Effect.WALKED;
        }
        hasCoin[target] = false;
        coins++;
        return Effect.COLLECTED_COIN;
    }

    private void setOpen(int cell, boolean isOpen) {
        int delta = isOpen ? 1 : -1;
        open[cell] = (byte) (isOpen ? 1 : 0);
        openCount += delta;
        openInRow[grid.getRow(cell)] += delta;
        threatCount = UNKNOWN;
    }
}
