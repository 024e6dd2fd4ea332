package game;

import java.io.BufferedInputStream;
import java.io.BufferedWriter;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A {@link GameRecord} as text; docs/visualizer.md gives the format. It contains the maze, so it is independent of
 * the generator. Reading re-simulates the game, so a change to a {@link Game}'s random numbers or rules needs a new
 * version, with the old rules kept for the old versions.
 */
public final class ReplayFile {
    private static final int VERSION = 3;
    private static final String HEADER = "collapsing-maze replay ";
    /** Allows for a byte-order mark and blank lines before the header. */
    private static final Pattern HEADER_PATTERN = Pattern.compile("\\W{0,32}" + HEADER + "(\\d{1,9})");
    private static final int HEAD_BYTES = 64;
    /** More than the longest game and all the routes and notes that a record keeps. */
    private static final int MAX_BYTES = 512 << 20;

    private ReplayFile() {}

    /** Writes a finished game. */
    public static void write(GameRecord record, OutputStream stream) throws IOException {
        GameResult result = record.getResult();
        Grid grid = record.getMaze().getGrid();
        Writer out = new BufferedWriter(new OutputStreamWriter(stream, StandardCharsets.UTF_8));
        out.write(HEADER + VERSION + "\nbot " + record.getBotName() + "\nseed " + record.getSeed() + "\n");
        for (Parameter parameter : Parameter.values()) {
            out.write(parameter.letter + " " + parameter.format(parameter.getValue(record.getParameters())) + "\n");
        }
        for (int row = 0; row < grid.height(); row++) {
            out.write("row " + new String(record.getMaze().getRow(row), StandardCharsets.US_ASCII) + "\n");
        }
        writeSteps(record, out);
        for (GameRecord.Route route : record.getRoutes()) {
            out.write("route " + route.step() + formatCells(grid, route.waypoints()) + "\n");
        }
        for (GameRecord.Note note : record.getNotes()) {
            out.write("note " + note.step() + " " + note.text() + "\n");
        }
        out.write("outcome " + result.status().label + "\ndetail " + GameRecord.toSingleLine(result.detail())
                + "\nscoring " + (result.expected() ? "expected" : "real") + "\nscore " + result.score()
                + "\nsurvival " + result.survival() + "\nmilliseconds " + result.botMillis()
                + "\nkilobytes " + result.diagnostics().peakKilobytes()
                + "\ncoins " + result.coins() + " of " + result.totalCoins()
                + "\ndigest " + result.diagnostics().movesDigest() + "\nend\n");
        out.flush();
    }

    /**
     * Reads a replay of this or any earlier version.
     *
     * @throws IOException with a one-line cause, unless the file is a complete game whose moves yield its result
     */
    public static GameRecord read(Path file) throws IOException {
        try (InputStream in = openFile(file, "replay")) {
            return read(file, in);
        }
    }

    /** {@code in} is from {@link #openFile}. The file is not reopened, since it may be a pipe. */
    static GameRecord read(Path file, InputStream in) throws IOException {
        int version = peekVersion(in);
        if (version == 0 || Files.size(file) > MAX_BYTES) {
            throw new IOException(file + " is not a replay; -saveReplay DIR writes one");
        } else if (version > VERSION) {
            throw new IOException(file + " is a replay of version " + version + ", which needs a newer tester");
        }
        return new ReplayParser(new String(in.readNBytes(MAX_BYTES), StandardCharsets.UTF_8), version).parse(file);
    }

    /** {@code fileType} names the file in the error message. */
    static InputStream openFile(Path file, String fileType) throws IOException {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new IOException(fileType + " file '" + file + "' does not exist or is a directory");
        }
        // Unlike Files.newInputStream, this supports available() on a pipe.
        return new BufferedInputStream(new FileInputStream(file.toFile()));
    }

    /** The version in the header, without consuming it; 0 if there is no header. */
    static int peekVersion(InputStream in) throws IOException {
        in.mark(HEAD_BYTES);
        Matcher header = HEADER_PATTERN.matcher(new String(in.readNBytes(HEAD_BYTES), StandardCharsets.UTF_8));
        in.reset();
        return header.lookingAt() ? Integer.parseInt(header.group(1)) : 0;
    }

    /** Each line holds the moves up to a collapse, and then its cells. */
    private static void writeSteps(GameRecord record, Writer out) throws IOException {
        StringBuilder moves = new StringBuilder();
        for (int step = 1; step <= record.getStepCount(); step++) {
            moves.append(record.getDirection(step));
            int[] cells = record.getCollapsedCells(step);
            if (cells.length > 0 || step == record.getStepCount()) {
                out.write("moves " + moves + formatCells(record.getMaze().getGrid(), cells) + "\n");
                moves.setLength(0);
            }
        }
    }

    private static StringBuilder formatCells(Grid grid, int[] cells) {
        StringBuilder text = new StringBuilder();
        for (int cell : cells) {
            text.append(' ').append(grid.getRow(cell)).append(' ').append(grid.getColumn(cell));
        }
        return text;
    }
}
