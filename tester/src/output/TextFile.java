package output;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Decodes users' text: UTF-8, without the byte-order marks that editors and concatenation leave in it. */
public final class TextFile {
    private TextFile() {}

    public static String decode(byte[] bytes) {
        return new String(bytes, StandardCharsets.UTF_8).replace("\uFEFF", "");
    }

    /** Reads a file of at most {@code maxMegabytes}. The message of an exception names the file. */
    public static String read(Path file, int maxMegabytes) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(maxMegabytes << 20);
            if (in.read() >= 0) {
                throw new IOException("it exceeds the limit of " + maxMegabytes + " MB");
            }
            return decode(bytes);
        } catch (IOException e) {
            throw ErrorMessages.createIoError("read", file, e);
        }
    }
}
