package process;

import static process.MisbehavingBotTest.ESCAPE;
import static process.MisbehavingBotTest.NO_COLLAPSES;

import game.Status;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

/** The tester is blocked for longer than the bot's time limit, and the bot still escapes. */
final class BlockedTesterTest {
    private static final String LIMITED = NO_COLLAPSES + " -timeLimit 2000";
    private static final String PAUSE_SECONDS = "2.5";

    private static Process startTester(String script) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(Sandbox.JAVA, "-jar", Sandbox.JAR, "-novis", "-seed", "2"));
        arguments.addAll(List.of(LIMITED.split(" ")));
        arguments.addAll(List.of("-exec", Sandbox.createScript(script).toString()));
        return new ProcessBuilder(arguments).start();
    }

    private static void assertEscapes(Process tester) throws IOException {
        Assert.assertContains(new String(tester.getInputStream().readAllBytes(), StandardCharsets.UTF_8), "= escaped");
    }

    @Test
    static void suspensionDoesNotCountAgainstTimeLimit() throws IOException {
        String suspend = "kill -STOP $PPID; sleep " + PAUSE_SECONDS + "; kill -CONT $PPID; ";
        assertEscapes(startTester("read -r height; " + suspend + ESCAPE));
    }

    @Test
    static void blockedStderrDoesNotCountAgainstTimeLimit() throws IOException, InterruptedException {
        Path done = Sandbox.createDirectory().resolve("done");
        Process tester = startTester("seq 100000 >&2; " + ESCAPE + "; touch '" + done + "'");
        Sandbox.waitUntil("the bot is blocked", () -> Files.exists(done));
        Assert.assertEquals(100_000L, tester.errorReader().lines().count());
        assertEscapes(tester);
    }

    @Test
    static void blockedTranscriptDoesNotCountAgainstTimeLimit() throws IOException, InterruptedException {
        Path directory = Sandbox.createDirectory();
        List<Process> readers = new ArrayList<>();
        for (String name : List.of("2.out", "2.err")) {
            Sandbox.run("mkfifo", directory.resolve(name).toString()).assertStatus(0);
            readers.add(new ProcessBuilder("sh", "-c", "exec <" + name + "; sleep $0; cat >/dev/null", PAUSE_SECONDS)
                    .directory(directory.toFile()).start());
        }
        Command bot = MisbehavingBotTest.createBot("seq 100000 >&2 & yes '' | head -300000; wait; " + ESCAPE);
        MisbehavingBotTest.assertOutcome(Status.ESCAPED, "",
                MisbehavingBotTest.playCommand(LIMITED, bot, null, directory));
        for (Process reader : readers) {
            Assert.assertEquals(0, reader.waitFor());
        }
    }
}
