package stats;

import java.util.Arrays;
import java.util.Locale;

/**
 * A point estimate with a symmetric 95% confidence interval.
 *
 * @param value NaN if the sample does not define it
 * @param margin half the width of the interval; NaN if the sample is too small to give one
 */
public record Estimate(double value, double margin) {
    /** The 97.5% quantile of the normal distribution. */
    static final double Z = 1.959964;
    /** The 97.5% quantiles of Student's t for 1 to 5 degrees of freedom, where the series below is inaccurate. */
    private static final double[] SMALL_T = {12.7062, 4.3027, 3.1824, 2.7764, 2.5706};

    /** The mean of independent samples. */
    public static Estimate mean(double[] samples) {
        int count = samples.length;
        double mean = Arrays.stream(samples).sum() / count;
        double variance = Arrays.stream(samples).map(sample -> (sample - mean) * (sample - mean)).sum() / (count - 1);
        return new Estimate(mean, getStudentQuantile(count - 1) * Math.sqrt(variance / count));
    }

    /** The same value, with the smallest margin at which the interval also contains {@code point}. */
    public Estimate widenToInclude(double point) {
        return new Estimate(value, Math.max(margin, Math.abs(point - value)));
    }

    /** The lower end of the interval. */
    public double low() {
        return value - margin;
    }

    /** The upper end of the interval. */
    public double high() {
        return value + margin;
    }

    /** Such as {@code 0.0931 +-0.0042} in every locale; a NaN margin is omitted. */
    public String format(int decimals) {
        if (Double.isNaN(value)) {
            return "n/a";
        }
        String number = "%." + decimals + "f";
        return String.format(Locale.ROOT, Double.isNaN(margin) ? number : number + " +-" + number, value, margin);
    }

    /** The 97.5% quantile of Student's t, by the Cornish-Fisher series: accurate to three decimals. */
    static double getStudentQuantile(int degrees) {
        if (degrees <= SMALL_T.length) {
            return degrees < 1 ? Double.NaN : SMALL_T[degrees - 1];
        }
        double zz = Z * Z;
        double first = (zz + 1) / 4;
        double second = ((5 * zz + 16) * zz + 3) / 96;
        double third = (((3 * zz + 19) * zz + 17) * zz - 15) / 384;
        double fourth = ((((79 * zz + 776) * zz + 1482) * zz - 1920) * zz - 945) / 92160;
        return Z * (1 + (first + (second + (third + fourth / degrees) / degrees) / degrees) / degrees);
    }
}
