package output;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;

/** The file formats that the tester writes, recognized by their first bytes. */
public enum FileKind {
    RESULTS("a results file", "\\{(?=.*\"version\"\\s*:)(?=.*\"seed\"\\s*:)"),
    REPLAY("a replay", "collapsing-maze replay "),
    SCORES("a file of SEED=SCORE lines", "\\d+\\s*="),
    PNG("a PNG image", "\\W?PNG"),
    GIF("a GIF image", "GIF8"),
    HTML("an HTML page", "(?i)<!doctype html"),
    /** Also the kind of a transcript, whose content is arbitrary. */
    UNKNOWN("a file of another kind", "");

    private static final int HEAD_BYTES = 1024;

    public final String description;
    private final String headRegex;

    FileKind(String description, String headRegex) {
        this.description = description;
        this.headRegex = headRegex;
    }

    /** The kind of {@code file}; null if it has no content to lose: it is missing, blank, a pipe or a device. */
    public static FileKind detect(Path file) {
        if (!Files.isRegularFile(file)) {
            return null;
        }
        try (InputStream in = Files.newInputStream(file)) {
            String head = TextFile.decode(in.readNBytes(HEAD_BYTES)).strip();
            return head.isEmpty() && in.read() < 0 ? null : Arrays.stream(values())
                    .filter(kind -> Pattern.compile(kind.headRegex).matcher(head).lookingAt())
                    .findFirst().orElseThrow();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
