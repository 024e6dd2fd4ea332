package batch;

import java.util.concurrent.locks.LockSupport;

/** An action that runs on SIGINT or SIGTERM, until it is cancelled. */
public final class ShutdownHook {
    private final Thread thread;

    public ShutdownHook(Runnable action) {
        thread = new Thread(action, "shutdown hook");
        Runtime.getRuntime().addShutdownHook(thread);
    }

    /** Never returns if the JVM is already shutting down, so that a run reports either its end or its interruption. */
    public void cancel() {
        try {
            Runtime.getRuntime().removeShutdownHook(thread);
        } catch (IllegalStateException shuttingDown) {
            while (true) {
                LockSupport.park();
            }
        }
    }
}
