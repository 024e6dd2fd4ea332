package duel;

import java.io.IOException;
import java.util.Locale;
import sampling.Population;

/** Prints the simulated figures in docs/duels.md, which gives the command. */
final class DuelBench {
    private static final int DUEL_COUNT = 4000;
    /** About the bot time of a duel that reaches a verdict, in the recording's seconds. */
    private static final double DUEL_SECONDS = 500;

    private DuelBench() {}

    public static void main(String[] args) throws IOException {
        Population recorded = Population.readRecording();
        System.out.println("True gain  Better  Coverage  Mean ratio  Pairs");
        for (Population population : new Population[] {recorded, recorded.swap()}) {
            for (double gain : new double[] {0, 0.005, 0.01, 0.03}) {
                Simulation duels = Simulation.runTests(
                        population.withRatio(1 + gain), DUEL_COUNT, new Hypotheses(1, false), Double.POSITIVE_INFINITY);
                System.out.printf(Locale.ROOT, "%8.1f%% %6.1f%% %8.1f%% %11.4f %6.0f%n", 100 * gain,
                        100 * duels.getFrequency("better"), 100 * duels.getCoverage(1 + gain),
                        duels.getMean(outcome -> outcome.ratio().value()),
                        duels.getMean(Simulation.Outcome::pairCount));
            }
            System.out.println(population == recorded ? "With the bots swapped:" : "");
        }
        System.out.printf(Locale.ROOT, "Variance relative to two batches, for the same bot time: %.2f%n",
                Simulation.measureVarianceRatio(recorded, DUEL_COUNT, DUEL_SECONDS));
    }
}
