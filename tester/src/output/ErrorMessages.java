package output;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import options.UsageException;

/** Formats exceptions as one-line messages. */
public final class ErrorMessages {
    private ErrorMessages() {}

    /** As in "cannot write games/3.png: permission denied". */
    public static IOException createIoError(String verb, Object file, IOException cause) {
        return new IOException("cannot " + verb + " " + file + ": " + describeCause(cause), cause);
    }

    /** The message that the user sees. */
    public static String describe(Throwable error) {
        if (error instanceof UncheckedIOException e) {
            return describe(e.getCause());
        } else if (error instanceof FileSystemException e) {
            return createIoError("use", e.getFile(), e).getMessage();
        } else if (error instanceof OutOfMemoryError) {
            return "the tester is out of memory; raise its heap limit, as in java -Xmx4g";
        } else if (error instanceof UsageException || error instanceof InvalidPathException
                || error instanceof IOException) {
            return Objects.toString(error.getMessage(), error.toString());
        }
        StackTraceElement[] trace = error.getStackTrace();
        return "internal error: " + error + (trace.length == 0 ? "" : ", in " + trace[0]);
    }

    private static String describeCause(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or directory";
        } else if (e instanceof AccessDeniedException) {
            return "permission denied";
        } else if (e instanceof FileSystemException cause) {
            return Objects.toString(cause.getReason(), "the path is already in use");
        }
        return e.getMessage();
    }
}
