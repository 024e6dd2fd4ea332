package results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import output.Shell;
import output.TextFile;

/**
 * A results file and its metadata.
 *
 * @param name empty for an unnamed run
 * @param commit the git commit of the batch's working directory; empty if unknown
 * @param dirty whether a tracked file had uncommitted changes
 */
public record Run(String name, Path file, Instant date, String commit, boolean dirty) {
    /** A file without metadata. */
    static Run of(Path file) {
        return new Run("", file, Instant.ofEpochMilli(file.toFile().lastModified()), "", false);
    }

    /** A run that starts now in the current directory. */
    public static Run create(String name, Path file) {
        String description = "";
        try {
            Process git = new ProcessBuilder("git", "describe", "--always", "--dirty", "--exclude=*")
                    .redirectError(ProcessBuilder.Redirect.DISCARD).start();
            description = TextFile.decode(git.getInputStream().readAllBytes()).strip();
        } catch (IOException e) {
            // Without git, the commit is unknown.
        }
        return new Run(name, file, Instant.now(), description.replace("-dirty", ""), description.endsWith("-dirty"));
    }

    /** The name, or else the file's path. */
    public String title() {
        return name.isEmpty() ? Shell.formatRelativePath(file) : name;
    }

    /** Such as {@code 1f3a9c0 (dirty)}. */
    public String revision() {
        return commit + (dirty ? " (dirty)" : "");
    }

    /** Ignores the metadata that a resume updates. */
    public boolean isSameAs(Run other) {
        return name.equals(other.name) && file.equals(other.file);
    }

    /** The games, under this run's title. Throws if there are none, or if the bot moved in none. */
    public Results read() throws IOException {
        Results results = Results.read(file);
        if (results.games().isEmpty()) {
            throw new IOException(title() + " holds no games");
        } else if (!results.hasMove()) {
            throw new IOException("the bot made no move in any game of " + title());
        }
        return new Results(title(), results.provenance(), results.games(), results.validByteCount());
    }

    /** A file in {@code directory} is saved by its name alone, so that the directory can be moved. */
    String toJson(Path directory) {
        return new JsonLine()
                .put("name", name)
                .put("file",
                        (directory.equals(file.getParent()) ? file.getFileName() : file.toAbsolutePath()).toString())
                .put("date", date.toString())
                .put("commit", commit)
                .put("tree", commit.isEmpty() ? null : dirty ? "dirty" : "clean")
                .toString();
    }

    /** Reads an index with one run on each line, if it exists. A line that a kill has truncated is skipped. */
    static List<Run> readIndex(Path index) throws IOException {
        List<Run> runs = new ArrayList<>();
        String[] lines = Files.exists(index) ? TextFile.decode(Files.readAllBytes(index)).split("\\R") : new String[0];
        for (int i = 0; i < lines.length; i++) {
            try {
                if (!lines[i].isBlank() && !JsonLine.isUnfinished(lines[i])) {
                    JsonLine line = JsonLine.parse(lines[i]);
                    runs.add(new Run(line.getString("name"), index.resolveSibling(line.getString("file")),
                            Instant.parse(line.getString("date")), line.getString("commit"),
                            line.getOptionalString("tree").equals("dirty")));
                }
            } catch (IllegalArgumentException | DateTimeParseException e) {
                throw new IOException("cannot read line " + (i + 1) + " of " + index + ": " + e.getMessage(), e);
            }
        }
        return runs;
    }
}
