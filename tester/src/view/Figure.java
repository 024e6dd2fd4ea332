package view;

import game.Grid;
import game.Status;
import java.awt.Color;

/** The rows of the side panel: the statistics of a game at one step. */
enum Figure {
    STEP("Step", null),
    PLAYER("Player", null),
    POSITION("Row, column", null),
    HAZARD("Hazard", null),
    COINS("Coins", Palette.COIN),
    SURVIVAL("Survival", Palette.EXIT),
    SCORE("Score so far", Palette.ACCENT);

    /** Null if the figure has no chart. */
    final Color chartColor;

    private final String label;

    Figure(String label, Color chartColor) {
        this.label = label;
        this.chartColor = chartColor;
    }

    String getLabel(Timeline timeline) {
        boolean expected = timeline.histories.stream().allMatch(history -> history.record.isExpected());
        return this == SCORE && expected ? "Expected score so far" : label;
    }

    /** Defined for {@link #HAZARD} and the charted figures. */
    double getValue(History history, int step) {
        return this == COINS ? history.getCoinCount(step) : this == HAZARD ? history.getHazard(step)
                : this == SURVIVAL ? history.getSurvival(step) : history.getScore(step);
    }

    String format(Timeline timeline, History history, int step) {
        Grid grid = history.record.getMaze().getGrid();
        return switch (this) {
            case STEP -> TextStyle.format("%,d", step);
            case PLAYER -> formatPlayerState(history, step);
            case POSITION -> grid.getRow(history.getPosition(step)) + ", " + grid.getColumn(history.getPosition(step));
            case HAZARD -> formatOdds(history.getHazard(step));
            case COINS -> TextStyle.format(timeline.isPair() ? "%,d" : "%,d of %,d",
                    history.getCoinCount(step), history.coinCells.length);
            case SURVIVAL -> TextStyle.format("%.1f%%", 100 * history.getSurvival(step));
            case SCORE -> TextStyle.format("%.4f", history.getScore(step));
        };
    }

    private static String formatPlayerState(History history, int step) {
        Status outcome = history.getOutcome(step);
        if (outcome != null) {
            return outcome.label;
        } else if (history.isDrilling(step)) {
            return "drilling " + history.getCompletedDrillSteps(step) + "/"
                    + history.record.getParameters().drillTime();
        }
        return step == 0 ? "at the start" : "walking";
    }

    private static String formatOdds(double probability) {
        return probability == 0 ? "none" : probability < 1e-6 ? TextStyle.format("1 in %,.1f M", 1e-6 / probability)
                : TextStyle.format(probability > 0.1 ? "1 in %.1f" : "1 in %,.0f", 1 / probability);
    }
}
