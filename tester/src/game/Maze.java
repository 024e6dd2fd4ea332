package game;

import java.util.Arrays;

/** The immutable initial state of a maze. */
public final class Maze {
    /** The map's characters. */
    public static final byte ROCK = '#';
    public static final byte OPEN = '.';
    public static final byte COIN = '*';
    public static final byte START = '^';

    private final Grid grid;
    private final byte[] symbols;
    private final int[] openCells;
    private final int start;
    private final int coins;

    /** Takes ownership of {@code symbols}, which has a map character for each cell and rock in the padding. */
    Maze(Grid grid, byte[] symbols) {
        this.grid = grid;
        this.symbols = symbols;
        IntList open = new IntList();
        int startCell = -1;
        int coinCount = 0;
        for (int cell = 0; cell < symbols.length; cell++) {
            if (symbols[cell] != ROCK) {
                open.add(cell);
                startCell = symbols[cell] == START ? cell : startCell;
                coinCount += symbols[cell] == COIN ? 1 : 0;
            }
        }
        openCells = open.toArray();
        start = startCell;
        coins = coinCount;
    }

    /** Builds a maze from rows that {@link #findRowError} accepts. Throws if none of them has a start. */
    public static Maze of(String... rows) {
        Grid grid = new Grid(rows[0].length(), rows.length);
        byte[] symbols = createRockSymbols(grid);
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < grid.width(); column++) {
                symbols[grid.getCell(row, column)] = (byte) rows[row].charAt(column);
            }
        }
        Maze maze = new Maze(grid, symbols);
        if (maze.start < 0) {
            throw new IllegalArgumentException("the map has no start '^'");
        }
        return maze;
    }

    /** Why {@code row} is not a row of a map that is {@code width} cells wide; null if it is one. */
    static String findRowError(String row, int width) {
        for (int index = 0; index < row.length(); index++) {
            int character = row.codePointAt(index);
            if ("#.*^".indexOf(character) < 0) {
                String name = character >= ' ' && character <= '~' ? "'" + (char) character + "'"
                        : String.format("U+%04X", character);
                return "character " + (index + 1) + " is " + name + "; a map has only rows of # . * and ^";
            }
        }
        return row.length() == width ? null : "the row has " + row.length() + " cells, expected " + width;
    }

    static byte[] createRockSymbols(Grid grid) {
        byte[] symbols = new byte[grid.getSize()];
        Arrays.fill(symbols, ROCK);
        return symbols;
    }

    public Grid getGrid() {
        return grid;
    }

    public int getStart() {
        return start;
    }

    public int getCoinCount() {
        return coins;
    }

    public byte getSymbol(int cell) {
        return symbols[cell];
    }

    /** Whether moving onto a cell ends the game, even after it has collapsed and been drilled. */
    public boolean isExit(int cell) {
        return symbols[cell] != ROCK && grid.findOutwardDirection(cell) >= 0;
    }

    /** A row of the map in ASCII. */
    public byte[] getRow(int row) {
        return Arrays.copyOfRange(symbols, grid.getCell(row, 0), grid.getCell(row, grid.width()));
    }

    public int[] getOpenCells() {
        return openCells.clone();
    }
}
