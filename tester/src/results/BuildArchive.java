package results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import output.AtomicFile;

/** A content-addressed store: a copy of each build's files in {@code BUILD/}, and its games in {@code BUILD*.jsonl}. */
public record BuildArchive(Path directory) {
    static final String EXTENSION = ".jsonl";

    private static final int BUILD_ID_LENGTH = 8;
    private static final int MAX_LABEL_LENGTH = 40;

    /** Copies a bot's own files, preserving their relative paths, and returns the copy. */
    public BotFiles copyBot(BotFiles bot) throws IOException {
        List<Path> files = bot.listOwnFiles();
        if (files.isEmpty()) {
            return bot;
        }
        Path sourceRoot = findCommonAncestor(bot);
        String buildId = computeBuildId(bot);
        AtomicFile.createDirectory(directory.resolve(buildId));
        Path root = directory.resolve(buildId).toRealPath();
        for (Path file : files) {
            Path target = root.resolve(sourceRoot.relativize(file));
            // An intact copy may be running, and Windows cannot replace it then.
            if (!Files.exists(target) || Files.mismatch(file, target) >= 0) {
                Path temporary = Files.createTempFile(Files.createDirectories(target.getParent()), ".copy", null);
                Files.copy(file, temporary, StandardCopyOption.REPLACE_EXISTING);
                Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
            }
        }
        if (!computeBuildId(bot).equals(buildId)) {
            throw new IOException("the bot's files changed while they were copied; repeat the command");
        }
        Path workingDirectory = bot.usesWorkingDirectory()
                ? Files.createDirectories(root.resolve(sourceRoot.relativize(bot.directory())))
                : bot.directory();
        return new BotFiles(bot.relocateArguments(path -> {
            Path copy = root.resolve(sourceRoot.relativize(path));
            Path relative = copy.startsWith(workingDirectory) ? workingDirectory.relativize(copy) : copy;
            // Without a separator, a program would be looked up on the PATH.
            return relative.getParent() == null ? Path.of(".").resolve(relative) : relative;
        }), workingDirectory);
    }

    /** The results file of a copy. A {@code version} above 1 is for when the lower ones hold another bot's games. */
    public Path getResultsPath(BotFiles copy, Provenance provenance, int version) throws IOException {
        String name = computeBuildId(copy);
        String variant = String.join(" ", copy.arguments().subList(1, copy.arguments().size()))
                .replaceAll("\\S*" + name + "\\S?", "")
                + " " + provenance.overrides() + (provenance.expected() ? "" : " " + Provenance.REAL);
        if (!variant.isBlank()) {
            // The label is lossy, so a hash follows it.
            String label = (" " + variant).replaceAll("[^\\w.]+", "-");
            String identity = provenance.bot() + provenance.fingerprint() + provenance.overrides() + provenance.mode();
            name += label.substring(0, Math.min(label.length(), MAX_LABEL_LENGTH)).replaceAll("-$", "") + "-"
                    + Integer.toHexString(identity.hashCode());
        }
        return directory.resolve(name + (version > 1 ? "-" + version : "") + EXTENSION);
    }

    private static String computeBuildId(BotFiles bot) throws IOException {
        return BotFingerprint.computeDigest(bot.listOwnFiles()).substring(0, BUILD_ID_LENGTH);
    }

    private static Path findCommonAncestor(BotFiles bot) throws IOException {
        List<Path> directories = new ArrayList<>(bot.listClassPath().stream().filter(Files::isDirectory).toList());
        bot.listOwnFiles().forEach(file -> directories.add(file.getParent()));
        if (bot.usesWorkingDirectory()) {
            directories.add(bot.directory());
        }
        return Stream.iterate(directories.get(0), Objects::nonNull, Path::getParent)
                .filter(ancestor -> directories.stream().allMatch(path -> path.startsWith(ancestor)))
                .findFirst()
                .orElseThrow(() -> new IOException("cannot copy the bot: its files are on different drives"));
    }
}
