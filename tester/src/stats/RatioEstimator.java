package stats;

/**
 * The ratio estimator for paired samples, with its delta-method variance. Only each pair's residual from the ratio
 * counts as noise, so the variation between mazes cancels. For a weighted seed, multiply both values by its weight.
 */
public final class RatioEstimator {
    private int nonzeroPairCount;
    private double baseSum;
    private double differenceSum;
    private double baseSquareSum;
    private double differenceSquareSum;
    private double productSum;

    public void add(double base, double challenger) {
        // Sums of the small differences lose less precision than sums of the values would.
        double difference = challenger - base;
        // Two zeros fit any ratio, so they add no degree of freedom.
        nonzeroPairCount += base != 0 || challenger != 0 ? 1 : 0;
        baseSum += base;
        differenceSum += difference;
        baseSquareSum += base * base;
        differenceSquareSum += difference * difference;
        productSum += base * difference;
    }

    /** The challenger's total over the base's, with Student's interval. */
    public Estimate estimate() {
        return new Estimate(getRatio(), Estimate.getStudentQuantile(nonzeroPairCount - 1) * Math.sqrt(getVariance()));
    }

    /** NaN while the base's total is 0. */
    public double getRatio() {
        return baseSum > 0 ? 1 + differenceSum / baseSum : Double.NaN;
    }

    /** NaN with fewer than two nonzero pairs. */
    public double getVariance() {
        double gain = differenceSum / baseSum;
        double residuals = Math.max(0, differenceSquareSum - 2 * gain * productSum + gain * gain * baseSquareSum);
        return nonzeroPairCount < 2 ? Double.NaN
                : residuals * nonzeroPairCount / (nonzeroPairCount - 1) / (baseSum * baseSum);
    }
}
