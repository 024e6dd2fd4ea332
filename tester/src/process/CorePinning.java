package process;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * While there is one game for each core, pins each worker thread to its own core. Its bots inherit the
 * {@link Affinity}. As soon as a core is idle, all of them may migrate again.
 */
public final class CorePinning {
    private final List<Integer> cores = Affinity.getAllowedCores();
    private final Set<Thread> pinnedThreads = new HashSet<>();
    private boolean enabled;

    /** Call before jobs start, with the number of jobs that then run on a pool of {@code threadCount} threads. */
    public synchronized void update(int jobCount, int threadCount) throws IOException, InterruptedException {
        enabled = jobCount == cores.size() && jobCount == threadCount;
        if (!enabled && !pinnedThreads.isEmpty()) {
            pinnedThreads.clear();
            // The tester first, so that a bot that starts meanwhile does not inherit a single core.
            Affinity.setProcessCores(List.of(Long.toString(ProcessHandle.current().pid())), cores);
            Affinity.setProcessCores(BotProcess.listAllPids(), cores);
        }
    }

    /** A worker thread calls this before each job. */
    public synchronized void pinCurrentThread() throws IOException, InterruptedException {
        if (enabled && pinnedThreads.add(Thread.currentThread())) {
            Affinity.setThreadCores(ProcFs.getCurrentThreadId(), List.of(cores.get(pinnedThreads.size() - 1)));
        }
    }
}
