package process;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Explains why the operating system could not execute a program. */
final class StartDiagnosis {
    /** The maximum length of a {@code #!} line on Linux. */
    private static final int MAX_SHEBANG_BYTES = 256;
    /** The exit statuses of setsid, env, a shell and the dynamic loader for a program that they cannot execute. */
    private static final int STATUS_NOT_EXECUTABLE = 126;
    private static final int STATUS_NOT_FOUND = 127;

    private StartDiagnosis() {}

    static IOException createError(Command bot, String cause) {
        return new IOException("cannot start '" + bot.getProgram() + "': " + cause);
    }

    /** For a bot that exited before its first move: throws if that was because it could not be executed. */
    static void requireStarted(Command bot, int exitStatus, String stderrTail) throws IOException {
        String cause = Command.find(bot.getProgram()).map(StartDiagnosis::findShebangError).orElse(null);
        if (exitStatus == STATUS_NOT_EXECUTABLE || exitStatus == STATUS_NOT_FOUND) {
            cause = findProgramError(bot.getProgram());
            if (cause == null && !stderrTail.isEmpty()) {
                cause = stderrTail.substring(stderrTail.lastIndexOf('\n') + 1);
            }
        }
        if (cause != null) {
            throw createError(bot, cause);
        }
    }

    /** Null if the program's file shows no error. */
    static String findProgramError(String program) {
        File executable = Command.find(program).orElse(null);
        File file = new File(program);
        if (executable != null) {
            return findShebangError(executable);
        } else if (file.isDirectory()) {
            return "it is a directory";
        } else if (file.exists()) {
            return file.canExecute()
                    ? "it is not on the PATH; use ./" + program
                    : "it is not an executable file; use chmod +x, or name its interpreter first";
        }
        return program.startsWith("~") ? "a shell does not expand ~ inside quotes; use $HOME" : "no such program";
    }

    private static String findShebangError(File script) {
        String line;
        try (InputStream in = new FileInputStream(script)) {
            line = new String(in.readNBytes(MAX_SHEBANG_BYTES), StandardCharsets.UTF_8).split("\n", 2)[0];
        } catch (IOException unreadable) {
            return null;
        }
        if (line.startsWith("\uFEFF#!")) {
            return "a byte-order mark precedes its #! line; save it without one";
        } else if (!line.startsWith("#!")) {
            return null;
        } else if (Command.IS_WINDOWS) {
            return "Windows does not read #! lines; name the interpreter first";
        } else if (line.endsWith("\r")) {
            return "its #! line ends in CRLF; save it with LF line endings";
        }
        String interpreter = line.substring(2).strip().split("\\s")[0];
        return interpreter.isEmpty() || new File(interpreter).exists()
                ? null
                : "its #! line names the interpreter " + interpreter + ", which does not exist";
    }
}
