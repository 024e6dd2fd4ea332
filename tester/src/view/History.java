package view;

import game.Board;
import game.GameRecord;
import game.GameResult;
import game.IntList;
import game.Maze;
import game.Status;
import java.util.Arrays;
import java.util.List;

/** The state of a {@link GameRecord} at every step, precomputed for random access. */
final class History {
    enum CoinState { PRESENT, COLLECTED, BURIED }

    final GameRecord record;
    /** The start, at step 0, and each cell that the player entered. */
    final EventLog path = new EventLog();
    /** The target cell of each drilling step. */
    final EventLog drillSteps = new EventLog();
    /** The center of each collapse. */
    final EventLog collapses = new EventLog();
    /** Every change of a cell from open to blocked, or back. */
    final EventLog toggles = new EventLog();
    final EventLog buriedCoins = new EventLog();
    /** For each of the {@link #drillSteps}, the progress of its target cell, from 1 to T. */
    final IntList drillProgress = new IntList();
    final int[] coinCells;
    final int[] exits;

    private final Board board;
    private final double coinValue;
    private final EventLog collectedCoins = new EventLog();
    private final EventLog holes = new EventLog();
    private final Plan plan;
    /** The centers of the collapses that buried a cell of the plan, among those checked so far. */
    private EventLog planHits = new EventLog();
    private int checkedCollapseCount;
    private List<GameRecord.Note> notes = List.of();
    /** The player's position at each of the {@link #notes} whose step has been played. */
    private EventLog notePositions = new EventLog();
    /** For each of {@link #coinCells}, how it left the maze (null if it has not) and at which step. */
    private final CoinState[] finalCoinStates;
    private final int[] coinStateSteps;
    private float[] hazard = new float[1024];
    private float[] survival = new float[1024];
    private double cumulativeSurvival = 1;
    private int steps;
    private GameResult result;

    History(GameRecord record) {
        this.record = record;
        Maze maze = record.getMaze();
        board = new Board(maze, record.getParameters());
        coinCells = Arrays.stream(maze.getOpenCells()).filter(cell -> maze.getSymbol(cell) == Maze.COIN).toArray();
        exits = Arrays.stream(maze.getOpenCells()).filter(maze::isExit).toArray();
        finalCoinStates = new CoinState[coinCells.length];
        coinStateSteps = new int[coinCells.length];
        coinValue = record.getCoinValue();
        plan = new Plan(record, path);
        path.add(0, maze.getStart());
        hazard[0] = (float) board.computeHazard();
        survival[0] = 1;
        update();
    }

    /** Processes what has been added to the record since the last call; returns false if nothing was. */
    boolean update() {
        // Read before the steps, so that a result is never seen without all of them.
        GameResult latestResult = record.getResult();
        int recordedSteps = record.getStepCount();
        boolean changed = recordedSteps > steps || latestResult != result || record.getNoteCount() != notes.size();
        while (steps < recordedSteps) {
            addStep(++steps);
        }
        if (latestResult != result) {
            // Routes arrive on stderr and moves on stdout, so a collapse may have been checked against a stale route.
            planHits = new EventLog();
            checkedCollapseCount = 0;
        }
        result = latestResult;
        updatePlanHits();
        updateNotes();
        return changed;
    }

    int getStepCount() {
        return steps;
    }

    boolean isOver() {
        return result != null;
    }

    boolean hasPlan() {
        return record.getRouteAt(steps) != null;
    }

    /** In the order of their {@linkplain #getLog log}. */
    List<GameRecord.Note> getNotes() {
        return notes;
    }

    EventLog getLog(EventType type) {
        return switch (type) {
            case COIN -> collectedCoins;
            case HOLE -> holes;
            case NOTE -> notePositions;
            case PLAN_HIT -> planHits;
        };
    }

    /** How the game ended, if this is its last step; otherwise null. */
    Status getOutcome(int step) {
        return result != null && step == steps ? result.status() : null;
    }

    int getPosition(int step) {
        return path.getCellAt(step);
    }

    boolean isDrilling(int step) {
        return step > 0 && getPosition(step) == getPosition(step - 1);
    }

    /** For a drilling step, the progress of its target cell, from 1 to T. */
    int getCompletedDrillSteps(int step) {
        return drillProgress.get(drillSteps.countUpTo(step) - 1);
    }

    int getCoinCount(int step) {
        return collectedCoins.countUpTo(step);
    }

    /** The score if the player escaped at {@code step}; at the last step, the actual score. */
    double getScore(int step) {
        return getOutcome(step) != null ? result.score()
                : getCoinCount(step) * coinValue * (record.isExpected() ? getSurvival(step) : 1);
    }

    /** The probability of being crushed in {@code step}. */
    double getHazard(int step) {
        return hazard[step];
    }

    double getSurvival(int step) {
        return survival[step];
    }

    /** The index of {@code cell} in {@link #coinCells}; negative if it never had a coin. */
    int findCoinIndex(int cell) {
        return Arrays.binarySearch(coinCells, cell);
    }

    CoinState getCoinState(int coinIndex, int step) {
        CoinState state = finalCoinStates[coinIndex];
        return state == null || coinStateSteps[coinIndex] > step ? CoinState.PRESENT : state;
    }

    private void addStep(int step) {
        int direction = record.getDirection(step);
        int target = record.getMaze().getGrid().getNeighbor(board.getPosition(), direction);
        if (board.isOpen(target)) {
            path.add(step, target);
        } else {
            drillSteps.add(step, target);
            drillProgress.add(board.getDrillProgress(target) + 1);
        }
        Board.Effect effect = board.move(direction);
        if (effect == Board.Effect.COLLECTED_COIN) {
            removeCoin(target, CoinState.COLLECTED, step);
        } else if (effect == Board.Effect.OPENED_CELL) {
            holes.add(step, target);
            toggles.add(step, target);
        }
        addRisk(step, board.hasEscaped() ? 0 : board.computeHazard());
        int[] collapsedCells = record.getCollapsedCells(step);
        if (collapsedCells.length > 0) {
            collapses.add(step, collapsedCells[0]);
        }
        board.collapseCells(collapsedCells);
        for (int cell : collapsedCells) {
            toggles.add(step, cell);
            removeCoin(cell, CoinState.BURIED, step);
        }
    }

    private void updatePlanHits() {
        for (; checkedCollapseCount < collapses.steps().size(); checkedCollapseCount++) {
            int step = collapses.steps().get(checkedCollapseCount);
            // A route reported after this step already accounts for its collapse.
            plan.seek(step - 1, step);
            if (Arrays.stream(record.getCollapsedCells(step)).anyMatch(plan::contains)) {
                planHits.add(step, collapses.cells().get(checkedCollapseCount));
            }
        }
    }

    private void updateNotes() {
        if (record.getNoteCount() != notes.size()) {
            notes = record.getNotes();
            notePositions = new EventLog();
        }
        for (int i = notePositions.steps().size(); i < notes.size() && notes.get(i).step() <= steps; i++) {
            notePositions.add(notes.get(i).step(), getPosition(notes.get(i).step()));
        }
    }

    private void addRisk(int step, double stepHazard) {
        if (step == hazard.length) {
            hazard = Arrays.copyOf(hazard, 2 * step);
            survival = Arrays.copyOf(survival, 2 * step);
        }
        cumulativeSurvival *= 1 - stepHazard;
        hazard[step] = (float) stepHazard;
        survival[step] = (float) cumulativeSurvival;
    }

    /** Logs that the coin of {@code cell} is collected or buried, if the cell still has one. */
    private void removeCoin(int cell, CoinState state, int step) {
        int coinIndex = record.getMaze().getSymbol(cell) == Maze.COIN ? findCoinIndex(cell) : -1;
        if (coinIndex >= 0 && finalCoinStates[coinIndex] == null) {
            finalCoinStates[coinIndex] = state;
            coinStateSteps[coinIndex] = step;
            (state == CoinState.BURIED ? buriedCoins : collectedCoins).add(step, cell);
        }
    }
}
