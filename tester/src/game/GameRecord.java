package game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * The complete log of a game, from which the views and the replay file are derived. It is append-only and thread-safe,
 * so it may be read while the game is running.
 */
public final class GameRecord {
    /** Bounds the memory: routes are dropped once their total number of waypoints exceeds this. */
    private static final int MAX_WAYPOINTS = 20_000_000;
    /** Beyond this count, notes are dropped and the last one is replaced by a truncation notice. */
    private static final int MAX_NOTES = 100_000;
    private static final Pattern CONTROL_CHARACTERS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");

    /** The cells that a bot planned to visit, as it reported them after {@code step} moves. */
    public record Route(int step, int[] waypoints) {
        /**
         * Parses the tokens {@code STEP r1 c1 r2 c2 …}.
         *
         * @throws IllegalArgumentException if they are malformed
         */
        public static Route parse(Grid grid, String[] tokens) {
            return new Route(Math.max(0, Integer.parseInt(tokens[0])), grid.parseCells(tokens, 1));
        }
    }

    /** A message from a bot after {@code step} moves: one line of plain text, of a bounded length. */
    public record Note(int step, String text) {
        private static final int MAX_CHARACTERS = 300;

        /** Throws an {@link IllegalArgumentException} for a negative step or a blank text. */
        public Note {
            text = toSingleLine(text);
            if (step < 0 || text.isEmpty()) {
                throw new IllegalArgumentException("a note needs a step >= 0 and a non-empty text");
            }
            if (text.codePointCount(0, text.length()) > MAX_CHARACTERS) {
                text = text.substring(0, text.offsetByCodePoints(0, MAX_CHARACTERS - 1)) + "…";
            }
        }

        /**
         * Parses {@code STEP text}.
         *
         * @throws IllegalArgumentException if it is malformed
         */
        public static Note parse(String line) {
            String[] parts = line.strip().split("\\s", 2);
            return new Note(Integer.parseInt(parts[0]), parts.length > 1 ? parts[1] : "");
        }
    }

    private final TestCase testCase;
    private final boolean expected;
    private final String botName;
    private final Map<Integer, int[]> collapses = new HashMap<>();
    private final TreeMap<Integer, Route> routes = new TreeMap<>();
    private final List<Note> notes = new ArrayList<>();
    private final IntList moves = new IntList();
    private long waypointCount;
    private GameResult result;

    /** {@code expected} is as for a {@link Game}. {@code botName} is empty if unknown. */
    public GameRecord(TestCase testCase, boolean expected, String botName) {
        this.testCase = testCase;
        this.expected = expected;
        this.botName = toSingleLine(botName);
    }

    static String toSingleLine(String text) {
        return CONTROL_CHARACTERS.matcher(text).replaceAll(" ").strip();
    }

    public String getBotName() {
        return botName;
    }

    public long getSeed() {
        return testCase.getSeed();
    }

    public Parameters getParameters() {
        return testCase.getParameters();
    }

    public Maze getMaze() {
        return testCase.getMaze();
    }

    public boolean isExpected() {
        return expected;
    }

    /** The score of one coin for a player who escapes. */
    public double getCoinValue() {
        return testCase.computeScore(1);
    }

    public synchronized void addStep(int direction, int[] collapsedCells) {
        moves.add(direction);
        if (collapsedCells.length > 0) {
            collapses.put(moves.size(), collapsedCells);
        }
    }

    public synchronized void addRoute(Route route) {
        waypointCount += route.waypoints().length + 1;
        if (waypointCount <= MAX_WAYPOINTS) {
            routes.put(route.step(), route);
        }
    }

    public synchronized void addNote(Note note) {
        if (notes.size() < MAX_NOTES) {
            notes.add(note);
        } else {
            notes.set(MAX_NOTES - 1, new Note(notes.get(MAX_NOTES - 1).step(), "[tester] Later notes are not kept."));
        }
    }

    public synchronized void finish(GameResult finalResult) {
        result = finalResult;
    }

    public synchronized int getStepCount() {
        return moves.size();
    }

    /** The move of a step. Steps are numbered from 1. */
    public synchronized int getDirection(int step) {
        return moves.get(step - 1);
    }

    /** The cells that collapsed in {@code step}, the center first. */
    public synchronized int[] getCollapsedCells(int step) {
        return collapses.getOrDefault(step, Game.NO_CELLS);
    }

    /** The last route reported up to {@code step}, or null. */
    public synchronized Route getRouteAt(int step) {
        Map.Entry<Integer, Route> entry = routes.floorEntry(step);
        return entry == null ? null : entry.getValue();
    }

    public synchronized List<Route> getRoutes() {
        return new ArrayList<>(routes.values());
    }

    public synchronized int getNoteCount() {
        return notes.size();
    }

    /** Stably sorted by step. */
    public synchronized List<Note> getNotes() {
        return notes.stream().sorted(Comparator.comparingInt(Note::step)).toList();
    }

    /** Null until the game is over. */
    public synchronized GameResult getResult() {
        return result;
    }
}
