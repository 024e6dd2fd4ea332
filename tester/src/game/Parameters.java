package game;

import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;

/**
 * The parameters of one game.
 *
 * @param width W, the number of columns
 * @param height H, the number of rows
 * @param drillTime T, the steps that it takes to drill one cell
 * @param maxDepth D, the maximum distance that a collapse spreads from its center
 * @param corridors R, the number of corridors from the left side to the right
 * @param collapseRate p, the probability of a collapse in each step
 * @param coinRate q, the probability that an open cell holds a coin
 */
public record Parameters(
        int width, int height, int drillTime, int maxDepth, int corridors, double collapseRate, double coinRate) {

    /** The official parameters of a seed, which must be positive: the generator ignores a seed of 0. */
    public static Parameters sampleOfficial(long seed) {
        SecureRandom random;
        try {
            random = SecureRandom.getInstance("SHA1PRNG");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("this Java has no SHA1PRNG", e);
        }
        random.setSeed(seed);
        int width = 100 + random.nextInt(901);
        int height = 100 + random.nextInt(901);
        int drillTime = 10 + random.nextInt(91);
        int maxDepth = random.nextInt(20);
        double collapseRate = random.nextDouble() / 10;
        double coinRate = random.nextDouble() / 10;
        int corridors = 1 + random.nextInt(3);
        // The statement's first example has fixed, small parameters.
        return seed == 1
                ? new Parameters(100, 100, 10, maxDepth, corridors, 0, 0.1)
                : new Parameters(width, height, drillTime, maxDepth, corridors, collapseRate, coinRate);
    }
}
