package game;

/**
 * Maps (row, column) to row-major cell indices. The grid is padded with sentinel cells, so that a search can step to
 * any neighbor without a bounds check.
 */
public record Grid(int width, int height) {
    /** The directions, numbered as in the bot's replies. */
    public static final int NORTH = 0;
    public static final int EAST = 1;
    public static final int SOUTH = 2;
    public static final int WEST = 3;
    public static final int DIRECTIONS = 4;

    /** The length of an array with an entry for every cell, including the padding. */
    public int getSize() {
        return (height + 2) * getStride();
    }

    /** The index difference between a cell and the one below it. */
    public int getStride() {
        return width + 1;
    }

    public int getCell(int row, int column) {
        return (row + 1) * getStride() + column;
    }

    public int getRow(int cell) {
        return cell / getStride() - 1;
    }

    public int getColumn(int cell) {
        return cell % getStride();
    }

    public boolean contains(int row, int column) {
        return row >= 0 && row < height && column >= 0 && column < width;
    }

    /**
     * Parses (row, column) pairs, from {@code tokens[first]} on.
     *
     * @throws IllegalArgumentException if they are not pairs of numbers on the map
     */
    int[] parseCells(String[] tokens, int first) {
        if ((tokens.length - first) % 2 != 0) {
            throw new IllegalArgumentException("a row has no column");
        }
        int[] cells = new int[(tokens.length - first) / 2];
        for (int i = 0; i < cells.length; i++) {
            int row = Integer.parseInt(tokens[first + 2 * i]);
            int column = Integer.parseInt(tokens[first + 2 * i + 1]);
            if (!contains(row, column)) {
                throw new IllegalArgumentException("row " + row + ", column " + column + " is outside the map");
            }
            cells[i] = getCell(row, column);
        }
        return cells;
    }

    /** A direction in which {@code cell} has no neighbor on the map, or -1 if it is not on the edge. */
    public int findOutwardDirection(int cell) {
        int row = getRow(cell);
        int column = getColumn(cell);
        return column == 0 ? WEST : column == width - 1 ? EAST : row == 0 ? NORTH : row == height - 1 ? SOUTH : -1;
    }

    /** The adjacent cell in {@code direction}, which may be padding. */
    public int getNeighbor(int cell, int direction) {
        int offset = direction % 2 == 0 ? -getStride() : 1;
        return direction < 2 ? cell + offset : cell - offset;
    }
}
