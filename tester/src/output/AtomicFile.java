package output;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Writes a file atomically, by renaming a temporary file, so that a failure leaves the previous content intact. */
public final class AtomicFile {
    /** Produces a file's content. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    public static void write(Path file, String text) throws IOException {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Also creates the parent directory. The message of an exception names the file. */
    public static void write(Path file, Content content) throws IOException {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A pipe or a device, such as /dev/stdout, must not be replaced.
                writeContent(file, content);
            } else {
                replaceFile(resolveTarget(file), content);
            }
        } catch (IOException e) {
            throw ErrorMessages.createIoError("write", file, e);
        }
    }

    /** Fails early if {@code file} cannot be written. Creates its parent directory. */
    public static void requireWritable(Path file) throws IOException {
        createDirectory(file.getParent());
        if (Files.isDirectory(file)) {
            throw new IOException("cannot write " + file + ": it is a directory");
        } else if (!Files.isWritable(Files.exists(file) ? file : resolveTarget(file).getParent())) {
            throw ErrorMessages.createIoError("write", file, new AccessDeniedException(null));
        }
    }

    /**
     * An unused path in the directory of {@code file}, for its new or old content while it is replaced. The path is
     * deleted when the tester exits.
     *
     * @throws IOException if the file is write-protected, which a rename would ignore
     */
    public static Path getTemporaryPath(Path file) throws IOException {
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        Path temporaryPath =
                file.resolveSibling(".saving-" + ProcessHandle.current().pid() + "-" + System.nanoTime());
        try {
            temporaryPath.toFile().deleteOnExit();
        } catch (IllegalStateException shuttingDown) {
            // A shutdown hook is writing, and the caller deletes the file itself.
        }
        return temporaryPath;
    }

    /** Creates {@code directory} and its parents, unless it is null. */
    public static void createDirectory(Path directory) throws IOException {
        if (directory != null && !directory.toFile().mkdirs() && !Files.isDirectory(directory)) {
            throw new IOException("cannot create the directory '" + directory + "'");
        }
    }

    /** Keeps a private file private when it is replaced. Does nothing unless {@code source} has POSIX permissions. */
    public static void copyPermissions(Path source, Path target) throws IOException {
        if (Files.exists(source) && source.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(target, Files.getPosixFilePermissions(source));
        }
    }

    /** The absolute path, with the symbolic links to an existing file resolved. */
    static Path resolveTarget(Path file) throws IOException {
        return Files.isRegularFile(file) ? file.toRealPath() : file.toAbsolutePath();
    }

    private static void replaceFile(Path file, Content content) throws IOException {
        createDirectory(file.getParent());
        Path temporaryPath = getTemporaryPath(file);
        try {
            copyPermissions(file, Files.createFile(temporaryPath));
            writeContent(temporaryPath, content);
            Files.move(temporaryPath, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporaryPath);
        }
    }

    private static void writeContent(Path file, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.WRITE))) {
            content.writeTo(out);
        }
    }
}
