package view;

import game.Grid;
import game.Maze;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The text of a cell's tooltip at one step.
 *
 * @param position its row and column
 * @param contents its state at that step
 * @param events its initial state and its changes, oldest first
 */
record CellHistory(String position, String contents, List<String> events) {
    /** Beyond this many lines, the oldest changes are elided. */
    private static final int MAX_LINES = 10;

    private record Entry(int step, String description) {}

    /** {@code cellStates} and {@code plan} must be positioned at {@code step}. */
    static CellHistory of(History history, CellStates cellStates, Plan plan, int cell, int step) {
        Grid grid = history.record.getMaze().getGrid();
        String contents = describeContents(history, cellStates.states[cell], cell, step);
        return new CellHistory("Row " + grid.getRow(cell) + ", column " + grid.getColumn(cell),
                plan.contains(cell) ? contents + ", in the plan" : contents, describeEvents(history, cell, step));
    }

    private static String describeContents(History history, byte state, int cell, int step) {
        int drillTime = history.record.getParameters().drillTime();
        int progress = history.drillSteps.findSteps(cell, step).length % drillTime;
        String contents = state == CellStates.ROCK ? "rock" : state == CellStates.RUBBLE ? "rubble" : "open";
        if (progress > 0) {
            contents += ", drilled " + progress + " of " + drillTime;
        }
        int coinIndex = history.findCoinIndex(cell);
        if (coinIndex >= 0 && history.getCoinState(coinIndex, step) == History.CoinState.PRESENT) {
            contents += ", a coin";
        }
        if (history.record.getMaze().isExit(cell)) {
            contents += ", an exit";
        }
        return history.getPosition(step) == cell ? contents + ", the player" : contents;
    }

    private static List<String> describeEvents(History history, int cell, int step) {
        List<Entry> entries = new ArrayList<>();
        int[] coinSteps = history.getLog(EventType.COIN).findSteps(cell, step);
        for (int visit : history.path.findSteps(cell, step)) {
            if (visit > 0) {
                boolean collected = coinSteps.length > 0 && coinSteps[0] == visit;
                entries.add(new Entry(visit, collected ? "coin collected" : "entered"));
            }
        }
        byte symbol = history.record.getMaze().getSymbol(cell);
        boolean open = symbol != Maze.ROCK;
        boolean hasCoin = symbol == Maze.COIN && coinSteps.length == 0;
        for (int toggle : history.toggles.findSteps(cell, step)) {
            entries.add(new Entry(toggle, !open ? "drilled open" : hasCoin ? "collapsed with its coin" : "collapsed"));
            open = !open;
            hasCoin = false;
        }
        entries.sort(Comparator.comparingInt(Entry::step));

        List<String> lines = new ArrayList<>();
        lines.add("initially: " + switch (symbol) {
            case Maze.ROCK -> "rock";
            case Maze.COIN -> "a coin";
            case Maze.START -> "the start";
            default -> "corridor";
        });
        int elidedCount = entries.size() < MAX_LINES ? 0 : entries.size() - MAX_LINES + 2;
        if (elidedCount > 0) {
            lines.add(TextStyle.format("… %,d more", elidedCount));
        }
        for (Entry entry : entries.subList(elidedCount, entries.size())) {
            lines.add(TextStyle.format("step %,d: %s", entry.step, entry.description));
        }
        return lines;
    }
}
