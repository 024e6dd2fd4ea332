package sampling;

/**
 * A seed from a {@link StratifiedSampler}.
 *
 * @param weight the inverse of its stratum's relative sampling rate; multiplying by it makes totals unbiased
 */
public record SampledSeed(long seed, double weight) {}
