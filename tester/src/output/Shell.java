package output;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Formats commands for a POSIX shell. The tester's {@code -exec} parses the same quoting. */
public final class Shell {
    public static final File WORKING_DIRECTORY = new File("").getAbsoluteFile();

    private static final Pattern SAFE_UNQUOTED = Pattern.compile("[\\w@%+=:,./-]+");
    private static final Pattern SPECIAL_IN_DOUBLE_QUOTES = Pattern.compile("[\"$`\\\\!]");

    private Shell() {}

    /** A command line that a shell splits into exactly these arguments. */
    public static String join(List<String> arguments) {
        return arguments.stream().map(Shell::quote).collect(Collectors.joining(" "));
    }

    public static String quote(String argument) {
        if (SAFE_UNQUOTED.matcher(argument).matches()) {
            return argument;
        } else if (argument.contains("'") && !SPECIAL_IN_DOUBLE_QUOTES.matcher(argument).find()) {
            // Easier to read, as in -exec "'my bots/a' --fast".
            return '"' + argument + '"';
        }
        return "'" + argument.replace("'", "'\\''") + "'";
    }

    /** The jar that this code runs from. */
    public static Path getJarPath() {
        try {
            return Path.of(Shell.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Relative to the working directory if {@code path} lies below it. */
    public static String formatRelativePath(Path path) {
        Path base = WORKING_DIRECTORY.toPath();
        return (path.startsWith(base) ? base.relativize(path) : path).toString();
    }
}
