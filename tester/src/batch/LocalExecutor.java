package batch;

import game.GameResult;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import process.CorePinning;

/** Plays jobs on a fixed thread pool. */
public final class LocalExecutor<J> implements GameExecutor<J> {
    /** The default number of threads: more would make the bots compete for cores. */
    public static final int CORE_COUNT = Runtime.getRuntime().availableProcessors();

    private static final int CLOSE_TIMEOUT_SECONDS = 10;

    /** Plays a job on a worker thread. */
    public interface Task<J> {
        List<GameResult> play(J job) throws IOException;
    }

    private final int threadCount;
    private final Task<J> task;
    private final ExecutorService pool;
    private final CompletionService<Completion<J>> completions;
    private final CorePinning pinning = new CorePinning();
    /** Jobs start together in {@link #awaitCompletion}, when it is known whether they occupy every core. */
    private final List<J> queuedJobs = new ArrayList<>();
    private int pendingCount;

    public LocalExecutor(int threadCount, Task<J> task) {
        this.threadCount = threadCount;
        this.task = task;
        pool = Executors.newFixedThreadPool(threadCount);
        completions = new ExecutorCompletionService<>(pool);
    }

    @Override
    public boolean hasCapacity() {
        return pendingCount < threadCount;
    }

    @Override
    public void submit(J job) {
        queuedJobs.add(job);
        pendingCount++;
    }

    @Override
    public Optional<Completion<J>> awaitCompletion() throws IOException, InterruptedException {
        pinning.update(pendingCount, threadCount);
        queuedJobs.forEach(job -> completions.submit(() -> {
            pinning.pinCurrentThread();
            return new Completion<>(job, task.play(job));
        }));
        queuedJobs.clear();
        pendingCount--;
        try {
            return Optional.of(completions.take().get());
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException cause) {
                throw cause;
            } else if (e.getCause() instanceof Error cause) {
                throw cause;
            }
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
        }
    }

    @Override
    public void close() throws IOException {
        pool.shutdownNow();
        try {
            pool.awaitTermination(CLOSE_TIMEOUT_SECONDS, TimeUnit.SECONDS);
            pinning.update(0, threadCount);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
