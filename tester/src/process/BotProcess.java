package process;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A running bot and its descendants, none of which outlives its game or the tester. */
final class BotProcess {
    /** See {@link ProcessTree}. */
    private static final boolean HAS_SETSID = ProcFs.EXISTS && Command.find("setsid").isPresent();

    /** The exit statuses after SIGHUP, SIGINT and SIGTERM, and after Ctrl-C on Windows. */
    private static final Set<Integer> INTERRUPT_STATUSES = Set.of(129, 130, 143, 0xC000013A);
    /** How long a signal that has reached a bot may take to start the tester's shutdown. */
    private static final long SIGNAL_DELAY_MILLIS = 1000;
    private static final long HANDLER_DELAY_MILLIS = 100;

    private static final Set<BotProcess> RUNNING = new HashSet<>();
    private static volatile boolean shuttingDown;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            synchronized (RUNNING) {
                shuttingDown = true;
                RUNNING.forEach(bot -> bot.tree.kill());
            }
        }));
    }

    final Process process;
    final ProcessTree tree;

    private BotProcess(ProcessBuilder builder) throws IOException {
        Set<String> earlierPids = ProcFs.listPids();
        process = builder.start();
        tree = new ProcessTree(process.toHandle(), earlierPids);
    }

    /** Throws if the program cannot be executed, or after a system error such as too many processes. */
    static BotProcess start(Command command) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(HAS_SETSID ? List.of("setsid", "--") : List.of());
        arguments.addAll(command.arguments());
        try {
            synchronized (RUNNING) {
                if (shuttingDown) {
                    throw new IOException("the tester is shutting down");
                }
                BotProcess bot = new BotProcess(new ProcessBuilder(arguments).directory(command.directory().toFile()));
                RUNNING.add(bot);
                return bot;
            }
        } catch (IOException e) {
            String cause = StartDiagnosis.findProgramError(command.getProgram());
            blockIfShuttingDown(cause == null ? SIGNAL_DELAY_MILLIS : 0);
            throw cause == null ? e : StartDiagnosis.createError(command, cause);
        }
    }

    /** The pids of all processes of all running bots. */
    static List<String> listAllPids() {
        synchronized (RUNNING) {
            return RUNNING.stream().flatMap(bot -> bot.tree.listPids().stream()).toList();
        }
    }

    /** Kills the bot. If {@code graceMillis} is positive, it first gets EOF, and that long to flush and exit. */
    void stop(PausableClock clock, long graceMillis) throws InterruptedException {
        try {
            if (graceMillis > 0) {
                // Once the bot has exited, its children are found only by their session, if at all.
                tree.listPids();
                closeStdin();
                clock.await(process::waitFor, graceMillis);
            }
        } finally {
            tree.kill();
            synchronized (RUNNING) {
                RUNNING.remove(this);
            }
        }
        int exitStatus = process.isAlive() ? 0 : process.exitValue();
        // Without its own session the bot receives Ctrl-C too, and its handler may exit with any status.
        long handlerDelayMillis = !HAS_SETSID && exitStatus != 0 ? HANDLER_DELAY_MILLIS : 0;
        blockIfShuttingDown(INTERRUPT_STATUSES.contains(exitStatus) ? SIGNAL_DELAY_MILLIS : handlerDelayMillis);
    }

    /**
     * A game that Ctrl-C ends must not be reported or saved as a crash. The signal can reach the bot first, so this
     * waits {@code delayMillis} for it to reach the tester.
     */
    private static void blockIfShuttingDown(long delayMillis) throws InterruptedException {
        TimeUnit.MILLISECONDS.sleep(delayMillis);
        while (shuttingDown) {
            LockSupport.park();
        }
    }

    private void closeStdin() {
        try {
            process.getOutputStream().close();
        } catch (IOException brokenPipe) {
            // The bot has already closed its end.
        }
    }
}
