package options;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import output.FileKind;

/**
 * Collects the files of one command while its options are parsed. It throws a {@link UsageException} as soon as an
 * output would overwrite an input, another output, or an existing file of a different kind.
 */
public final class OverwriteGuard {
    /** The files in {@code directory} whose names match {@code nameRegex}. An input has no {@code option}. */
    private record Claim(String option, Path path, Path directory, String name, String nameRegex) {
        boolean covers(Claim other) {
            return directory.equals(other.directory) && other.name.matches(nameRegex);
        }
    }

    private final List<Claim> claims = new ArrayList<>();

    /** Registers a file that the command reads or appends to, whether or not it exists yet. Returns {@code file}. */
    public Path addInput(Path file) {
        addFile(null, file);
        return file;
    }

    /** Registers the file of an output option, which may replace only a file of the same kind. Returns its path. */
    public Path addOutput(OptionValue value, FileKind kind) {
        Path file = value.parsePath();
        FileKind existingKind = FileKind.detect(file);
        if (existingKind != null && existingKind != kind) {
            throw new UsageException(value.name() + " would overwrite '" + file + "', which is "
                    + existingKind.description + "; expected " + kind.description + " or a new file");
        }
        addFile(value.name(), file);
        return file;
    }

    /** Registers the files {@code DIR/SEED.extension} of an output option. Returns the directory. */
    public Path addOutputDirectory(OptionValue value, String extension) {
        Path directory = value.parsePath();
        addClaim(new Claim(value.name(), directory, resolveLinks(directory), "", "\\d+\\." + extension));
        return directory;
    }

    /** Checks an output file that is named after its seed: it must not hold saved games of a different kind. */
    public static void checkSeedFile(Path file, FileKind kind) {
        FileKind existingKind = FileKind.detect(file);
        if (existingKind != kind && (existingKind == FileKind.RESULTS || existingKind == FileKind.REPLAY)) {
            throw new UsageException("saving would overwrite '" + file + "', which is " + existingKind.description);
        }
    }

    private void addFile(String option, Path file) {
        // Several options may write to one pipe or device.
        if (!Files.exists(file) || Files.isRegularFile(file)) {
            Path realPath = resolveLinks(file);
            String name = realPath.getFileName().toString();
            addClaim(new Claim(option, file, realPath.getParent(), name, Pattern.quote(name)));
        }
    }

    private void addClaim(Claim claim) {
        for (Claim other : claims) {
            Claim writer = claim.option == null || other.name.isEmpty() ? other : claim;
            Claim victim = writer == claim ? other : claim;
            if (writer.option != null && !writer.option.equals(victim.option) && writer.covers(victim)) {
                throw new UsageException(writer.option + " would overwrite '" + victim.path + "', which is "
                        + (victim.option == null ? "an input of this command" : "the file of " + victim.option));
            }
        }
        claims.add(claim);
    }

    /** Unlike {@link Path#toRealPath}, this accepts a path that does not exist. */
    private static Path resolveLinks(Path path) {
        try {
            return path.toFile().getCanonicalFile().toPath();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
