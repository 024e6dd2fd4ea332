package process;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import output.AtomicFile;
import output.ErrorMessages;

/**
 * The saved copy of one of a bot's streams, whose write time is not charged to the bot.
 *
 * <p>It is written in place and unbuffered, so that it can be tailed and is complete after Ctrl-C. An existing file
 * is moved to a temporary path, and is restored unless this one is committed.
 */
final class Transcript implements Closeable {
    /** Keeps unbounded output from filling the disk. */
    private static final long MAX_BYTES = 256 << 20;

    private final PausableClock clock;
    private Path file;
    private Path backup;
    private OutputStream out;
    private long remainingBytes = MAX_BYTES;
    private volatile IOException writeError;

    /** With a null {@code path}, nothing is saved. */
    Transcript(Path path, PausableClock clock) throws IOException {
        this.clock = clock;
        if (path != null) {
            AtomicFile.createDirectory(path.getParent());
            file = path;
            try {
                openFile();
            } catch (IOException e) {
                close();
                throw ErrorMessages.createIoError("write", file, e);
            }
        }
    }

    /** Reads a chunk of {@code in} and saves it. Returns its length, which is 0 once the stream has ended. */
    int read(InputStream in, byte[] buffer) {
        try {
            int count = Math.max(0, in.read(buffer));
            write(buffer, count);
            return count;
        } catch (IOException closed) {
            return 0;
        }
    }

    /** An error is deferred to {@link #commit}, so that the bot's pipes are still served. */
    void write(byte[] bytes, int count) {
        if (out == null || remainingBytes < 0 || writeError != null) {
            return;
        }
        clock.pause();
        try {
            out.write(bytes, 0, (int) Math.min(count, remainingBytes));
            remainingBytes -= count;
            if (remainingBytes < 0) {
                out.write("\n[tester] Truncated at 256 MB.\n".getBytes(StandardCharsets.US_ASCII));
            }
        } catch (IOException e) {
            writeError = e;
        } finally {
            clock.resume();
        }
    }

    /** Call when the game has ended. Throws if any write has failed. */
    void commit() throws IOException {
        if (writeError != null) {
            throw ErrorMessages.createIoError("write", file, writeError);
        } else if (backup != null) {
            Files.delete(backup);
            backup = null;
        }
    }

    @Override
    public void close() throws IOException {
        if (out != null) {
            out.close();
        }
        if (backup != null) {
            Files.move(backup, file, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private void openFile() throws IOException {
        // Concurrent games of a repeated seed replace each other's file, and must not share one.
        synchronized (Transcript.class) {
            if (Files.isRegularFile(file)) {
                file = file.toRealPath();
                backup = Files.move(file, AtomicFile.getTemporaryPath(file));
                AtomicFile.copyPermissions(backup, Files.createFile(file));
            }
            if (backup != null || !Files.exists(file)) {
                out = Files.newOutputStream(file);
                return;
            }
        }
        // Outside the lock, since opening a named pipe blocks.
        out = Files.newOutputStream(file);
    }
}
