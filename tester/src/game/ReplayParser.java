package game;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses the text of a {@link ReplayFile} and re-simulates its moves as a {@link Game}. The saved collapses and result
 * must match the simulated ones.
 */
final class ReplayParser {
    /** The relative tolerance between a saved value and the recomputed one. */
    private static final double TOLERANCE = 1e-9;
    private static final Pattern SCORING_LINE = Pattern.compile("(?m)^\\h*scoring\\h+(expected|real)\\h*$");

    private final Iterator<String> lines;
    private final int version;
    /** Finds the scoring mode ahead of its line, because it affects the collapses of the moves before that line. */
    private final Matcher scoring;
    /** The lookahead line's keyword, which is empty at the end of the file, and its remaining text. */
    private String keyword;
    private String value;
    private int lookaheadLineNumber;
    private int errorLineNumber;
    private Game game;
    /** How the moves so far have ended the game; null if they have not. */
    private Status finalStatus;

    ReplayParser(String text, int version) {
        this.version = version;
        lines = text.lines().iterator();
        scoring = SCORING_LINE.matcher(text);
        advance();
    }

    /** The message of an exception names {@code file}, the line and the cause. */
    GameRecord parse(Path file) throws IOException {
        try {
            // The header has been checked already.
            advance();
            return parseGame();
        } catch (IllegalArgumentException e) {
            String cause = e instanceof NumberFormatException ? "a number is malformed" : e.getMessage();
            throw new IOException(file + ", line " + errorLineNumber + ": " + cause, e);
        }
    }

    private GameRecord parseGame() {
        String botName = version >= 3 ? expectLine("bot") : "";
        long seed = Long.parseLong(expectLine("seed"));
        Parameters parameters = parseParameters();
        Maze maze = parseMaze(parameters);
        require(scoring.find(), "the replay is truncated, or has no line 'scoring real' or 'scoring expected'");
        TestCase testCase = new TestCase(seed, parameters, maze);
        GameRecord record = new GameRecord(testCase, scoring.group(1).equals("expected"), botName);
        game = new Game(testCase, record.isExpected());
        while (keyword.equals("moves")) {
            simulateMoves(expectLine("moves").split("\\s+"), record);
        }
        while (keyword.equals("route")) {
            record.addRoute(GameRecord.Route.parse(maze.getGrid(), expectLine("route").split("\\s+")));
        }
        while (keyword.equals("note")) {
            record.addNote(GameRecord.Note.parse(expectLine("note")));
        }
        record.finish(parseResult(parseOutcome(expectLine("outcome"))));
        expectLine("end");
        errorLineNumber = lookaheadLineNumber;
        require(keyword.isEmpty(), "unexpected text after 'end'");
        return record;
    }

    private Parameters parseParameters() {
        Map<Parameter, Double> values = new EnumMap<>(Parameter.class);
        for (Parameter parameter : Parameter.values()) {
            double number = Double.parseDouble(expectLine(parameter.letter));
            // A map file may be smaller than a generated maze.
            int min = parameter == Parameter.W || parameter == Parameter.H ? 1 : parameter.min;
            boolean inRange = number >= min && number <= parameter.max;
            require(inRange && (number % 1 == 0 || !parameter.isInteger()), parameter.letter + " is out of range");
            values.put(parameter, number);
        }
        return Parameter.override(new Parameters(0, 0, 0, 0, 0, 0, 0), values);
    }

    private Maze parseMaze(Parameters parameters) {
        String[] rows = new String[parameters.height()];
        for (int row = 0; row < rows.length; row++) {
            rows[row] = expectLine("row");
            String error = Maze.findRowError(rows[row], parameters.width());
            require(error == null, error);
        }
        return Maze.of(rows);
    }

    private void simulateMoves(String[] tokens, GameRecord record) {
        String moves = tokens[0];
        require(!moves.isEmpty(), "the line has no moves");
        for (int i = 0; i < moves.length(); i++) {
            int direction = moves.charAt(i) - '0';
            require(direction >= 0 && direction < Grid.DIRECTIONS, "a move is not 0, 1, 2 or 3");
            require(finalStatus == null, "a move follows the end of the game");
            finalStatus = game.step(direction);
            require(finalStatus != Status.INVALID_REPLY, "a move leaves the map");
            int[] collapsedCells =
                    i == moves.length() - 1 ? record.getMaze().getGrid().parseCells(tokens, 1) : Game.NO_CELLS;
            if (!Arrays.equals(collapsedCells, game.getCollapsedCells())) {
                throw createMismatchError("step " + game.getStepCount() + " collapses other cells than the saved ones");
            }
            record.addStep(direction, collapsedCells);
        }
    }

    /** A bot can fail at any step before the end, and exceeding the memory limit can be detected after the end. */
    private Status parseOutcome(String label) {
        Status status = Status.fromLabel(label);
        if (status != Status.OUT_OF_MEMORY && finalStatus != (status.isFailure() ? null : status)) {
            throw createMismatchError("its outcome is '" + status.label + "', but after its " + game.getStepCount()
                    + " moves the player " + (finalStatus == null ? "is still in the maze"
                            : finalStatus == Status.ESCAPED ? "has escaped" : "is crushed"));
        }
        return status;
    }

    private GameResult parseResult(Status status) {
        String detail = GameRecord.toSingleLine(expectLine("detail"));
        expectLine("scoring");
        GameResult simulated = game.createResult(status, detail, 0);
        verifyNumber("score", simulated.score());
        verifyNumber("survival", simulated.survival());
        long botMillis = parseCount("milliseconds");
        long kilobytes = 0;
        if (version >= 2) {
            kilobytes = parseCount("kilobytes");
            // These detect changes that affect no other value, as in a game without collapses.
            verifyText("coins", simulated.coins() + " of " + simulated.totalCoins());
            verifyText("digest", game.getMovesDigest());
        }
        return game.createResult(status, detail, botMillis)
                .withDiagnostics(new BotDiagnostics(game.getMovesDigest(), kilobytes, "", Map.of()));
    }

    private void verifyNumber(String name, double simulated) {
        double saved = Double.parseDouble(expectLine(name));
        if (!(Math.abs(saved - simulated) <= TOLERANCE * simulated)) {
            throw createMismatchError("its " + name + " is " + saved + ", but its moves give " + simulated);
        }
    }

    private void verifyText(String name, String simulated) {
        if (!expectLine(name).replaceAll("\\s+", " ").equals(simulated)) {
            throw createMismatchError("its moves give '" + name + " " + simulated + "'");
        }
    }

    private long parseCount(String name) {
        long count = Long.parseLong(expectLine(name));
        require(count >= 0, name + " is out of range");
        return count;
    }

    /** Consumes the lookahead line, and returns its text after the keyword. */
    private String expectLine(String expectedKeyword) {
        String text = value;
        errorLineNumber = lookaheadLineNumber;
        require(!keyword.isEmpty(), "the replay is truncated");
        require(keyword.equals(expectedKeyword), "expected a line that begins with '" + expectedKeyword + "'");
        advance();
        return text;
    }

    private void advance() {
        String line = "";
        while (line.isEmpty() && lines.hasNext()) {
            line = lines.next().strip();
            lookaheadLineNumber++;
        }
        String[] parts = line.split("\\s+", 2);
        keyword = parts[0];
        value = parts.length > 1 ? parts[1] : "";
    }

    private static IllegalArgumentException createMismatchError(String cause) {
        return new IllegalArgumentException("the replay is corrupt: " + cause);
    }

    static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }
}
