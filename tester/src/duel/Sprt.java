package duel;

import java.util.List;
import java.util.stream.Stream;
import sampling.GamePair;
import stats.Estimate;
import stats.PostSequentialEstimator;
import stats.PostSequentialEstimator.InterimAnalysis;
import stats.RatioEstimator;

/**
 * Wald's sequential probability ratio test (SPRT) between two ratios of total scores, H0 below H1, with the variance
 * estimated from the pairs. It holds every rule by which a duel stops, and accepts the wrong hypothesis at most 5% of
 * the time. Pairs must be added in an order that was fixed before they were played.
 */
final class Sprt {
    /** {@code IDENTICAL} means that no pair's moves differed, and {@code NO_SCORES} that neither bot has scored. */
    enum Decision { CONTINUE, ACCEPT_H0, ACCEPT_H1, IDENTICAL, NO_SCORES }

    /** Wald's bound on the log-likelihood ratio (LLR), for alpha = beta = 0.05. */
    static final double BOUND = Math.log(19);

    /**
     * Wald's test is slow for very different bots, whose noise far exceeds the gap between the hypotheses. So a ratio
     * this many standard errors beyond both hypotheses also reaches the bound.
     */
    private static final double DECISIVE_Z_SCORE = 4;
    /** The differences are heavy-tailed, so fewer pairs give no usable variance. */
    private static final int FIRST_ANALYSIS_PAIR_COUNT = 24;
    private static final double ANALYSIS_GROWTH = 0.1;
    /** The variance includes one unobserved pair that differs by this fraction of the mean score. */
    private static final double PSEUDO_OUTLIER = 0.3;
    /** Discounts the evidence against rare zeros, so that its errors and the normal model's total at most 5%. */
    private static final double RARE_ZERO_DISCOUNT = 0.7;
    /** Keeps logarithms finite when a bot never scores. */
    private static final double MIN_RATIO = 1e-9;
    private static final int BISECTION_STEP_COUNT = 30;
    /** One command against itself can differ only by timing or randomness, which show at once. */
    private static final int SAME_COMMAND_PAIR_COUNT = 2;

    private final double h0Ratio;
    private final double h1Ratio;
    private final double midpoint;
    private final double gap;
    private final boolean sameCommand;
    private final RatioEstimator estimator = new RatioEstimator();
    private int nextAnalysisPairCount = FIRST_ANALYSIS_PAIR_COUNT;
    private int pairCount;
    /** Pairs in which a bot scored. The others are no evidence, so every statistic and analysis counts only these. */
    private int scoredPairCount;
    private int baseZeroCount;
    private int challengerZeroCount;
    private boolean identical = true;
    private double analyzedLlr;
    private Decision decision = Decision.CONTINUE;

    /** @param sameCommand whether both bots are one command and one build */
    Sprt(double h0Ratio, double h1Ratio, boolean sameCommand) {
        this.h0Ratio = Math.max(MIN_RATIO, h0Ratio);
        this.h1Ratio = h1Ratio;
        this.sameCommand = sameCommand;
        midpoint = (h0Ratio + h1Ratio) / 2;
        gap = h1Ratio - h0Ratio;
    }

    /** Call only while the decision is to continue. */
    void add(GamePair pair) {
        double base = pair.sample().weight() * pair.base().score();
        double challenger = pair.sample().weight() * pair.challenger().score();
        estimator.add(base, challenger);
        pairCount++;
        identical &= pair.hasSameMoves();
        if (base > 0 || challenger > 0) {
            scoredPairCount++;
            baseZeroCount += base == 0 ? 1 : 0;
            challengerZeroCount += challenger == 0 ? 1 : 0;
        }
        if (sameCommand && identical && pairCount == SAME_COMMAND_PAIR_COUNT) {
            decision = Decision.IDENTICAL;
        } else if (scoredPairCount == 0 && pairCount == FIRST_ANALYSIS_PAIR_COUNT) {
            decision = Decision.NO_SCORES;
        } else if (scoredPairCount == nextAnalysisPairCount) {
            nextAnalysisPairCount = getNextAnalysis(scoredPairCount);
            analyzedLlr = getRunningLlr();
            if (Math.abs(analyzedLlr) >= BOUND) {
                decision = analyzedLlr > 0 ? Decision.ACCEPT_H1 : Decision.ACCEPT_H0;
            }
        }
    }

    /** The decision if no more pairs are added. */
    Decision getFinalDecision() {
        return identical && pairCount > 0 ? Decision.IDENTICAL : decision;
    }

    /** Whether to start the pair with this index now: not while those before it are expected to end the test. */
    boolean needsPair(int index) {
        return decision == Decision.CONTINUE && !(sameCommand && identical && index >= SAME_COMMAND_PAIR_COUNT);
    }

    /** The LLR of H1 against H0 at the last interim analysis, or 0 before the first. */
    double getAnalyzedLlr() {
        return analyzedLlr;
    }

    /** The LLR of H1 against H0, from all pairs so far. */
    double getRunningLlr() {
        // Against a base that has never scored there is no ratio, so this is a sign test.
        double llr = Double.isNaN(estimator.getRatio()) ? scoredPairCount * Math.log(2)
                : computeLlr(estimator.getRatio(), scoredPairCount);
        return Double.isNaN(llr) ? 0 : llr;
    }

    /** Roughly how many more pairs the test needs, if the running ratio is the true one. */
    int predictRemainingPairs() {
        // With no drift, a random walk reaches a bound as soon as it would with an offset of gap / BOUND.
        double offset = estimator.getRatio() - midpoint;
        double ratio = midpoint + Math.copySign(Math.max(Math.abs(offset), gap / BOUND), offset);
        int count = nextAnalysisPairCount;
        while (count < Integer.MAX_VALUE / 2 && Math.abs(computeLlr(ratio, count)) < BOUND) {
            count = getNextAnalysis(count);
        }
        return count - scoredPairCount;
    }

    /** The ratio, corrected for stopping. Until the test rejects a hypothesis, the interval contains both. */
    Estimate estimateRatio() {
        Estimate ratio = estimator.estimate();
        List<InterimAnalysis> earlier = Stream
                .iterate(FIRST_ANALYSIS_PAIR_COUNT, count -> scoredPairCount > count, Sprt::getNextAnalysis)
                .map(count -> new InterimAnalysis(count, findBoundary(count, -1), findBoundary(count, 1))).toList();
        if (!earlier.isEmpty() && ratio.margin() > 0) {
            ratio = PostSequentialEstimator.estimate(earlier, scoredPairCount, ratio);
        }
        return getFinalDecision() == Decision.CONTINUE
                ? ratio.widenToInclude(h0Ratio).widenToInclude(h1Ratio)
                : ratio;
    }

    /** The LLR for this ratio after {@code count} pairs with the variance of those so far. */
    private double computeLlr(double ratio, int count) {
        double variance = getVariance(count);
        double distance = Math.abs(ratio - midpoint);
        double excess = Math.max(0, distance - gap / 2);
        double wald = gap * distance / variance;
        double generalized = BOUND + (excess * excess / variance - DECISIVE_Z_SCORE * DECISIVE_Z_SCORE) / 2;
        return Math.copySign(Math.min(Math.max(wald, generalized), computeRareZeroLlr(ratio, count)), ratio - midpoint);
    }

    /**
     * A cap on the LLR that holds however small the observed variance is. The other hypothesis is also true if the
     * leading bot scores 0 more often than it has so far. This is the Poisson LLR against that rate.
     */
    private double computeRareZeroLlr(double ratio, int count) {
        boolean challengerLeads = ratio > midpoint;
        double missing = count * Math.log(challengerLeads ? ratio / h0Ratio : h1Ratio / Math.max(ratio, MIN_RATIO));
        double observed = (double) (challengerLeads ? challengerZeroCount : baseZeroCount) * count / scoredPairCount;
        return RARE_ZERO_DISCOUNT * (missing - (observed > 0 ? observed * Math.log1p(missing / observed) : 0));
    }

    /** Finds the ratio at which the LLR reaches the bound with this sign after {@code count} pairs, by bisection. */
    private double findBoundary(int count, int sign) {
        double inside = MIN_RATIO;
        double outside = 1 / MIN_RATIO;
        for (int step = 0; step < BISECTION_STEP_COUNT; step++) {
            double distance = Math.sqrt(inside * outside);
            if (sign * computeLlr(midpoint + sign * distance, count) < BOUND) {
                inside = distance;
            } else {
                outside = distance;
            }
        }
        return midpoint + sign * outside;
    }

    private double getVariance(int count) {
        return estimator.getVariance() * scoredPairCount / count + Math.pow(PSEUDO_OUTLIER / count, 2);
    }

    private static int getNextAnalysis(int count) {
        return count + (int) Math.ceil(count * ANALYSIS_GROWTH);
    }
}
