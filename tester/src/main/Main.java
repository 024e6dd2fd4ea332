package main;

import batch.BatchCommand;
import batch.ChunkCommand;
import duel.DuelCommand;
import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import output.ErrorMessages;
import output.Stdout;
import process.Invocation;
import report.CompareCommand;
import report.ReportCommand;
import report.RunsCommand;
import tune.TuneCommand;

/** Dispatches to a subcommand, and turns exceptions into an error message and an exit status. */
public final class Main {
    /** The exit status after an error. A failed game gives 1. */
    private static final int ERROR_STATUS = 2;
    /** What a shell reports for a process that SIGPIPE has killed. */
    private static final int BROKEN_PIPE_STATUS = 141;
    private static final AtomicBoolean FAILED = new AtomicBoolean();

    private Main() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Stdout.install();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> exitWithError(error));
        System.exit(run(args));
    }

    /** An exception on any thread ends the command with one line on stderr; a broken pipe ends it silently. */
    private static void exitWithError(Throwable error) {
        if (!FAILED.getAndSet(true)) {
            boolean isBrokenPipe = error instanceof Stdout.BrokenPipeException;
            if (!isBrokenPipe) {
                System.err.println("tester: " + ErrorMessages.describe(error));
            }
            // Not on this thread: it may be a shutdown hook, for which the exit would wait.
            Thread exit = new Thread(() -> System.exit(isBrokenPipe ? BROKEN_PIPE_STATUS : ERROR_STATUS));
            exit.setDaemon(false);
            exit.start();
        }
    }

    private static int run(String[] args) throws IOException, InterruptedException {
        String[] rest = Arrays.copyOfRange(args, Math.min(1, args.length), args.length);
        return switch (args.length == 0 ? "" : args[0]) {
            case "batch" -> BatchCommand.run(rest);
            case "compare" -> CompareCommand.run(rest);
            case "report" -> ReportCommand.run(rest);
            case "baseline" -> RunsCommand.runBaseline(rest);
            case "runs" -> RunsCommand.run(rest);
            case ChunkCommand.NAME -> ChunkCommand.run(rest);
            case "duel" -> DuelCommand.run(rest);
            case "tune" -> TuneCommand.run(rest);
            case "--version", "-version" -> {
                System.out.println("collapsing-maze-tester " + Invocation.VERSION);
                yield 0;
            }
            default -> PlayCommand.run(args);
        };
    }
}
