package sampling;

import game.GameResult;
import game.Parameters;
import game.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A finite population of score pairs for simulations. Each seed maps to one row, so the true ratio is known. */
public final class Population {
    private static final Path RECORDING = Path.of("tester/test/sampling/recorded-pairs.txt");
    /** Far more than one run scans, so that no two runs share a seed. */
    private static final long SEEDS_PER_RUN = 1_000_000_000;
    /** Equal to 0 in all arithmetic. */
    public static final double CRASH = -0.0;

    /** Two bots' scores on a recorded seed, and their total time. A score of {@link #CRASH} marks a crash. */
    public record Row(long seed, Parameters parameters, double base, double challenger, double seconds) {
        public Row withScores(double newBase, double newChallenger) {
            return new Row(seed, parameters, newBase, newChallenger, seconds);
        }

        /** Games with equal scores count as having the same moves. */
        public GamePair toPair(SampledSeed sample) {
            return new GamePair(sample, createGame(base), createGame(challenger));
        }

        private GameResult createGame(double score) {
            Status status = Double.compare(score, CRASH) == 0 ? Status.CRASHED : Status.ESCAPED;
            return new GameResult(seed, parameters, true, status, "", score, 1, 1, 1, 0, 1);
        }
    }

    private final List<Row> rows;
    private final StratifiedSampler sampler;

    private Population(List<Row> rows) {
        this.rows = rows;
        sampler = new StratifiedSampler(seed -> getRow(seed).parameters);
    }

    /** Real games of two close variants of our bot. */
    public static Population readRecording() throws IOException {
        return new Population(Files.readAllLines(RECORDING).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split(" "))
                .map(fields -> new Row(Long.parseLong(fields[0]), Parameters.sampleOfficial(Long.parseLong(fields[0])),
                        Double.parseDouble(fields[1]), Double.parseDouble(fields[2]), Double.parseDouble(fields[3])))
                .toList());
    }

    public Population map(UnaryOperator<Row> transform) {
        return new Population(rows.stream().map(transform).toList());
    }

    /** The challenger crashes in one game out of {@code period}, independently of the maze. */
    public Population withCrashes(int period) {
        return new Population(rows.stream().flatMap(row -> IntStream.range(0, period)
                .mapToObj(i -> i == 0 ? row.withScores(row.base, CRASH) : row)).toList());
    }

    /** Swaps the bots, which reverses the skew of the differences. */
    public Population swap() {
        return map(row -> row.withScores(row.challenger, row.base));
    }

    /** Scales the challenger's scores so that the true ratio is exactly {@code ratio}. */
    public Population withRatio(double ratio) {
        double factor = ratio / getRatio();
        return map(row -> row.withScores(row.base, row.challenger * factor));
    }

    public double getRatio() {
        return getMean(Row::challenger) / getMean(Row::base);
    }

    public double getMean(ToDoubleFunction<Row> measure) {
        return rows.stream().mapToDouble(measure).average().orElseThrow();
    }

    public Iterator<SampledSeed> sampleSeeds(int runIndex) {
        return sampler.sampleSeeds((runIndex + 1) * SEEDS_PER_RUN);
    }

    public Row getRow(long seed) {
        // The split keeps the row independent of other values that are derived from the seed.
        return rows.get(new SplittableRandom(seed).split().nextInt(rows.size()));
    }
}
