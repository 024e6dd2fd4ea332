package results;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import output.TextFile;
import process.Command;

/**
 * The files that make up a bot, by static analysis of its command: the program, the arguments that name files, a Java
 * class path, and transitively the modules that a script imports and the paths in its text.
 */
public final class BotFiles {
    private static final List<String> SCRIPT_SUFFIXES = List.of(".py", ".js", ".mjs", ".rb", ".pl", ".lua", ".sh");
    private static final Pattern INTERPRETER =
            Pattern.compile("(python|pypy|node|ruby|perl|lua|java|(ba|da|z)?sh|env)[\\d.]*(\\.exe)?");
    private static final Pattern SHELL_SHEBANG = Pattern.compile("#!.*[/ ](ba|da|z)?sh\\b");
    private static final Pattern IMPORT = Pattern.compile("\\b(import|require\\w*|sys\\.path)\\b");
    /** An import whose module names are computed, or continue on the next line. */
    private static final Pattern OPEN_ENDED_IMPORT =
            Pattern.compile("importlib|__import__|runpy|\\bimport\\b.*[(,\\\\]\\s*$|\\brequire\\((?![\"'])");
    private static final Pattern PATH_TOKEN = Pattern.compile("(?U)[\\w./-]{0,255}\\w");
    /** The names of files that a script probably writes rather than reads. */
    private static final Pattern OUTPUT_NAME = Pattern.compile("(?i)(^|[^a-z])(log|debug|err|stderr|jsonl)([^a-z]|$)");
    /** A shell redirection, or a path followed by a write mode. */
    private static final Pattern OUTPUT_TARGET = Pattern.compile("(?<![-=])>+\\s*\\S+|\\S{1,255},\\s*[\"'][wa]b?[\"']");
    private static final Set<String> CLASS_PATH_OPTIONS = Set.of("-cp", "-classpath", "--class-path");
    private static final int HEADER_BYTES = 128;

    private final List<String> arguments;
    private final Path directory;
    /** The program and the arguments that are files. */
    final Set<Path> namedFiles = new LinkedHashSet<>();
    final Set<Path> dependencies = new LinkedHashSet<>();
    /** The subset of both that a copy leaves in place: interpreters, and absolute paths in scripts. */
    private final Set<Path> externalFiles = new LinkedHashSet<>();
    /** The subset of {@link #dependencies} that is not code. The bot itself may write these. */
    private final Set<Path> dataFiles = new LinkedHashSet<>();
    /** {@link #arguments}, with an implicit class path made explicit. */
    private final List<String> explicitArguments;
    private int classPathIndex = -1;
    private boolean usesWorkingDirectory;
    private boolean complete;

    /** {@code directory} is the bot's working directory. */
    public BotFiles(List<String> arguments, Path directory) throws IOException {
        this.arguments = arguments;
        this.directory = directory.toRealPath();
        explicitArguments = new ArrayList<>(arguments);
        for (int i = 0; i < arguments.size(); i++) {
            File file = resolveArgument(i);
            if (file.isFile() && file.canRead()) {
                namedFiles.add(file.toPath().toRealPath());
                if (isInterpreter(file.getName()) || i == 0 && isLauncherOnPath()) {
                    externalFiles.add(file.toPath().toRealPath());
                }
            }
        }
        for (Path file : listOwnFiles()) {
            inspectFile(file, file.getParent());
        }
        for (int i = 1; i < arguments.size(); i++) {
            String option = arguments.get(i - 1);
            if (isInterpreter(new File(arguments.get(0)).getName()) && option.matches("-[cm]")) {
                usesWorkingDirectory = true;
                String line = (option.equals("-m") ? "import " : "") + arguments.get(i);
                scanLine(line, this.directory.resolve(option), this.directory);
            }
        }
        addClassPath();
    }

    public List<String> arguments() {
        return arguments;
    }

    public Path directory() {
        return directory;
    }

    /** Whether the analysis reached the bot's code. False for a wrapper, such as {@code cargo run}, that hides it. */
    public boolean isComplete() {
        return complete;
    }

    /** Whether the bot's scripts name data files, whose changes {@link BotFingerprint} does not watch. */
    public boolean hasDataFiles() {
        return !dataFiles.isEmpty();
    }

    /** The files to copy, as absolute paths. */
    public List<Path> listOwnFiles() {
        return streamFiles().filter(file -> !externalFiles.contains(file)).toList();
    }

    public List<Path> listCodeFiles() {
        return streamFiles().filter(file -> !dataFiles.contains(file)).toList();
    }

    /** Whether a script finds some of the files through the working directory, which a copy must then mirror. */
    boolean usesWorkingDirectory() {
        return usesWorkingDirectory;
    }

    /** The class path's directories and jars. */
    List<Path> listClassPath() {
        return streamClassPath().map(this::resolveClassPathEntry).toList();
    }

    /** The command, with {@code relocation} applied to the class path and to each argument that is an own file. */
    List<String> relocateArguments(UnaryOperator<Path> relocation) throws IOException {
        List<String> relocated = new ArrayList<>(explicitArguments);
        for (int i = 0; i < relocated.size(); i++) {
            File file = resolveArgument(i);
            if (i == classPathIndex) {
                relocated.set(i, streamClassPath()
                        .map(item -> relocation.apply(resolveClassPathEntry(item)) + (item.endsWith("*") ? "/*" : ""))
                        .collect(Collectors.joining(File.pathSeparator)));
            } else if (file.isFile() && listOwnFiles().contains(file.toPath().toRealPath())) {
                relocated.set(i, relocation.apply(file.toPath().toRealPath()).toString());
            } else if (usesWorkingDirectory && file.isFile() && relocated.get(i).contains("/")) {
                relocated.set(i, file.getPath());
            }
        }
        return relocated;
    }

    private Stream<Path> streamFiles() {
        return Stream.concat(namedFiles.stream(), dependencies.stream());
    }

    private Stream<String> streamClassPath() {
        return classPathIndex < 0
                ? Stream.empty()
                : Stream.of(explicitArguments.get(classPathIndex).split(File.pathSeparator));
    }

    private Path resolveClassPathEntry(String entry) {
        return directory.resolve(entry.replaceFirst("\\*$", "")).normalize();
    }

    private File resolveArgument(int index) {
        File typed = new File(explicitArguments.get(index));
        File file = typed.isAbsolute() ? typed : new File(directory.toFile(), typed.getPath());
        return index == 0 ? Command.find((typed.getParent() == null ? typed : file).getPath()).orElse(file) : file;
    }

    /** A program on the PATH that has arguments is assumed to start the bot, as {@code timeout 60 ./bot} does. */
    private boolean isLauncherOnPath() {
        String program = arguments.get(0);
        return new File(program).getParent() == null && arguments.size() > 1 && !program.equals("collapsing-maze");
    }

    private void addClassPath() throws IOException {
        int javaIndex = arguments.stream().map(argument -> new File(argument).getName()).toList().indexOf("java");
        for (int i = javaIndex + 1; javaIndex >= 0 && classPathIndex < 0 && i < arguments.size() - 1; i++) {
            if (arguments.get(i).startsWith("--class-path=")) {
                explicitArguments.addAll(i, List.of(explicitArguments.remove(i).split("=", 2)));
            }
            classPathIndex = CLASS_PATH_OPTIONS.contains(explicitArguments.get(i)) ? i + 1 : -1;
        }
        if (javaIndex >= 0 && classPathIndex < 0
                && arguments.stream().noneMatch(argument -> argument.matches("-jar|.*\\.java"))) {
            explicitArguments.addAll(javaIndex + 1, List.of("-cp", System.getenv().getOrDefault("CLASSPATH", ".")));
            classPathIndex = javaIndex + 2;
        }
        for (Path entry : listClassPath()) {
            addTree(entry, List.of(".class", ".jar"), entry);
        }
    }

    /** Adds the files that have one of {@code suffixes}, from directories whose names can be package names. */
    private void addTree(Path path, List<String> suffixes, Path importRoot) throws IOException {
        if (Files.isRegularFile(path) && suffixes.stream().anyMatch(path.toString()::endsWith)) {
            addDependency(path, importRoot);
        }
        String[] names = path.toFile().list();
        for (String name : names == null ? List.<String>of() : Stream.of(names).sorted().toList()) {
            Path child = path.resolve(name);
            if (Files.isRegularFile(child) || name.matches("\\w+") && !Files.isSymbolicLink(child)) {
                addTree(child, suffixes, importRoot);
            }
        }
    }

    private void addDependency(Path file, Path importRoot) throws IOException {
        if (Files.isReadable(file) && !namedFiles.contains(file) && dependencies.add(file)
                && !inspectFile(file, importRoot)) {
            dataFiles.add(file);
        }
    }

    /** Scans the file if it is a script. Returns whether it is code. */
    private boolean inspectFile(Path file, Path importRoot) throws IOException {
        String header;
        try (InputStream in = Files.newInputStream(file)) {
            header = new String(in.readNBytes(HEADER_BYTES), StandardCharsets.ISO_8859_1);
        }
        String name = file.toString();
        boolean script = header.startsWith("#!") || SCRIPT_SUFFIXES.stream().anyMatch(name::endsWith);
        boolean code =
                script || name.matches(".*\\.(class|jar|java)") || Files.isExecutable(file) && header.contains("\0");
        complete |= code && !name.endsWith(".sh") && !SHELL_SHEBANG.matcher(header).lookingAt();
        if (script) {
            for (String line : TextFile.decode(Files.readAllBytes(file)).lines().toList()) {
                if (!line.strip().startsWith("#") && !line.strip().startsWith("//")) {
                    scanLine(line, file, importRoot);
                }
            }
        }
        return code;
    }

    private void scanLine(String line, Path script, Path importRoot) throws IOException {
        Path scriptDirectory = script.getParent();
        boolean isImport = IMPORT.matcher(line).find();
        if (OPEN_ENDED_IMPORT.matcher(line).find()) {
            addTree(scriptDirectory, SCRIPT_SUFFIXES, importRoot);
        }
        String inputs = OUTPUT_TARGET.matcher(line).replaceAll("");
        for (String token : PATH_TOKEN.matcher(inputs).results().map(MatchResult::group).toList()) {
            if (isImport) {
                for (String module : token.contains("/") ? new String[] {token} : token.split("\\.")) {
                    addModule(scriptDirectory, module, importRoot);
                    addModule(importRoot, module, importRoot);
                }
            }
            // A script's own name is part of its usage message.
            if (token.matches(".*[./].*") && !token.matches("(\\./)?" + Pattern.quote("" + script.getFileName()))) {
                // The last form is what remains of "$(dirname "$0")/bot" and of "$here/bot".
                addMentionedFile(directory, token, true);
                addMentionedFile(scriptDirectory, token, false);
                addMentionedFile(scriptDirectory, token.substring(token.indexOf('/') + 1), false);
            }
        }
    }

    private void addModule(Path base, String name, Path importRoot) throws IOException {
        if (!name.isEmpty() && !name.startsWith("/") && new File(base.toFile(), name).exists()) {
            addTree(base.resolve(name).normalize(), SCRIPT_SUFFIXES, importRoot);
        }
        for (String suffix : SCRIPT_SUFFIXES) {
            if (new File(base.toFile(), name + suffix).isFile()) {
                addDependency(Path.of(base.toString(), name + suffix).normalize(), importRoot);
            }
        }
    }

    private void addMentionedFile(Path base, String token, boolean isWorkingDirectory) throws IOException {
        boolean absolute = token.startsWith("/");
        File candidate = absolute ? new File(token) : new File(base.toFile(), token);
        if (!candidate.isFile() || isInterpreter(candidate.getName())
                || !candidate.canExecute() && (token.startsWith("/proc/") || OUTPUT_NAME.matcher(token).find())) {
            return;
        }
        Path file = candidate.toPath().normalize();
        usesWorkingDirectory |= isWorkingDirectory && !absolute;
        int knownCount = dependencies.size();
        addDependency(file, file.getParent());
        if (absolute) {
            // A copy of the script still loads these from their original location.
            dependencies.stream().skip(knownCount).forEach(externalFiles::add);
        }
    }

    private static boolean isInterpreter(String fileName) {
        return INTERPRETER.matcher(fileName).matches();
    }
}
