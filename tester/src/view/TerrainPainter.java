package view;

import game.Grid;
import game.IntList;
import java.util.Arrays;

/** Rasterizes the cells, the path, the holes and the coins. This dominates the frame time. */
final class TerrainPainter {
    /** From this many pixels per cell, the path is narrower than a cell. */
    static final double CLOSE_UP_SCALE = 5;

    /** 2x2 supersampling keeps the apparent width of corridors uniform at any scale. */
    private static final int SAMPLE_COUNT = 4;
    /** A pixel's color, indexed by the sum of its samples' {@link CellStates}. */
    private static final int[] COLORS_BY_SUM = buildColorTable();

    private final History history;
    private final Grid grid;
    private final Camera camera;
    private final CellStates cellStates;
    /** For each column and each row, the top left pixel of the current line segment or sprite. */
    private final int[] lefts;
    private final int[] tops;
    private Raster raster;

    TerrainPainter(History history, Camera camera, CellStates cellStates) {
        this.history = history;
        this.camera = camera;
        this.cellStates = cellStates;
        grid = history.record.getMaze().getGrid();
        lefts = new int[grid.width()];
        tops = new int[grid.height()];
    }

    /** The cell states must be positioned at {@code step}. */
    void paint(Raster target, int step) {
        raster = target;
        paintCells();
        paintPath(step);
        paintHolesAndCoins(step);
    }

    private static int[] buildColorTable() {
        int[] colors = new int[SAMPLE_COUNT * CellStates.RUBBLE + 1];
        for (int open = 0; open <= SAMPLE_COUNT; open++) {
            for (int rubble = 0; open + rubble <= SAMPLE_COUNT; rubble++) {
                int mixedRgb = Palette.blend(
                        Palette.CORRIDOR.getRGB(), Palette.RUBBLE.getRGB(), 255 * rubble / Math.max(1, open + rubble));
                colors[open * CellStates.OPEN + rubble * CellStates.RUBBLE] =
                        Palette.blend(Palette.ROCK.getRGB(), mixedRgb, 255 * (open + rubble) / SAMPLE_COUNT);
            }
        }
        return colors;
    }

    private void paintCells() {
        int left = clamp(Math.round(camera.toX(0)), raster.width);
        int right = clamp(Math.round(camera.toX(grid.width())), raster.width);
        int top = clamp(Math.round(camera.toY(0)), raster.height);
        int bottom = clamp(Math.round(camera.toY(grid.height())), raster.height);
        int[] columns = new int[2 * (right - left)];
        Arrays.setAll(columns, half -> clamp((long) camera.toColumn(left + half / 2.0 + 0.25), grid.width() - 1));
        Arrays.fill(raster.pixels, Palette.BACKGROUND.getRGB());
        int lastUpper = -1;
        int lastLower = -1;
        for (int y = top; y < bottom; y++) {
            int upper = grid.getCell(clamp((long) camera.toRow(y + 0.25), grid.height() - 1), 0);
            int lower = grid.getCell(clamp((long) camera.toRow(y + 0.75), grid.height() - 1), 0);
            int start = y * raster.width + left;
            if (upper == lastUpper && lower == lastLower) {
                System.arraycopy(raster.pixels, start - raster.width, raster.pixels, start, right - left);
            } else {
                paintScanline(start, columns, upper, lower);
            }
            lastUpper = upper;
            lastLower = lower;
        }
    }

    /** {@code upper} and {@code lower} are the first cells of the rows that the scanline samples. */
    private void paintScanline(int start, int[] columns, int upper, int lower) {
        byte[] states = cellStates.states;
        int[] pixels = raster.pixels;
        for (int x = 0; x < columns.length / 2; x++) {
            int a = columns[2 * x];
            int b = columns[2 * x + 1];
            pixels[start + x] =
                    COLORS_BY_SUM[states[upper + a] + states[upper + b] + states[lower + a] + states[lower + b]];
        }
    }

    private void paintPath(int step) {
        double scale = camera.getScale();
        int lineWidth = (int) Math.max(1, Math.round(scale < CLOSE_UP_SCALE ? scale : scale * 0.4));
        // With cells at most two pixels apart, two pixels per step leave no gaps and are several times faster.
        boolean isHairline = lineWidth == 1;
        computeCorners(lineWidth);
        IntList cells = history.path.cells();
        int row = grid.getRow(cells.get(0));
        int column = grid.getColumn(cells.get(0));
        int i = 1;
        for (int shade = 1, shadeCount = Palette.PATH_SHADES.length; shade <= shadeCount; shade++) {
            int rgb = Palette.PATH_SHADES[shade - 1];
            for (int end = history.path.countUpTo((int) ((long) step * shade / shadeCount)); i < end; i++) {
                int x = lefts[column];
                int y = tops[row];
                // Consecutive cells are adjacent, so the row and column are updated without a division.
                int cellDelta = cells.get(i) - cells.get(i - 1);
                int columnDelta = Math.abs(cellDelta) == 1 ? cellDelta : 0;
                column += columnDelta;
                row += Integer.signum(cellDelta - columnDelta);
                if (isHairline) {
                    raster.setPixel((x + lefts[column]) / 2, (y + tops[row]) / 2, rgb);
                    raster.setPixel(lefts[column], tops[row], rgb);
                } else {
                    raster.fillRect(Math.min(x, lefts[column]), Math.min(y, tops[row]),
                            Math.max(x, lefts[column]) + lineWidth, Math.max(y, tops[row]) + lineWidth, rgb);
                }
            }
        }
    }

    private void paintHolesAndCoins(int step) {
        double scale = camera.getScale();
        // At a small scale, a marker must cover several cells to be visible.
        double size = Math.max(scale * 0.85, Math.min(7, 3 * scale));
        Sprite hole = new Sprite(Marker.DRILLED, size, raster);
        computeCorners(hole.side);
        EventLog holes = history.getLog(EventType.HOLE);
        for (int i = 0, count = holes.countUpTo(step); i < count; i++) {
            blit(hole, holes.cells().get(i));
        }
        Sprite present = new Sprite(Marker.COIN, size, raster);
        Sprite collected = new Sprite(Marker.COLLECTED_COIN, size, raster);
        Sprite buried = new Sprite(Marker.BURIED_COIN, size, raster);
        for (int coin = 0; coin < history.coinCells.length; coin++) {
            Sprite sprite = switch (history.getCoinState(coin, step)) {
                case PRESENT -> present;
                case COLLECTED -> collected;
                case BURIED -> buried;
            };
            blit(sprite, history.coinCells[coin]);
        }
    }

    private void blit(Sprite sprite, int cell) {
        sprite.blit(lefts[grid.getColumn(cell)], tops[grid.getRow(cell)]);
    }

    /** Centers a square of {@code side} pixels on each cell. */
    private void computeCorners(int side) {
        Arrays.setAll(lefts, column -> (int) Math.round(camera.toX(column + 0.5) - side / 2.0));
        Arrays.setAll(tops, row -> (int) Math.round(camera.toY(row + 0.5) - side / 2.0));
    }

    private static int clamp(long value, int max) {
        return (int) Math.max(0, Math.min(max, value));
    }
}
