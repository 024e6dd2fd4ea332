package batch;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import testing.Assert;

/**
 * The scheduling overhead of {@code --hosts}: {@code HostsBenchmark PARALLEL SEED_COUNT}. The bot sleeps, so that the
 * slots do not compete for this machine's cores.
 */
public final class HostsBenchmark {
    private static final int SLOTS_PER_HOST = 4;
    /** The sleep is exponentially distributed, with a mean of 0.5 s on the first host and 1 s on the second. */
    private static final String BOT_PRELUDE = """
            exec 3>> "$CLUSTER_DIRECTORY/intervals"
            perl -MTime::HiRes=time,sleep -e '$start = time;
                sleep -log(1 - rand) * ($ENV{HOST_NAME} eq "first" ? 0.5 : 1);
                print "$ENV{PARALLEL_SEQ} $start ", time, "\\n"' >&3""";

    private HostsBenchmark() {}

    public static void main(String[] args) throws Exception {
        try (SshCluster cluster = new SshCluster(Path.of(args[0]))) {
            long startNanos = System.nanoTime();
            Process tester = cluster.createTester(Fixtures.arguments("batch", Fixtures.bot(BOT_PRELUDE), "--hosts",
                    "first,second", "--jobs", SLOTS_PER_HOST + "", "1", args[1], cluster.directory + "/games")).start();
            Assert.assertTrue(tester.waitFor() == 0, Files.readString(cluster.directory.resolve("err")));
            double totalSeconds = (System.nanoTime() - startNanos) / 1e9;
            printOverhead(Files.readAllLines(cluster.directory.resolve("intervals")), totalSeconds);
        }
    }

    /** A slot is playing from the first game of a chunk to the last, idle after its last chunk, or else starting. */
    private static void printOverhead(List<String> intervals, double totalSeconds) {
        Map<String, DoubleSummaryStatistics> chunks = new HashMap<>();
        DoubleSummaryStatistics run = new DoubleSummaryStatistics();
        for (String interval : intervals) {
            String[] fields = interval.split(" ");
            DoubleSummaryStatistics chunk = chunks.computeIfAbsent(fields[0], key -> new DoubleSummaryStatistics());
            chunk.accept(Double.parseDouble(fields[1]));
            chunk.accept(Double.parseDouble(fields[2]));
            run.combine(chunk);
        }
        int slotCount = 2 * SLOTS_PER_HOST;
        double runSeconds = run.getMax() - run.getMin();
        double playing = chunks.values().stream().mapToDouble(chunk -> chunk.getMax() - chunk.getMin()).sum();
        double idle = chunks.values().stream().map(chunk -> run.getMax() - chunk.getMax())
                .sorted(Comparator.naturalOrder()).limit(slotCount).mapToDouble(Double::doubleValue).sum();
        double starting = slotCount * runSeconds - playing - idle;
        System.out.printf(Locale.ROOT, "%d chunks in %.0f s, plus %.1f s of setup and cleanup%n"
                + "starting: %.1f%% (%.2f s per chunk)%nidle tail: %.1f%% (%.1f s per slot)%n",
                chunks.size(), runSeconds, totalSeconds - runSeconds, 100 * starting / slotCount / runSeconds,
                starting / chunks.size(), 100 * idle / slotCount / runSeconds, idle / slotCount);
    }
}
