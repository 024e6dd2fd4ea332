package game;

import java.math.BigDecimal;
import java.util.Map;

/** Each of the {@link Parameters} by its letter in the statement, with the valid range of an override. */
public enum Parameter {
    W("W", 3, 2000),
    H("H", 3, 2000),
    T("T", 1, 250),
    D("D", 0, 100),
    R("R", 1, 100),
    P("p", 0, 1),
    Q("q", 0, 1);

    public final String letter;
    public final int min;
    public final int max;

    Parameter(String letter, int min, int max) {
        this.letter = letter;
        this.min = min;
        this.max = max;
    }

    /** Whether this is an integer rather than a probability. */
    public boolean isInteger() {
        return this != P && this != Q;
    }

    public double getValue(Parameters parameters) {
        return switch (this) {
            case W -> parameters.width();
            case H -> parameters.height();
            case T -> parameters.drillTime();
            case D -> parameters.maxDepth();
            case R -> parameters.corridors();
            case P -> parameters.collapseRate();
            case Q -> parameters.coinRate();
        };
    }

    /** Formats with full precision and no exponent, independently of the locale. */
    public String format(double value) {
        if (isInteger()) {
            return Long.toString((long) value);
        }
        BigDecimal digits = BigDecimal.valueOf(value).stripTrailingZeros();
        return digits.setScale(Math.max(1, digits.scale())).toPlainString();
    }

    /** Samples uniformly from {@code [low, high]}, deterministically for {@code seed}. */
    public double sample(long seed, double low, double high) {
        SplitMix64 random = new SplitMix64(seed, SplitMix64.RANGE_STREAM - ordinal());
        return low + (isInteger() ? random.nextInt((int) (high - low) + 1) : random.nextDouble() * (high - low));
    }

    /** {@code base} with the given values substituted. */
    public static Parameters override(Parameters base, Map<Parameter, Double> values) {
        return new Parameters(
                (int) W.select(base, values),
                (int) H.select(base, values),
                (int) T.select(base, values),
                (int) D.select(base, values),
                (int) R.select(base, values),
                P.select(base, values),
                Q.select(base, values));
    }

    private double select(Parameters base, Map<Parameter, Double> values) {
        return values.getOrDefault(this, getValue(base));
    }
}
