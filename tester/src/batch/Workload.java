package batch;

import game.GameResult;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The job source and result sink of a command. The {@link Coordinator} never makes two calls concurrently. */
public interface Workload<J> {
    /** Empty means "not now": it is polled again after each completion, and the run ends when no job is pending. */
    Optional<J> pollJob() throws IOException;

    /** Receives a job's games, in completion order. The progress bar is erased meanwhile, so this may print. */
    void accept(J job, List<GameResult> games) throws IOException;

    /** Whether the pending jobs are no longer needed. The coordinator then cancels them. */
    default boolean isFinished() {
        return false;
    }

    /** The text of the progress bar; see {@link ProgressBar#format}. */
    default String formatProgress() {
        return "";
    }

    /** The last call after SIGINT or SIGTERM, from a shutdown hook. */
    default void handleInterrupt() throws IOException { }
}
