package batch;

import game.GameResult;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Plays jobs of type {@code J} asynchronously, on this machine or on others. Only the coordinator thread calls it. */
public interface GameExecutor<J> extends AutoCloseable {
    /** A finished job, with one game for each of its bots, in their order. */
    record Completion<J>(J job, List<GameResult> games) {}

    /** Whether the executor accepts another job now. */
    boolean hasCapacity();

    /** Queues a job. It need not start before the next {@link #awaitCompletion}. */
    void submit(J job) throws IOException;

    /** Blocks until a job completes, each exactly once. Returns empty if the executor needs more jobs first. */
    Optional<Completion<J>> awaitCompletion() throws IOException, InterruptedException;

    /** Cancels the unfinished jobs and terminates their bots. */
    @Override
    void close() throws IOException;
}
