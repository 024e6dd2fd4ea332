package game;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Measures the CPU time of the rules per game, in expected mode, on saved games: {@code GameBench REPLAY...}. */
final class GameBench {
    private GameBench() {}

    public static void main(String[] args) throws IOException {
        List<GameRecord> records = new ArrayList<>();
        for (String file : args) {
            records.add(ReplayFile.read(Path.of(file)));
        }
        measure("generation", records, record -> MazeGenerator.generate(record.getSeed(), record.getParameters()));
        measure("AVG", records,
                record -> LifetimeSimulator.estimateAverage(record.getSeed(), record.getParameters(),
                        record.getMaze()));
        measure("steps", records, record -> {
            Game game = new Game(new TestCase(record.getSeed(), record.getParameters(), record.getMaze()), true);
            for (int step = 1; step <= record.getStepCount(); step++) {
                game.step(record.getDirection(step));
            }
        });
    }

    private static void measure(String phase, List<GameRecord> records, Consumer<GameRecord> task) {
        long startNanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        records.forEach(task);
        long nanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - startNanos;
        System.out.printf(Locale.ROOT, "%s: %.2f ms per game%n", phase, nanos / 1e6 / records.size());
    }
}
