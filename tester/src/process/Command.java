package process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import options.UsageException;
import output.Shell;

/** A bot's argument list and working directory. No shell runs it, so nothing in it is expanded. */
public record Command(List<String> arguments, Path directory) {
    static final boolean IS_WINDOWS = File.separatorChar == '\\';

    /** The characters that a backslash escapes. Before any other it is literal, as in a Windows path. */
    private static final String ESCAPABLE = IS_WINDOWS ? "\"'" : " \"'\\";
    private static final int MAX_PATH_LENGTH = 4096;

    public Command {
        arguments = List.copyOf(arguments);
    }

    /** A command that runs in the tester's working directory. */
    public Command(List<String> arguments) {
        this(arguments, Shell.WORKING_DIRECTORY.toPath());
    }

    /**
     * The program is the longest prefix of the line that names a file, whatever characters it has, and otherwise the
     * first token. Tokens are split at whitespace outside single or double quotes.
     */
    public static Command parse(String commandLine) {
        String line = commandLine.stripLeading();
        for (int end = Math.min(line.length(), MAX_PATH_LENGTH); end > 0; end--) {
            if ((end == line.length() || Character.isWhitespace(line.charAt(end)))
                    && addExecutableSuffix(new File(line.substring(0, end))).isFile()) {
                List<String> arguments = tokenize(line.substring(end));
                arguments.add(0, line.substring(0, end));
                return new Command(arguments);
            }
        }
        List<String> arguments = tokenize(line);
        if (arguments.isEmpty() || arguments.get(0).isEmpty()) {
            throw new UsageException("the bot's command is empty");
        }
        return new Command(arguments);
    }

    public String getProgram() {
        return arguments.get(0);
    }

    /** Throws if the program does not exist or is not executable. The first game detects other start errors. */
    public void requireProgram() throws IOException {
        // Windows searches further directories for a name.
        if (!IS_WINDOWS && find(getProgram()).isEmpty()) {
            throw StartDiagnosis.createError(this, StartDiagnosis.findProgramError(getProgram()));
        }
    }

    /** The executable file for a path, or for a name on the PATH. */
    public static Optional<File> find(String name) {
        String searchPath = (IS_WINDOWS ? ".;" : "") + Optional.ofNullable(System.getenv("PATH")).orElse("");
        Stream<File> candidates = new File(name).getParent() != null
                ? Stream.of(new File(name))
                : Stream.of(searchPath.split(File.pathSeparator, -1))
                        .map(directory -> new File(directory.isEmpty() ? "." : directory, name));
        return candidates.map(Command::addExecutableSuffix).filter(file -> file.isFile() && file.canExecute())
                .findFirst();
    }

    /** Windows runs {@code bot.exe} for the name {@code bot}. */
    private static File addExecutableSuffix(File file) {
        return IS_WINDOWS && !file.getName().contains(".") ? new File(file + ".exe") : file;
    }

    private static List<String> tokenize(String line) {
        List<String> tokens = new ArrayList<>();
        StringBuilder token = new StringBuilder();
        int tokenStart = 0;
        char quote = 0;
        for (int i = 0; i <= line.length(); i++) {
            char c = i < line.length() ? line.charAt(i) : ' ';
            if (quote == 0 && Character.isWhitespace(c)) {
                if (i > tokenStart) {
                    tokens.add(token.toString());
                }
                token.setLength(0);
                tokenStart = i + 1;
            } else if (c == '\\' && quote != '\'' && i + 1 < line.length()
                    && ESCAPABLE.indexOf(line.charAt(i + 1)) >= 0) {
                token.append(line.charAt(++i));
            } else if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
                quote = quote == 0 ? c : 0;
            } else {
                token.append(c);
            }
        }
        if (quote != 0) {
            throw new UsageException("the bot's command has an unclosed " + quote + " quote");
        }
        return tokens;
    }
}
