package output;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;

/** A {@code System.out} that throws on a write error, which Java's own silently ignores. */
public final class Stdout extends OutputStream {
    /** The reader of stdout has exited, as {@code head} does. */
    public static final class BrokenPipeException extends UncheckedIOException {
        private static final long serialVersionUID = 1;

        BrokenPipeException(IOException cause) {
            super(cause);
        }
    }

    private final OutputStream out = new FileOutputStream(FileDescriptor.out);

    private Stdout() {}

    /** Afterwards, {@code System.out} is UTF-8 in any locale, and throws {@link UncheckedIOException}s. */
    public static void install() {
        System.setOut(new PrintStream(new Stdout(), false, StandardCharsets.UTF_8));
    }

    @Override
    public void write(int b) {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int count) {
        try {
            out.write(bytes, offset, count);
        } catch (IOException e) {
            throw isBrokenPipe(e)
                    ? new BrokenPipeException(e)
                    : new UncheckedIOException(ErrorMessages.createIoError("write to", "stdout", e));
        }
    }

    /** Java exposes only the localized text of EPIPE, so this compares it with that of a deliberately broken pipe. */
    private static boolean isBrokenPipe(IOException error) {
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
        } catch (IOException brokenPipe) {
            if (brokenPipe.toString().equals(error.toString())) {
                return true;
            }
        }
        // On Windows a Pipe is a socket, whose errors differ.
        return error.toString().contains("pipe");
    }
}
