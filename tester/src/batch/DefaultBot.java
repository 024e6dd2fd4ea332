package batch;

import java.io.IOException;
import java.nio.file.Path;
import output.Shell;
import results.BotFiles;

/** The kit's own bot. */
final class DefaultBot {
    private static final Path JAR = Shell.getJarPath();
    private static final boolean INSTALLED = JAR.endsWith("share/collapsing-maze/tester.jar");
    /** Where {@code make install} or {@code make bot} puts it, relative to the jar. */
    static final Path PATH = JAR.resolveSibling(INSTALLED ? "../../bin" : "release").resolve("collapsing-maze")
            .normalize();

    /** Only the scripts rebuild, and only once. */
    private static boolean mayBeStale = "scripts".equals(System.getProperty("tester.launcher"));

    private DefaultBot() {}

    /** Brings the binary up to date if {@code bot} runs it, directly or through a script. Returns whether it did. */
    static boolean rebuildIfUsed(BotFiles bot) throws IOException {
        if (!mayBeStale || !bot.listCodeFiles().contains(PATH)
                && bot.arguments().stream().noneMatch(argument -> argument.contains("release/collapsing-maze"))) {
            return false;
        }
        mayBeStale = false;
        Process make = new ProcessBuilder("sh", JAR.resolveSibling("../scripts/build.sh").normalize().toString(), "bot")
                .inheritIO().start();
        if (make.onExit().join().exitValue() != 0) {
            throw new IOException("cannot build " + PATH);
        }
        return true;
    }
}
