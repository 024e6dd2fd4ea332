package results;

import game.GameResult;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import output.Shell;
import output.TextFile;

/**
 * The contents of a results file.
 *
 * @param provenance that of the last line; null if there are no games
 * @param games by seed; of two lines with one seed, the first counts
 * @param validByteCount the length of the file without a truncated last line
 */
public record Results(String name, Provenance provenance, NavigableMap<Long, GameResult> games, long validByteCount) {
    /** The last line of a file whose bot changed while it played. */
    static final String MIXED_MARKER = "{\"mixed\":true}";

    /** A game's line has about 500 bytes. */
    private static final int MAX_LINE_BYTES = 1 << 20;
    /** A line with its terminator. BufferedReader gives neither byte offsets nor a limit on the length. */
    private static final Pattern LINE = Pattern.compile("[^\n]*\n?");

    public static Results read(Path file) throws IOException {
        try (InputStream in = new FileInputStream(file.toFile())) {
            return read(Shell.formatRelativePath(file), in);
        }
    }

    /** Leaves the stream open. Throws unless all lines are games with compatible provenances. */
    public static Results read(String name, InputStream in) throws IOException {
        NavigableMap<Long, GameResult> games = new TreeMap<>();
        Set<Provenance> provenances = new HashSet<>();
        Scanner scanner = new Scanner(in, StandardCharsets.ISO_8859_1);
        Provenance provenance = null;
        long validByteCount = 0;
        for (int lineNumber = 1; ; lineNumber++) {
            byte[] bytes = Objects.toString(scanner.findWithinHorizon(LINE, MAX_LINE_BYTES + 1), "")
                    .getBytes(StandardCharsets.ISO_8859_1);
            String line = TextFile.decode(bytes);
            if (scanner.ioException() != null) {
                throw createLineError(name, lineNumber, scanner.ioException().getMessage());
            } else if (bytes.length > MAX_LINE_BYTES) {
                throw createLineError(name, lineNumber, "it is longer than " + MAX_LINE_BYTES + " bytes");
            } else if (bytes.length == 0 || isTruncated(line)) {
                return new Results(name, provenance, games, validByteCount);
            } else if (line.strip().equals(MIXED_MARKER)) {
                throw new ProvenanceMismatchException(name + " mixes two bots: the bot changed during its batch. If it"
                        + " is only nondeterministic, delete line " + lineNumber + " and resume with --same-bot");
            } else if (!line.isBlank()) {
                ResultRecord record = parseLine(name, lineNumber, line);
                provenance = record.provenance();
                Optional<String> difference = provenances.add(provenance)
                        ? provenances.stream().map(provenance::describeDifference).flatMap(Optional::stream).findAny()
                        : Optional.empty();
                if (difference.isPresent()) {
                    throw new IOException(
                            name + " mixes two batches: line " + lineNumber + " was played " + difference.get());
                }
                games.putIfAbsent(record.result().seed(), record.result());
            }
            validByteCount += bytes.length;
        }
    }

    public Results filterSeeds(Set<Long> seeds) {
        NavigableMap<Long, GameResult> kept = new TreeMap<>(games);
        kept.keySet().retainAll(seeds);
        return new Results(name, provenance, kept, validByteCount);
    }

    /** Whether the bot made a move in any game. */
    boolean hasMove() {
        return games.values().stream().anyMatch(GameResult::hasMove);
    }

    /** Only a prefix of a result line may be dropped: any other text is the user's data. */
    private static boolean isTruncated(String line) {
        boolean hasPrefix = line.startsWith(ResultRecord.LINE_PREFIX) || ResultRecord.LINE_PREFIX.startsWith(line);
        return hasPrefix && !line.endsWith("\n") && JsonLine.isUnfinished(line);
    }

    private static ResultRecord parseLine(String name, int lineNumber, String line) throws IOException {
        try {
            return ResultRecord.parse(line.strip());
        } catch (IllegalArgumentException e) {
            throw createLineError(name, lineNumber, e.getMessage());
        }
    }

    private static IOException createLineError(String name, int lineNumber, String cause) {
        return new IOException("cannot read line " + lineNumber + " of " + name + " as a game: " + cause);
    }
}
