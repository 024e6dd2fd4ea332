package process;

import java.util.concurrent.TimeUnit;

/**
 * A game's clock, which pauses while the tester itself is blocked: suspended by Ctrl-Z, or writing a file.
 *
 * <p>A suspension is detected as a gap between two reads, so the clock must be read every {@link #TICK_MILLIS}.
 */
final class PausableClock {
    static final long TICK_MILLIS = 25;
    /** Longer than the scheduling latency of a loaded machine, and shorter than a manual suspension. */
    private static final long MAX_GAP_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

    /** A wait with a timeout, which returns whether its event has occurred. */
    interface TimedWait {
        boolean await(long timeout, TimeUnit unit) throws InterruptedException;
    }

    private long lastReadNanos = System.nanoTime();
    private long elapsedNanos;
    private int pauseCount;

    synchronized long getNanos() {
        long now = System.nanoTime();
        if (pauseCount == 0 && now - lastReadNanos <= MAX_GAP_NANOS) {
            elapsedNanos += now - lastReadNanos;
        }
        lastReadNanos = now;
        return elapsedNanos;
    }

    long getMillis() {
        return TimeUnit.NANOSECONDS.toMillis(getNanos());
    }

    /** Pauses the clock until a matching {@link #resume}. */
    synchronized void pause() {
        getNanos();
        pauseCount++;
    }

    synchronized void resume() {
        getNanos();
        pauseCount--;
    }

    /** Returns whether the event occurred within {@code timeoutMillis} of this clock. */
    boolean await(TimedWait event, long timeoutMillis) throws InterruptedException {
        long deadline = getMillis() + timeoutMillis;
        while (!event.await(TICK_MILLIS, TimeUnit.MILLISECONDS)) {
            if (getMillis() >= deadline) {
                return false;
            }
        }
        return true;
    }
}
