package game;

/** The SplitMix64 generator: identical on every JVM, and cheap enough to reseed for every step of a game. */
final class SplitMix64 {
    /** The streams of a seed. Step {@code n} samples its collapse from {@code STEP_STREAM + n}. */
    static final long CORRIDOR_STREAM = 0;
    static final long COIN_STREAM = 1;
    static final long LIFETIME_STREAM = 2;
    static final long STEP_STREAM = 3;
    /** Parameter {@code n} is sampled from its range with {@code RANGE_STREAM - n}. */
    static final long RANGE_STREAM = -1;

    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private final long key;
    private long state;

    SplitMix64(long seed, long stream) {
        key = mix(seed * GOLDEN_GAMMA);
        restart(stream);
    }

    /** Jumps to the start of another stream of the same seed. */
    void restart(long stream) {
        state = mix(key + stream * GOLDEN_GAMMA);
    }

    /** Uniform in {@code [0, bound)}. */
    int nextInt(int bound) {
        return (int) Math.multiplyHigh(nextLong() >>> 1, 2L * bound);
    }

    boolean nextBernoulli(double probability) {
        return nextDouble() < probability;
    }

    /** Uniform in {@code [0, 1)}. */
    double nextDouble() {
        return (nextLong() >>> 11) * 0x1p-53;
    }

    private long nextLong() {
        state += GOLDEN_GAMMA;
        return mix(state);
    }

    static long mix(long z) {
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
