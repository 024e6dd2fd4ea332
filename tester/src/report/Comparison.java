package report;

import game.GameResult;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import options.UsageException;
import results.Results;
import stats.Estimate;
import stats.RatioEstimator;

/**
 * A paired comparison of a challenger's games with a baseline's.
 *
 * @param seeds seeds that both have played
 */
record Comparison(Results baseline, Results challenger, List<Long> seeds) {
    static final int RATIO_DECIMALS = 3;

    /** Pairs all common seeds. Throws a {@link UsageException} if the runs are not comparable. */
    static Comparison of(Results baseline, Results challenger) {
        findIncompatibility(baseline, challenger).ifPresent(reason -> {
            throw new UsageException("cannot compare " + baseline.name() + " and " + challenger.name() + ": " + reason);
        });
        return new Comparison(baseline, challenger, findCommonSeeds(baseline, challenger));
    }

    /** Returns why a ratio of these runs' scores would be meaningless, if it would. */
    static Optional<String> findIncompatibility(Results baseline, Results challenger) {
        if (baseline.provenance().expected() != challenger.provenance().expected()) {
            return Optional.of("the first has " + baseline.provenance().mode() + " scores and the second "
                    + challenger.provenance().mode() + " ones");
        } else if (!baseline.provenance().signature().equals(challenger.provenance().signature())) {
            return Optional.of("they were played under other rules or on other mazes (by two versions of the tester)");
        }
        List<Long> seeds = findCommonSeeds(baseline, challenger);
        for (long seed : seeds) {
            GameResult first = baseline.games().get(seed);
            GameResult second = challenger.games().get(seed);
            if (!first.parameters().equals(second.parameters())) {
                return Optional.of("seed " + seed + " has other parameters in each, so their overrides differ");
            } else if (first.totalCoins() != second.totalCoins()) {
                return Optional.of("seed " + seed + " is another maze in each, with " + first.totalCoins() + " and "
                        + second.totalCoins() + " coins");
            }
        }
        return seeds.isEmpty() ? Optional.of("they have no seed in common") : Optional.empty();
    }

    /** The same comparison, restricted to the seeds of {@code games}. */
    Comparison restrictTo(List<GameResult> games) {
        return new Comparison(baseline, challenger, games.stream().map(GameResult::seed).toList());
    }

    List<GameResult> getBaselineGames() {
        return seeds.stream().map(baseline.games()::get).toList();
    }

    List<GameResult> getChallengerGames() {
        return seeds.stream().map(challenger.games()::get).toList();
    }

    /** The challenger's score minus the baseline's. */
    double getDifference(long seed) {
        return challenger.games().get(seed).score() - baseline.games().get(seed).score();
    }

    /** The challenger's total score over the baseline's. */
    Estimate estimateRatio() {
        RatioEstimator estimator = new RatioEstimator();
        seeds.forEach(seed -> estimator.add(baseline.games().get(seed).score(), challenger.games().get(seed).score()));
        return estimator.estimate();
    }

    String formatVerdict() {
        Estimate ratio = estimateRatio();
        if (seeds.stream().allMatch(seed -> getDifference(seed) == 0)) {
            return "the same score on every seed";
        } else if (Double.isNaN(ratio.value())) {
            return "no ratio, since the baseline scored nothing";
        } else if (Double.isNaN(ratio.margin())) {
            return "too few seeds to tell";
        }
        String maxLoss = formatPercent(Math.min(1, 1 - ratio.low()));
        String maxGain = formatPercent(ratio.high() - 1);
        if (ratio.low() > 1) {
            return "better, by " + formatPercent(ratio.low() - 1) + " to " + maxGain;
        } else if (ratio.high() < 1) {
            return "worse, by " + formatPercent(1 - ratio.high()) + " to " + maxLoss;
        }
        return "no clear difference; anything from " + maxLoss + " down to " + maxGain + " up fits these games";
    }

    private static List<Long> findCommonSeeds(Results baseline, Results challenger) {
        return baseline.games().keySet().stream().filter(challenger.games()::containsKey).toList();
    }

    static String formatPercent(double fraction) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * fraction);
    }
}
