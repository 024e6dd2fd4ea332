package results;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;

/** A digest of the contents of a bot's files, and a check that its code stays unchanged while it plays. */
public final class BotFingerprint {
    private static final int DIGEST_BYTES = 8;

    private final String value;
    private final List<FileState> codeFiles = new ArrayList<>();

    private record FileState(Path path, long modifiedMillis, long length, String digest) {}

    public BotFingerprint(BotFiles files) throws IOException {
        for (Path path : files.listCodeFiles()) {
            codeFiles.add(readState(path));
        }
        value = compute(files);
    }

    /** The digest of the named files, followed by that of the dependencies if there are any. */
    public static String compute(BotFiles files) throws IOException {
        return computeDigest(files.namedFiles)
                + (files.dependencies.isEmpty() ? "" : "-" + computeDigest(files.dependencies));
    }

    public String value() {
        return value;
    }

    /** Throws if the bot was edited or rebuilt. A file is read only if its modification time or length has changed. */
    public synchronized void requireUnchanged() throws IOException {
        for (int i = 0; i < codeFiles.size(); i++) {
            FileState state = codeFiles.get(i);
            File file = state.path.toFile();
            if (file.lastModified() != state.modifiedMillis || file.length() != state.length) {
                FileState current = file.isFile() ? readState(state.path) : null;
                if (current == null || !current.digest.equals(state.digest)) {
                    throw new IOException("a file of the bot (" + file.getName() + ") changed while it played, so the"
                            + " games in progress were dropped; a batch with --name NAME plays a copy of the bot");
                }
                codeFiles.set(i, current);
            }
        }
    }

    static String computeDigest(Collection<Path> files) throws IOException {
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
        for (Path file : files) {
            try (InputStream in = Files.newInputStream(file)) {
                long length = in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
                digest.update(Long.toString(length).getBytes(StandardCharsets.US_ASCII));
            }
        }
        return HexFormat.of().formatHex(digest.digest(), 0, DIGEST_BYTES);
    }

    private static FileState readState(Path path) throws IOException {
        return new FileState(path, path.toFile().lastModified(), path.toFile().length(), computeDigest(List.of(path)));
    }
}
