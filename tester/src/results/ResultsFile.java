package results;

import game.GameResult;
import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.channels.Channels;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import output.AtomicFile;
import output.ErrorMessages;
import output.TextFile;

/**
 * A results file that is open for appending, and locked against other batches. Each game is written as it ends, so
 * SIGKILL loses no finished game. If another process edits, replaces or deletes the file, the missing games are
 * restored. Not thread-safe.
 */
public final class ResultsFile implements Closeable {
    /** Windows enforces a lock against every other handle, ours included, so the locked byte is beyond any content. */
    private static final long LOCK_OFFSET = Long.MAX_VALUE - 1;

    private final Path path;
    private final Provenance provenance;
    private final Provenance savedProvenance;
    private final NavigableMap<Long, GameResult> games = new TreeMap<>();
    /** Null once closed. Both handles stay open together: closing any descriptor of a file releases its POSIX lock. */
    private RandomAccessFile file;
    private OutputStream appender;
    private Object fileKey;
    private long expectedLength;

    private ResultsFile(Path path, Provenance provenance) throws IOException {
        this.path = path;
        this.provenance = provenance;
        savedProvenance = attach().provenance();
    }

    /** Creates or resumes a file. One that is locked or has another provenance is refused, and left unchanged. */
    public static ResultsFile open(Path path, Provenance provenance) throws IOException {
        return new ResultsFile(path, provenance);
    }

    /** {@code path} with a suffix, and also with a number if that file exists. */
    public static Path findUnusedPath(Path path, String suffix) {
        Path unused = Path.of(path + suffix);
        for (int number = 2; Files.exists(unused); number++) {
            unused = Path.of(path + suffix + number);
        }
        return unused;
    }

    public Path path() {
        return path;
    }

    /** The provenance of the last line when the file was opened; null if it had none. */
    public Provenance savedProvenance() {
        return savedProvenance;
    }

    public boolean isEmpty() {
        return games.isEmpty();
    }

    public boolean has(long seed) {
        return games.containsKey(seed);
    }

    /** Null if the seed has no game. */
    public GameResult get(long seed) {
        return games.get(seed);
    }

    /** Sorted by seed. */
    public List<GameResult> games() {
        return List.copyOf(games.values());
    }

    /** Saves a game, unless its seed has one already. */
    public void add(GameResult game) throws IOException {
        if (has(game.seed())) {
            return;
        } else if (isModifiedExternally()) {
            games.put(game.seed(), game);
            restore();
        } else {
            append(formatLine(game));
            games.put(game.seed(), game);
        }
    }

    /** Deletes the lines of {@code seeds}. The other lines keep their text. */
    public void remove(Set<Long> seeds) throws IOException {
        if (!seeds.isEmpty()) {
            restore();
            String content = TextFile.decode(openContent().readAllBytes()).lines()
                    .filter(line -> !line.isBlank() && !seeds.contains(ResultRecord.parse(line).result().seed()))
                    .collect(Collectors.joining("\n"));
            // Windows cannot replace an open file.
            detach();
            AtomicFile.write(path, content);
            games.keySet().removeAll(seeds);
            restore();
        }
    }

    /** Closes the file with a line that makes every reader refuse it. */
    public void markMixed() throws IOException {
        restore();
        append(Results.MIXED_MARKER + "\n");
        detach();
    }

    /** Reads the file again, to detect an edit that kept its length. If this returns, the file holds every game. */
    @Override
    public void close() throws IOException {
        if (file != null) {
            restore();
            detach();
        }
    }

    /** Opens and locks the file that is now at the path, loads its games, and appends those that it lacks. */
    private Results attach() throws IOException {
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            throw new IOException("results path '" + path + "' is not a regular file");
        }
        AtomicFile.createDirectory(path.toAbsolutePath().getParent());
        try {
            appender = new FileOutputStream(path.toFile(), true);
            file = new RandomAccessFile(path.toFile(), "rw");
            fileKey = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
            if (file.getChannel().tryLock(LOCK_OFFSET, 1, false) == null) {
                throw new IOException("another batch is writing to " + path);
            }
            Results saved = Results.read(path.toString(), openContent());
            Optional<String> difference =
                    Optional.ofNullable(saved.provenance()).flatMap(other -> other.describeDifference(provenance));
            if (difference.isPresent()) {
                throw new ProvenanceMismatchException(
                        path + " was played " + difference.get() + "; choose another file");
            }
            repairLastLine(saved.validByteCount());
            for (GameResult game : games.values()) {
                if (!saved.games().containsKey(game.seed())) {
                    append(formatLine(game));
                }
            }
            games.putAll(saved.games());
            return saved;
        } catch (IOException | RuntimeException e) {
            detach();
            throw e;
        }
    }

    /** Attaches again. Foreign content is never overwritten: the games then go to a separate file. */
    private void restore() throws IOException {
        detach();
        try {
            attach();
        } catch (IOException e) {
            Path rescuePath = findUnusedPath(path, ".rescued");
            AtomicFile.write(rescuePath, games.values().stream().map(this::formatLine).collect(Collectors.joining()));
            throw new IOException(path + " was changed during the batch, so its " + games.size() + " games are now in "
                    + rescuePath + " (" + e.getMessage() + ")", e);
        }
    }

    private void detach() throws IOException {
        RandomAccessFile openFile = file;
        OutputStream openAppender = appender;
        try (openFile; openAppender) {
            file = null;
            appender = null;
        }
    }

    /** Whether another process has resized, replaced or deleted the file. */
    private boolean isModifiedExternally() {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            return !Objects.equals(attributes.fileKey(), fileKey) || attributes.size() != expectedLength;
        } catch (IOException e) {
            return true;
        }
    }

    /** The stream must not be closed. */
    private InputStream openContent() throws IOException {
        return Channels.newInputStream(file.getChannel().position(0));
    }

    /** Truncates the file to {@code validByteCount} bytes, and terminates its last line if necessary. */
    private void repairLastLine(long validByteCount) throws IOException {
        // The position is the end of the content that was read. Text that was appended since then must stay.
        if (file.getFilePointer() > validByteCount) {
            file.setLength(validByteCount);
        }
        expectedLength = validByteCount;
        file.seek(Math.max(0, validByteCount - 1));
        if (validByteCount > 0 && file.read() != '\n') {
            append("\n");
        }
    }

    /** Appends ASCII text in one write. A failed write is rolled back, so that no partial line remains. */
    private void append(String text) throws IOException {
        long previousLength = file.length();
        try {
            appender.write(text.getBytes(StandardCharsets.US_ASCII));
        } catch (IOException e) {
            file.setLength(previousLength);
            throw ErrorMessages.createIoError("write", path, e);
        }
        expectedLength += text.length();
    }

    private String formatLine(GameResult game) {
        return new ResultRecord(provenance, game).toJson() + "\n";
    }
}
