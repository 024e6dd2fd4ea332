package report;

import game.GameResult;
import game.Status;
import java.io.PrintStream;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import results.Column;
import results.Provenance;
import stats.Estimate;

/** Summary statistics of one game or more, and their text form. */
public record Summary(List<GameResult> games) {
    private static final int SCORE_DECIMALS = 5;
    private static final String LOW_SURVIVAL = " with next to no chance of survival";
    private static final int MAX_STDERR_TAIL_COUNT = 5;

    /** Sorts the games by seed. */
    public Summary {
        games = games.stream().sorted(Comparator.comparingLong(GameResult::seed)).toList();
    }

    Estimate estimateMean() {
        return Estimate.mean(games.stream().mapToDouble(GameResult::score).toArray());
    }

    String formatMean() {
        return estimateMean().format(SCORE_DECIMALS);
    }

    public List<GameResult> getFailures() {
        return games.stream().filter(game -> game.status().isFailure()).toList();
    }

    /** The fraction of games that end in an escape: counted in real games, and expected in the others. */
    String formatSurvival() {
        return Comparison.formatPercent(games.stream()
                .filter(game -> game.status() == Status.ESCAPED)
                .mapToDouble(game -> game.expected() ? game.survival() : 1)
                .sum() / games.size());
    }

    double getMeanSeconds() {
        return games.stream().mapToLong(GameResult::botMillis).average().orElseThrow() / 1000;
    }

    /** The last lines of a range of seeds, whose games have been printed already. */
    public String formatRangeSummary() {
        StringJoiner outcomes = new StringJoiner(", ", games.size() + " games: ", "\n");
        StringBuilder failures = new StringBuilder();
        for (Status status : Status.values()) {
            List<String> seeds =
                    games.stream().filter(game -> game.status() == status).map(game -> "" + game.seed()).toList();
            if (!seeds.isEmpty()) {
                outcomes.add(seeds.size() + " " + status.label);
                if (status.isFailure()) {
                    failures.append("Failed (" + status.label + "): " + String.join(" ", seeds) + "\n");
                }
            }
        }
        Set<String> printedTails = new HashSet<>();
        for (GameResult game : getFailures()) {
            String tail = formatStderrTail(game, printedTails);
            failures.append(tail.isEmpty() ? "" : "The end of seed " + game.seed() + "'s stderr:\n" + tail);
        }
        // Scripts read the line of outcomes, so the note has its own.
        long lowSurvivalCount = countLowSurvivalEscapes();
        String note = lowSurvivalCount == 0 ? "" : "Escapes" + LOW_SURVIVAL + ": " + lowSurvivalCount + "\n";
        String mode = games.get(0).expected() ? Provenance.EXPECTED : Provenance.REAL;
        return note + outcomes + failures + "Mean " + mode + " score = " + formatMeanWithInterval() + "\n";
    }

    /** Prints the summary that ends a batch. */
    public void print(Provenance provenance, PrintStream out) {
        Table.printFields(getFields(provenance), out);
        printFailures(provenance, out);
    }

    Map<String, String> getFields(Provenance provenance) {
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("Bot", provenance.bot());
        fields.put("Games", games.size() + ", " + provenance.mode() + " scores"
                + (provenance.overrides().isEmpty() ? "" : ", with " + provenance.overrides()));
        fields.put("Mean score", formatMeanWithInterval());
        fields.put("Survival", formatSurvival()
                + (countLowSurvivalEscapes() == 0 ? "" : " (" + countLowSurvivalEscapes() + LOW_SURVIVAL + ")"));
        GameResult slowest = Collections.max(games, Comparator.comparingLong(GameResult::botMillis));
        fields.put("Time", String.format(Locale.ROOT, "%.2f s a game, longest %.2f s (seed %d)",
                getMeanSeconds(), slowest.botMillis() / 1000.0, slowest.seed()));
        GameResult largest =
                Collections.max(games, Comparator.comparingLong(game -> game.diagnostics().peakKilobytes()));
        if (largest.diagnostics().peakKilobytes() > 0) {
            fields.put("Memory", String.format(
                    Locale.ROOT, "at most %.0f MB (seed %d)", Column.MEMORY.getNumber(largest), largest.seed()));
        }
        fields.put("Failures", getFailures().isEmpty() ? "none" : Integer.toString(getFailures().size()));
        return fields;
    }

    /** Prints each failed game, the first few distinct stderr tails, and the command that reproduces the first. */
    public void printFailures(Provenance provenance, PrintStream out) {
        List<GameResult> failures = getFailures();
        Set<String> printedTails = new HashSet<>();
        for (GameResult game : failures) {
            out.println("  seed " + game.seed() + " " + game.status().label + ": " + game.detail()
                    + " (after step " + game.steps() + ")");
            out.print(formatStderrTail(game, printedTails));
        }
        if (!failures.isEmpty()) {
            out.println("To see the first, with the bot's stderr:");
            out.println("  " + ReproCommands.formatGame(provenance, failures.get(0).seed()));
        }
    }

    /** The status and the maze parameters of a game. */
    static String describeGame(GameResult game) {
        return game.status().label + explainZeroScore(game) + " (" + Breakdown.formatMaze(game) + ")";
    }

    /** Returns the empty string unless the game is an escape with a score of 0 or near 0. */
    private static String explainZeroScore(GameResult game) {
        if (game.isLowSurvivalEscape()) {
            return LOW_SURVIVAL;
        } else if (game.status() != Status.ESCAPED || game.score() > 0) {
            return "";
        }
        return game.parameters().collapseRate() == 0 ? ", but with p = 0 every bot scores 0"
                : game.coins() == 0 ? " without a coin" : "";
    }

    /** The number of escapes that only an expected score allows. */
    private long countLowSurvivalEscapes() {
        return games.stream().filter(GameResult::isLowSurvivalEscape).count();
    }

    /** Returns the empty string for a tail that is in {@code printedTails}, or when that set is full. */
    private static String formatStderrTail(GameResult game, Set<String> printedTails) {
        String tail = game.diagnostics().stderrTail();
        return !tail.isEmpty() && printedTails.size() < MAX_STDERR_TAIL_COUNT && printedTails.add(tail)
                ? tail.lines().map(line -> "    | " + line + "\n").collect(Collectors.joining())
                : "";
    }

    private String formatMeanWithInterval() {
        return formatMean() + (games.size() > 1 ? " (95% interval)" : "");
    }
}
