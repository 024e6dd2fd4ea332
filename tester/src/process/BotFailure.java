package process;

import game.Status;
import java.util.Map;

/** A game failed because of the bot. The message describes the cause. */
final class BotFailure extends Exception {
    private static final long serialVersionUID = 1;

    /** Java, like a shell, reports death by a signal as this plus the signal's number. */
    private static final int SIGNAL_STATUS_OFFSET = 128;
    private static final int MAX_SIGNAL = 31;
    /** The signals whose numbers are the same on every Unix. */
    private static final Map<Integer, String> SIGNAL_NAMES = Map.of(
            1, "SIGHUP", 2, "SIGINT", 3, "SIGQUIT", 4, "SIGILL", 6, "SIGABRT", 8, "SIGFPE", 9, "SIGKILL",
            11, "SIGSEGV", 13, "SIGPIPE", 15, "SIGTERM");

    final Status status;
    /** Null unless the failure is that the bot exited. */
    final Integer exitStatus;

    BotFailure(Status status, String detail) {
        this(status, detail, null);
    }

    private BotFailure(Status status, String detail, Integer exitStatus) {
        super(detail);
        this.status = status;
        this.exitStatus = exitStatus;
    }

    /** Death by a signal is indistinguishable from an exit with the same status, so the message names both. */
    static BotFailure ofExit(int exitStatus) {
        int signal = exitStatus - SIGNAL_STATUS_OFFSET;
        String description = "exited with status " + exitStatus;
        if (Command.IS_WINDOWS) {
            // An unhandled exception gives an NTSTATUS, which is documented in hexadecimal.
            description += exitStatus < 0 ? " (0x" + Integer.toHexString(exitStatus) + ")" : "";
        } else if (signal >= 1 && signal <= MAX_SIGNAL) {
            String name = SIGNAL_NAMES.containsKey(signal) ? " (" + SIGNAL_NAMES.get(signal) + ")" : "";
            description = "was killed by signal " + signal + name + ", or " + description + ",";
        }
        return new BotFailure(Status.CRASHED, "the bot " + description + " before the game was over", exitStatus);
    }
}
