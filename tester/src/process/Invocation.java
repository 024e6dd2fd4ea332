package process;

import java.nio.file.Path;
import output.Shell;

/** How the user started the kit, so that help, hints and printed commands name commands that exist. */
public final class Invocation {
    /** Equal to the version in Cargo.toml. */
    public static final String VERSION = "0.3.0";

    private static final String INSTALLED_NAME = "collapsing-maze-tester";
    /** {@code scripts} or {@code installed}, as set by the shell wrappers; empty for {@code java -jar}. */
    private static final String LAUNCHER = System.getProperty("tester.launcher", "");

    private Invocation() {}

    /** The shell command of the single-game tester. */
    public static String formatTester() {
        Path jar = Shell.getJarPath();
        if (!LAUNCHER.equals("installed")) {
            return "java -jar " + formatPath(jar);
        }
        return Command.find(INSTALLED_NAME).isPresent()
                ? INSTALLED_NAME
                : formatPath(jar.resolveSibling("../../bin/" + INSTALLED_NAME));
    }

    /** The shell command of a subcommand, such as {@code scripts/batch.sh} or {@code collapsing-maze-tester batch}. */
    public static String formatCommand(String subcommand) {
        return LAUNCHER.equals("scripts")
                ? formatPath(Shell.getJarPath().resolveSibling("../scripts/" + subcommand + ".sh"))
                : formatTester() + " " + subcommand;
    }

    /** A script in the working directory is prefixed with {@code ./}, or a shell would search the PATH for it. */
    private static String formatPath(Path path) {
        String relativePath = Shell.formatRelativePath(path.normalize());
        boolean isBareName = Path.of(relativePath).getParent() == null && !relativePath.endsWith(".jar");
        return Shell.quote(isBareName ? "./" + relativePath : relativePath);
    }
}
