package batch;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** The event loop of every multi-game command: one thread keeps an executor full and collects its results. */
public final class Coordinator<J> {
    /** How long the shutdown hook waits for a call to the workload, which may be blocked on a full pipe. */
    private static final int INTERRUPT_TIMEOUT_SECONDS = 5;
    private static final String ERASE_LINE = "\r\033[K";

    private final GameExecutor<J> executor;
    private final Workload<J> workload;
    private final List<MoveCheck> moveChecks;
    private final boolean showBar;
    /** Released only while the loop waits for the executor. The shutdown hook acquires it permanently. */
    private final Semaphore workloadLock = new Semaphore(0, true);
    private int pendingCount;

    /** {@code moveChecks} has one entry for each game of a job. */
    public Coordinator(GameExecutor<J> executor, Workload<J> workload, List<MoveCheck> moveChecks, boolean showBar) {
        this.executor = executor;
        this.workload = workload;
        this.moveChecks = moveChecks;
        this.showBar = showBar;
    }

    /** Runs until the workload has no job and none is pending, or until the first exception. Closes the executor. */
    public void run() throws IOException {
        ShutdownHook hook = new ShutdownHook(this::handleInterrupt);
        try (executor) {
            for (submitJobs(); pendingCount > 0 && !workload.isFinished(); submitJobs()) {
                collectCompletion();
            }
            for (MoveCheck check : moveChecks) {
                check.requireMove();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the games were interrupted");
        } finally {
            eraseBar();
            workloadLock.release();
            hook.cancel();
        }
    }

    private void submitJobs() throws IOException {
        for (Optional<J> job; executor.hasCapacity() && (job = workload.pollJob()).isPresent(); pendingCount++) {
            executor.submit(job.get());
        }
    }

    private void collectCompletion() throws IOException, InterruptedException {
        if (showBar) {
            System.err.print(ERASE_LINE + workload.formatProgress());
        }
        GameExecutor.Completion<J> completion;
        workloadLock.release();
        try {
            completion = executor.awaitCompletion().orElse(null);
        } finally {
            workloadLock.acquireUninterruptibly();
        }
        eraseBar();
        if (completion != null) {
            pendingCount--;
            for (int i = 0; i < moveChecks.size(); i++) {
                moveChecks.get(i).add(completion.games().get(i));
            }
            workload.accept(completion.job(), completion.games());
        }
    }

    private void eraseBar() {
        System.err.print(showBar ? ERASE_LINE : "");
    }

    private void handleInterrupt() {
        try {
            if (workloadLock.tryAcquire(INTERRUPT_TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
                eraseBar();
                workload.handleInterrupt();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
