package process;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Pins a game's turn loop and its bot to one core while cross-core wake-up latency dominates the turn time, which
 * makes a long game three times as fast. When turns become slow, all of the bot's threads are unpinned.
 */
final class CoreSharing {
    /** Turns are fast if their mean time between two updates is below this. */
    private static final long FAST_TURN_NANOS = TimeUnit.MICROSECONDS.toNanos(60);
    /** The threads are unpinned after this long without fast turns. */
    private static final long UNPIN_DELAY_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final TurnLoop loop;
    private final BotProcess bot;
    private final List<Integer> cores = Affinity.getAllowedCores();
    private long lastUpdateNanos = System.nanoTime();
    private long lastFastNanos;
    private int lastStepCount;
    private boolean sharing;

    CoreSharing(TurnLoop loop, BotProcess bot) {
        this.loop = loop;
        this.bot = bot;
    }

    /** Call on every tick of the watchdog. */
    void update() throws IOException, InterruptedException {
        long now = System.nanoTime();
        int stepCount = loop.getStepCount();
        boolean fast = now - lastUpdateNanos < (stepCount - lastStepCount) * FAST_TURN_NANOS;
        lastFastNanos = fast ? now : lastFastNanos;
        lastUpdateNanos = now;
        lastStepCount = stepCount;
        if (cores.size() > 1 && (sharing ? now - lastFastNanos > UNPIN_DELAY_NANOS : fast)) {
            sharing = !sharing;
            String[] stat = sharing ? ProcFs.readStat(bot.process.pid()) : null;
            List<Integer> target = stat == null ? cores : List.of(Integer.valueOf(stat[ProcFs.LAST_CORE]));
            Affinity.setThreadCores(loop.threadId, target);
            Affinity.setProcessCores(bot.tree.listPids(), target);
        }
    }
}
