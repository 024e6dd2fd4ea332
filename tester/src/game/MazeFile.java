package game;

import static game.ReplayParser.require;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;

/**
 * A maze read from a map file or from a replay; docs/rules.md gives the map format.
 *
 * @param parameters a replay's; for a map, W, H, R and q as measured on it, and defaults for T, D and p
 * @param seed a replay's, which determines its collapses; empty for a map
 */
public record MazeFile(Maze maze, Parameters parameters, OptionalLong seed) {
    private static final int DEFAULT_DRILL_TIME = 10;
    private static final int DEFAULT_MAX_DEPTH = 3;
    private static final double DEFAULT_COLLAPSE_RATE = 0.02;
    /** Four times the cell count of the largest map. */
    private static final int MAX_MAP_MEGABYTES = 16;

    /** The message of an exception is one line with the file, the line number and the cause. */
    public static MazeFile read(Path file) throws IOException {
        try (InputStream in = ReplayFile.openFile(file, "maze")) {
            if (ReplayFile.peekVersion(in) > 0) {
                GameRecord replay = ReplayFile.read(file, in);
                return new MazeFile(replay.getMaze(), replay.getParameters(), OptionalLong.of(replay.getSeed()));
            }
            String text = new String(in.readNBytes(MAX_MAP_MEGABYTES << 20), StandardCharsets.UTF_8);
            if (in.read() >= 0) {
                throw new IOException(file + " exceeds the limit of " + MAX_MAP_MEGABYTES + " MB for a map");
            }
            return parseMap(text);
        } catch (IllegalArgumentException e) {
            throw new IOException(file + ", " + e.getMessage(), e);
        }
    }

    private static MazeFile parseMap(String text) {
        // A map is ASCII, so invisible format characters and the extra bytes of UTF-16 carry no information.
        Iterator<String> lines = text.replaceAll("^\uFFFD\uFFFD|[\\p{Cf}\0]", "").lines().iterator();
        List<String> rows = new ArrayList<>();
        int lineNumber = 0;
        long startCount = 0;
        while (lines.hasNext()) {
            lineNumber++;
            String row = lines.next().replace('\u00A0', ' ').strip();
            String prefix = "line " + lineNumber + ": ";
            if (row.isEmpty()) {
                continue;
            }
            String error = Maze.findRowError(row, rows.isEmpty() ? row.length() : rows.get(0).length());
            require(error == null, prefix + error);
            require(row.length() <= Parameter.W.max && rows.size() < Parameter.H.max,
                    prefix + "the map exceeds the limit of " + Parameter.W.max + " x " + Parameter.H.max + " cells");
            startCount += row.chars().filter(symbol -> symbol == Maze.START).count();
            require(startCount <= 1, prefix + "a second start '^'; a map has exactly one");
            rows.add(row);
        }
        String prefix = "lines 1 to " + Math.max(1, lineNumber) + ": ";
        require(startCount > 0, prefix + (rows.isEmpty() ? "the map is empty" : "the map has no start '^'"));
        require(rows.size() * rows.get(0).length() > 1, prefix + "the map has only one cell");
        Maze maze = Maze.of(rows.toArray(String[]::new));
        int exitCount = (int) Arrays.stream(maze.getOpenCells()).filter(maze::isExit).count();
        require(exitCount > 0, prefix + "the map has no exit, which is an open cell on its edge");
        // A generated maze has two exits per corridor, and no coin on its start.
        int corridors = Math.min(Parameter.R.max, (exitCount + 1) / 2);
        double coinRate = (double) maze.getCoinCount() / Math.max(1, maze.getOpenCells().length - 1);
        return new MazeFile(maze, new Parameters(maze.getGrid().width(), rows.size(), DEFAULT_DRILL_TIME,
                DEFAULT_MAX_DEPTH, corridors, DEFAULT_COLLAPSE_RATE, coinRate), OptionalLong.empty());
    }
}
