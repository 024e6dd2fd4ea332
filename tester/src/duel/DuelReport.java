package duel;

import game.GameResult;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import report.Breakdown;
import report.ReproCommands;
import report.Summary;
import results.Provenance;
import sampling.GamePair;
import stats.Estimate;

/** The report of a finished duel. Scripts parse its labels. */
record DuelReport(Duel duel, Provenance base, Provenance challenger) {
    private static final int LISTED_SEED_COUNT = 3;
    private static final int RATIO_DECIMALS = 4;
    private static final double ERROR_RATE = 0.05;

    void print(PrintStream out, Breakdown breakdown) throws IOException {
        List<GamePair> pairs = duel.pairs;
        out.println("Base        " + base.bot());
        out.println("New         " + challenger.bot());
        out.printf(Locale.ROOT, "Pairs       %d, %s scores%s; played for %.0f s%n", pairs.size(), base.mode(),
                base.overrides().isEmpty() ? "" : ", with " + base.overrides(), duel.getElapsedSeconds());
        out.println("Ratio       " + formatRatio(duel.estimateRatio()));
        if (duel.test != null) {
            out.println("Verdict     " + duel.hypotheses.getVerdict(duel.test) + " (" + explainVerdict() + ")");
            out.printf(Locale.ROOT, "LLR         %.2f at the last analysis (bounds %.2f and %.2f)%n",
                    duel.test.getAnalyzedLlr(), -Sprt.BOUND, Sprt.BOUND);
        }
        if (duel.hasIdenticalMoves()) {
            // The upper confidence bound for a binomial proportion with no events.
            out.printf(Locale.ROOT, "Moves       identical in all %d pairs; at 95%% confidence they differ in at most"
                    + " %.1f%% of sampled games%n", pairs.size(), 100 * (1 - Math.pow(ERROR_RATE, 1.0 / pairs.size())));
        }
        out.printf(Locale.ROOT, "Time        %s times the base's: %.2f s a game against %.2f s%n",
                GamePair.estimateRatio(pairs, GameResult::botMillis).format(2),
                GamePair.estimateMean(pairs, pair -> pair.challenger().botMillis()) / 1000,
                GamePair.estimateMean(pairs, pair -> pair.base().botMillis()) / 1000);
        if (!hasFailures()) {
            out.println("Failures    none");
        }
        printFailures(out, "the base", base, duel.getBaseGames());
        printFailures(out, "the new bot", challenger, duel.getChallengerGames());
        breakdown.print(out, column -> pairs.stream().map(GamePair::base).toList(), List.of("Ratio"), games ->
                List.of(GamePair.estimateRatio(GamePair.filterBySeeds(pairs, games), GameResult::score).format(3)));
        printLargestDifferences(out);
        if (hasFailures() || !duel.hasIdenticalMoves()) {
            ReproCommands.findWarnings(base, challenger).forEach(warning -> out.println("  " + warning));
        }
    }

    /** Includes the games that finished after the decision. */
    boolean hasFailures() {
        return Stream.concat(duel.getBaseGames().stream(), duel.getChallengerGames().stream())
                .anyMatch(game -> game.status().isFailure());
    }

    /** The printed interval is exactly the printed value plus and minus the printed margin. */
    static String formatRatio(Estimate ratio) {
        if (Double.isNaN(ratio.value())) {
            return "n/a: the base scored nothing";
        } else if (!(ratio.margin() > 0)) {
            // One pair gives no interval, and exactly proportional scores give one of zero width.
            return new Estimate(ratio.value(), Double.NaN).format(RATIO_DECIMALS);
        }
        double scale = Math.pow(10, RATIO_DECIMALS);
        double value = Math.rint(ratio.value() * scale) / scale;
        double margin = Math.rint(Math.max(value - ratio.low(), ratio.high() - value) * scale) / scale;
        return String.format(Locale.ROOT, "%.4f +-%.4f (new / base, 95%% interval %.4f to %.4f)",
                value, margin, value - margin, value + margin);
    }

    private String explainVerdict() {
        return switch (duel.test.getFinalDecision()) {
            case CONTINUE -> "the time limit was reached; the same command resumes";
            case NO_SCORES -> "neither bot has scored";
            case IDENTICAL -> "the same moves in all " + duel.pairs.size() + " pairs";
            case ACCEPT_H0, ACCEPT_H1 -> "testing " + duel.hypotheses.describe();
        };
    }

    private static void printFailures(PrintStream out, String label, Provenance provenance, List<GameResult> games) {
        Summary summary = new Summary(games);
        if (!summary.getFailures().isEmpty()) {
            out.println("Failures    " + summary.getFailures().size() + " by " + label + ", each scoring 0");
            summary.printFailures(provenance, out);
        }
    }

    private void printLargestDifferences(PrintStream out) {
        List<GamePair> largest = duel.pairs.stream()
                .filter(pair -> pair.base().score() != pair.challenger().score())
                .sorted(Comparator.comparingDouble(pair -> -Math.abs(pair.challenger().score() - pair.base().score())))
                .limit(LISTED_SEED_COUNT)
                .toList();
        if (!largest.isEmpty()) {
            out.println("\nThe seeds that differed most, and the commands that show both games:");
        }
        for (GamePair pair : largest) {
            long seed = pair.sample().seed();
            out.printf(Locale.ROOT, "  seed %d: base %.5f, new %.5f%n",
                    seed, pair.base().score(), pair.challenger().score());
            out.println("    " + ReproCommands.formatSideBySide(base, challenger, seed));
        }
    }
}
