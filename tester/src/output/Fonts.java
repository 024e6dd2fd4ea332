package output;

import java.io.IOException;

/** Turns the {@link Error} that a JVM without fonts throws into an actionable message. */
public final class Fonts {
    /** A rendering task that draws text. */
    public interface RenderTask<T> {
        T call() throws IOException;
    }

    private Fonts() {}

    public static <T> T render(RenderTask<T> task) throws IOException {
        try {
            return task.call();
        } catch (LinkageError | InternalError e) {
            throw new IOException("this Java cannot draw text: install fontconfig and a font, such as DejaVu", e);
        }
    }
}
