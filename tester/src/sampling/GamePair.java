package sampling;

import game.GameResult;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import stats.Estimate;
import stats.RatioEstimator;

/** Two bots' games on one sampled seed. */
public record GamePair(SampledSeed sample, GameResult base, GameResult challenger) {
    /** The weighted ratio of the challenger's total to the base's, for any measure of a game. */
    public static Estimate estimateRatio(List<GamePair> pairs, ToDoubleFunction<GameResult> measure) {
        RatioEstimator estimator = new RatioEstimator();
        for (GamePair pair : pairs) {
            double weight = pair.sample.weight();
            estimator.add(weight * measure.applyAsDouble(pair.base), weight * measure.applyAsDouble(pair.challenger));
        }
        return estimator.estimate();
    }

    /** The weighted mean of a measure, which estimates its mean over all seeds. */
    public static double estimateMean(List<GamePair> pairs, ToDoubleFunction<GamePair> measure) {
        return pairs.stream().mapToDouble(pair -> pair.sample.weight() * measure.applyAsDouble(pair)).sum()
                / pairs.stream().mapToDouble(pair -> pair.sample.weight()).sum();
    }

    /** The pairs that were played on the seeds of {@code games}. */
    public static List<GamePair> filterBySeeds(List<GamePair> pairs, List<GameResult> games) {
        Set<Long> seeds = games.stream().map(GameResult::seed).collect(Collectors.toSet());
        return pairs.stream().filter(pair -> seeds.contains(pair.sample.seed())).toList();
    }

    public boolean hasSameMoves() {
        return base.diagnostics().movesDigest().equals(challenger.diagnostics().movesDigest())
                && base.status() == challenger.status() && base.score() == challenger.score();
    }

    public GamePair swap() {
        return new GamePair(sample, challenger, base);
    }
}
