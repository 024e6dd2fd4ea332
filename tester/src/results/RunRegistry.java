package results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import options.OptionParser;
import options.UsageException;
import output.AtomicFile;
import output.ErrorMessages;
import output.TextFile;
import process.Invocation;

/** The runs of a {@link BuildArchive}: the append-only index {@code runs}, and the pinned run in {@code baseline}. */
public final class RunRegistry {
    private Path directory = Path.of(System.getProperty("tester.archive", ".batches"));
    private boolean explicit;

    /** Declares {@code --archive}. */
    public void declare(OptionParser parser) {
        parser.addOption("--archive DIR", "the directory of runs, bot copies and duels (default: .batches)", value -> {
            directory = value.parsePath();
            explicit = true;
        });
    }

    public Path directory() {
        return directory;
    }

    /** Whether the user gave {@code --archive}. */
    public boolean isExplicit() {
        return explicit;
    }

    public BuildArchive archive() {
        return new BuildArchive(directory);
    }

    /** The commands that create a baseline, for a message. */
    public static String describePinning() {
        return "play a run with " + Invocation.formatCommand("batch") + " --name base 1 100, and pin it with "
                + Invocation.formatCommand("baseline") + " base";
    }

    /** Adds a run to the index, as the latest. If its name is in use, the name now refers to it. */
    public void record(Run run) throws IOException {
        Path index = getIndexPath();
        try {
            Files.setLastModifiedTime(run.file(), FileTime.from(run.date()));
            boolean unterminated =
                    index.toFile().length() > 0 && !TextFile.decode(Files.readAllBytes(index)).endsWith("\n");
            Files.writeString(index, (unterminated ? "\n" : "") + run.toJson(directory) + "\n",
                    StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw ErrorMessages.createIoError("write", index, e);
        }
    }

    public void pin(Run run) throws IOException {
        AtomicFile.write(getBaselinePath(), run.toJson(directory) + "\n");
    }

    /** The pinned run, even if its name has since been reused. */
    public Optional<Run> baseline() throws IOException {
        Optional<Run> pinned = Run.readIndex(getBaselinePath()).stream().findFirst();
        if (pinned.isPresent() && !Files.exists(pinned.get().file())) {
            throw new IOException("the baseline's results file " + pinned.get().file()
                    + " does not exist: pin another run, or delete " + getBaselinePath());
        }
        return pinned;
    }

    /** The run of each name, and each results file that has no name, latest first. */
    public List<Run> listRuns() throws IOException {
        Map<String, Run> named = new HashMap<>();
        Map<Path, Run> unnamed = new HashMap<>();
        Stream.of(Objects.requireNonNullElse(directory.toFile().list(), new String[0]))
                .filter(name -> name.endsWith(BuildArchive.EXTENSION))
                .map(directory::resolve)
                .forEach(file -> unnamed.put(file, Run.of(file)));
        for (Run run : Run.readIndex(getIndexPath())) {
            if (unnamed.containsKey(run.file())) {
                unnamed.put(run.file(), new Run("", run.file(), run.date(), run.commit(), run.dirty()));
                named.put(run.name(), run);
            }
        }
        named.remove("");
        named.values().forEach(run -> unnamed.remove(run.file()));
        Comparator<Run> byModifiedTime = Comparator.comparingLong(run -> run.file().toFile().lastModified());
        return Stream.concat(named.values().stream(), unnamed.values().stream())
                .sorted(byModifiedTime.thenComparing(Run::date).reversed())
                .toList();
    }

    /** The latest run that matches {@code filter} and in which the bot moved. */
    public Optional<Run> findLatest(Predicate<Run> filter) throws IOException {
        for (Run run : listRuns()) {
            if (filter.test(run) && Results.read(run.file()).hasMove()) {
                return Optional.of(run);
            }
        }
        return Optional.empty();
    }

    /** The results file at that path, or else the run of that name. */
    public Run find(String pathOrName) throws IOException {
        Path path = Path.of(pathOrName);
        Optional<Run> named = Optional.empty();
        if (!Files.exists(path) || Files.isDirectory(path) || Files.isExecutable(path)) {
            // A run often has the name of the executable that it played.
            named = Stream.concat(listRuns().stream(), Run.readIndex(getBaselinePath()).stream())
                    .filter(run -> run.title().equals(pathOrName.strip()))
                    .findFirst();
        }
        if (named.isEmpty() && Files.exists(path) && !Files.isDirectory(path)) {
            Path archived = directory.resolve(path.getFileName());
            return Run.of(Files.exists(archived) && Files.isSameFile(archived, path) ? archived : path);
        }
        return named.orElseThrow(() -> new UsageException(
                "there is no results file or run named '" + pathOrName + "'; see " + Invocation.formatCommand("runs")));
    }

    private Path getIndexPath() {
        return directory.resolve("runs");
    }

    private Path getBaselinePath() {
        return directory.resolve("baseline");
    }
}
