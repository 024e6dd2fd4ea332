package view;

import game.GameRecord;
import game.Parameters;
import java.util.List;
import java.util.stream.IntStream;

/** One game, or two in the same maze, on a shared step axis. A finished game stays at its last step. */
final class Timeline {
    /** A game has about as many steps as its maze has open cells; by default, that many play in this time. */
    private static final double TYPICAL_DURATION_SECONDS = 60;
    private static final double MIN_DEFAULT_SPEED = 5;

    record Event(int step, int cell) {}

    final List<History> histories;

    private final List<NamedGame> games;

    Timeline(List<NamedGame> games) {
        this.games = games;
        histories = games.stream().map(game -> new History(game.record())).toList();
    }

    /** The first game's record, for what the games share: the seed, the parameters and the maze. */
    GameRecord getRecord() {
        return histories.get(0).record;
    }

    boolean isPair() {
        return histories.size() > 1;
    }

    String getName(int gameIndex) {
        return games.get(gameIndex).name();
    }

    /** A title and two lines of parameters. */
    List<String> getHeadingLines() {
        Parameters parameters = getRecord().getParameters();
        return List.of("Seed " + getRecord().getSeed(),
                TextStyle.format("%d × %d   T %d   D %d   R %d", parameters.width(), parameters.height(),
                        parameters.drillTime(), parameters.maxDepth(), parameters.corridors()),
                TextStyle.format("p %.4f   q %.4f", parameters.collapseRate(), parameters.coinRate()));
    }

    /** In steps per second. */
    double getDefaultSpeed() {
        return Math.max(MIN_DEFAULT_SPEED, getRecord().getMaze().getOpenCells().length / TYPICAL_DURATION_SECONDS);
    }

    /** Calls {@link History#update} for every game; returns whether any changed. */
    boolean update() {
        return histories.stream().map(History::update).reduce(false, Boolean::logicalOr);
    }

    int getStepCount() {
        return histories.stream().mapToInt(History::getStepCount).max().orElseThrow();
    }

    boolean isOver() {
        return histories.stream().allMatch(History::isOver);
    }

    /** The first step in which the games of a pair make different moves, at A's position; or null. */
    Event findFirstDifference() {
        History first = histories.get(0);
        History last = histories.get(histories.size() - 1);
        return IntStream.rangeClosed(1, Math.min(first.getStepCount(), last.getStepCount()))
                .filter(step -> first.record.getDirection(step) != last.record.getDirection(step))
                .mapToObj(step -> new Event(step, first.getPosition(step))).findFirst().orElse(null);
    }

    /** The nearest event of these types in any game, after {@code step} if {@code forward}, else before; or null. */
    Event findNearestEvent(List<EventType> types, int step, boolean forward) {
        Event nearest = null;
        for (History history : histories) {
            for (EventType type : types) {
                int eventStep = history.getLog(type).findNearest(step, forward);
                if (eventStep != EventLog.NONE
                        && (nearest == null || Math.abs(eventStep - step) < Math.abs(nearest.step - step))) {
                    nearest = new Event(eventStep, history.getLog(type).getCellAt(eventStep));
                }
            }
        }
        return nearest;
    }
}
