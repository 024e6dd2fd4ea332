package process;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * CPU affinity. Java has no API for it, so this requires Linux and {@code taskset}. A failure only makes games slower.
 *
 * <p>A turn is several times faster when the tester and the bot share a core, since neither then waits for an idle
 * core to wake up.
 */
final class Affinity {
    private static final boolean HAS_TASKSET = Command.find("taskset").isPresent();

    private Affinity() {}

    /** The cores that the calling thread may use; none where threads cannot be pinned. */
    static List<Integer> getAllowedCores() {
        String list = HAS_TASKSET ? ProcFs.getField(ProcFs.read("thread-self", "status"), "Cpus_allowed_list") : "";
        return list.isEmpty() ? List.of() : Stream.of(list.split(",")).map(range -> range.split("-"))
                .flatMapToInt(bounds -> IntStream.rangeClosed(
                        Integer.parseInt(bounds[0]), Integer.parseInt(bounds[bounds.length - 1])))
                .boxed().toList();
    }

    /** Threads and processes that the thread starts later inherit its affinity. */
    static void setThreadCores(String threadId, List<Integer> cores) throws IOException, InterruptedException {
        runTaskset("-pc", cores, threadId);
    }

    /** Applies to every thread of each process. */
    static void setProcessCores(Collection<String> pids, List<Integer> cores) throws IOException, InterruptedException {
        for (String pid : pids) {
            runTaskset("-apc", cores, pid);
        }
    }

    private static void runTaskset(String flags, List<Integer> cores, String id)
            throws IOException, InterruptedException {
        new ProcessBuilder("taskset", flags, cores.stream().map(String::valueOf).collect(Collectors.joining(",")), id)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectErrorStream(true)
                .start()
                .waitFor();
    }
}
