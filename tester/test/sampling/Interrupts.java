package sampling;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import output.Shell;
import testing.Sandbox;

/** Interrupts the tester at a deterministic point, as Ctrl-C does. */
public final class Interrupts {
    private Interrupts() {}

    /** A bot prelude that blocks in its game number {@code gameNumber}, counted across invocations, with one job. */
    public static String createBlockingPrelude(Path directory, int gameNumber) {
        return "d=" + Shell.quote(directory.toString()) + """

                [ "${1-}" != --list-tuning ] || exit
                echo >> "$d/games"
                if [ "$(wc -l < "$d/games")" -eq %d ]; then touch "$d/blocked"; exec sleep 600; fi
                """.formatted(gameNumber);
    }

    /** Runs the tester until its bot blocks, and then sends it SIGINT. */
    public static Sandbox.ProcessResult runUntilBlocked(Path directory, List<String> arguments) throws Exception {
        // A background job of a script inherits SIGINT as ignored, and the JVM would keep that.
        List<String> command = new ArrayList<>(List.of("perl", "-e", "$SIG{INT} = 'DEFAULT'; exec @ARGV",
                Sandbox.JAVA, "-jar", Sandbox.JAR));
        command.addAll(arguments);
        Path out = directory.resolve("out");
        Path err = directory.resolve("err");
        Process tester = new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            Sandbox.waitUntil("the bot never blocked", () -> Files.exists(directory.resolve("blocked")));
            List<ProcessHandle> bots = tester.descendants().toList();
            Sandbox.run("sh", "-c", "kill -INT " + tester.pid()).assertStatus(0);
            Sandbox.waitUntil("the tester or its bot outlived SIGINT",
                    () -> !tester.isAlive() && bots.stream().allMatch(bot -> bot.info().command().isEmpty()));
            return new Sandbox.ProcessResult(tester.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            tester.destroy();
        }
    }
}
