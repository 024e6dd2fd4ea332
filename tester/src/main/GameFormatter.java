package main;

import game.GameResult;
import game.Parameter;
import game.Parameters;
import game.Status;
import output.Decimals;

/** Formats a game's lines for stdout. Other tools parse them, so numbers never have an exponent or a decimal comma. */
final class GameFormatter {
    /** Some tools accept only integers, so fractions are also given in parts per million. */
    private static final double MILLION = 1e6;
    private static final double KILOBYTES_PER_MEGABYTE = 1024;

    private GameFormatter() {}

    static String formatParameters(long seed, Parameters parameters) {
        StringBuilder text = new StringBuilder("Seed = " + seed + "\n");
        for (Parameter parameter : Parameter.values()) {
            text.append(formatData(parameter.letter, parameter.format(parameter.getValue(parameters))));
        }
        return text + formatData("p_ppm", formatMillionths(parameters.collapseRate()))
                + formatData("q_ppm", formatMillionths(parameters.coinRate()));
    }

    static String formatResult(GameResult result, boolean withRuntime) {
        double megabytes = result.diagnostics().peakKilobytes() / KILOBYTES_PER_MEGABYTE;
        return formatOutcomeLine(result)
                + "Coins = " + result.coins() + " of " + result.totalCoins() + "\n"
                + "Steps = " + result.steps() + "\n"
                + "Time = " + Decimals.formatFixed(result.botMillis() / 1000.0, 3) + " s\n"
                + (megabytes == 0 ? "" : "Memory = " + Decimals.formatFixed(megabytes, 1) + " MB\n")
                + "Survival = " + formatPercent(result.survival()) + "\n"
                + explainScore(result)
                + formatData("score_ppm", formatMillionths(result.score()))
                + formatScore(result, withRuntime) + "\n";
    }

    static String formatOutcomeLine(GameResult result) {
        return "Outcome = " + formatOutcome(result) + "\n";
    }

    /** The score line, without its newline. */
    static String formatScore(GameResult result, boolean withRuntime) {
        return "Score = " + Decimals.formatScore(result.score())
                + (withRuntime ? ", RunTime = " + result.botMillis() + " ms" : "");
    }

    /** The line that follows a failed game's single line; empty for other games. */
    static String formatFailure(GameResult result) {
        return result.status().isFailure() ? "  " + formatOutcome(result) + "\n" : "";
    }

    private static String formatOutcome(GameResult result) {
        if (result.isLowSurvivalEscape()) {
            return "escaped in name only: without -expected this route is almost surely crushed";
        }
        return result.status().label + (result.detail().isEmpty() ? "" : ": " + result.detail())
                + (result.status().isFailure() ? " (after step " + result.steps() + ")" : "");
    }

    private static String explainScore(GameResult result) {
        if (result.status().isFailure()) {
            return "A failed or unfinished game scores 0, regardless of its coins.\n";
        } else if (result.status() == Status.CRUSHED) {
            return "A crushed player scores 0.\n"
                    + "This route had a " + formatPercent(result.survival()) + " chance to survive that far."
                    + (result.expected() ? "\n" : " -expected weights the score by that instead.\n");
        } else if (result.parameters().collapseRate() == 0) {
            return "With p = 0 the maze never collapses, so AVG is infinite and the score is 0.\n";
        } else if (result.parameters().coinRate() == 0) {
            return "With q = 0 there are no coins, so the score is 0.\n";
        } else if (result.coins() == 0) {
            return (result.totalCoins() == 0 ? "This maze has no coins" : "The player left without a coin")
                    + ", so the score is 0.\n";
        } else if (result.isLowSurvivalEscape()) {
            return "The score is weighted by the survival probability, which is nearly 0.\n";
        } else if (Math.round(result.score() * MILLION) == 0) {
            return "Collapses are so rare that AVG is very large, and the score is nearly 0.\n";
        }
        return result.expected() ? "This is the expected score: it is weighted by the survival probability.\n" : "";
    }

    private static String formatData(String name, String value) {
        return "[DATA] " + name + " = " + value + "\n";
    }

    private static String formatMillionths(double value) {
        return Long.toString(Math.round(value * MILLION));
    }

    private static String formatPercent(double fraction) {
        return Decimals.formatFixed(100 * fraction, 1) + "%";
    }
}
