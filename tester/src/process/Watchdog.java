package process;

import game.Status;
import java.io.IOException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * Runs a game's threads, and cancels its {@link TurnLoop} when the bot exits or exceeds a limit.
 *
 * @param memoryLimitMegabytes 0 for no limit
 */
record Watchdog(BotProcess bot, TurnLoop loop, StderrReader stderr, PausableClock clock, int memoryLimitMegabytes) {
    /** The timeout for a bot to exit by itself, and for its pipes to be drained. */
    static final long GRACE_MILLIS = 500;

    private static final long KILOBYTES_PER_MEGABYTE = 1024;

    /** However the game ends, the bot's processes are killed and its stderr is drained before this returns. */
    Status superviseGame() throws BotFailure, IOException, InterruptedException {
        FutureTask<Status> task = new FutureTask<>(loop);
        try {
            startDaemon(stderr, "stderr reader");
            startDaemon(task, "turn loop");
            return pollTask(task);
        } finally {
            loop.cancel();
            // A blocked loop holds the lock of the bot's stdin, so closing that would block too.
            bot.stop(clock, task.isDone() && !loop.isOverTimeLimit() ? GRACE_MILLIS : 0);
            stderr.finish(clock);
        }
    }

    private static void startDaemon(Runnable task, String name) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        thread.start();
    }

    private Status pollTask(FutureTask<Status> task) throws BotFailure, IOException, InterruptedException {
        CoreSharing coreSharing = new CoreSharing(loop, bot);
        long lastAliveMillis = clock.getMillis();
        while (true) {
            try {
                Status status = task.get(PausableClock.TICK_MILLIS, TimeUnit.MILLISECONDS);
                checkMemory();
                return status;
            } catch (TimeoutException stillPlaying) {
                checkMemory();
            } catch (ExecutionException e) {
                checkMemory();
                if (e.getCause() instanceof BotFailure failure) {
                    boolean exited =
                            failure.status == Status.CRASHED && clock.await(bot.process::waitFor, GRACE_MILLIS);
                    throw exited ? BotFailure.ofExit(bot.process.exitValue()) : failure;
                } else if (e.getCause() instanceof Error cause) {
                    throw cause;
                }
                throw new IllegalStateException(e.getCause());
            }
            if (bot.process.isAlive()) {
                lastAliveMillis = clock.getMillis();
                // The loop checks the time too, exactly, at every reply.
                if (loop.isOverTimeLimit()) {
                    throw loop.createTimeoutFailure();
                }
            } else if (clock.getMillis() - lastAliveMillis > GRACE_MILLIS
                    && TimeUnit.NANOSECONDS.toMillis(loop.getCurrentWaitNanos()) > GRACE_MILLIS) {
                // Its last replies have been read by now. There is no EOF while a child holds the pipe open.
                throw BotFailure.ofExit(bot.process.exitValue());
            }
            coreSharing.update();
        }
    }

    private void checkMemory() throws BotFailure {
        bot.tree.sampleMemory();
        if (memoryLimitMegabytes > 0 && bot.tree.getPeakKilobytes() > memoryLimitMegabytes * KILOBYTES_PER_MEGABYTE) {
            // By default a JVM collects garbage only as its heap nears a fraction of the machine's memory.
            boolean hasJvm = bot.tree.listPids().stream().anyMatch(pid -> ProcFs.read(pid, "comm").equals("java\n"));
            String hint = hasJvm ? "; limit the JVM's heap, as in java -Xmx" + memoryLimitMegabytes / 2 + "m" : "";
            throw new BotFailure(Status.OUT_OF_MEMORY,
                    "the bot used more than " + memoryLimitMegabytes + " MB (-memoryLimit 0 removes the limit)" + hint);
        }
    }
}
