package process;

import java.nio.file.Files;
import java.nio.file.Path;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

/** Pinning a game and its bot to one core while turns are fast. */
final class CoreSharingTest {
    /**
     * Writes its replies ahead, so that turns are fast on any machine, until it is pinned. It then stops replying, and
     * a new thread reports whether it gets all cores back.
     */
    private static final String BOT = """
            import os, sys, threading, time
            def count_cores():
                return len(os.sched_getaffinity(0))
            def drain_stdin():
                while os.read(0, 1 << 16):
                    pass
            def wait_until_unpinned():
                deadline = time.time() + 30
                while count_cores() < core_count and time.time() < deadline:
                    time.sleep(0.02)
                print("unpinned" if count_cores() == core_count else "still pinned", file=sys.stderr)
            core_count, deadline = count_cores(), time.time() + 30
            threading.Thread(target=drain_stdin, daemon=True).start()
            os.write(1, b"1\\n1\\n")
            while count_cores() == core_count and time.time() < deadline:
                os.write(1, b"1\\n3\\n" * 1000)
            if count_cores() == core_count:
                sys.exit("never pinned")
            threading.Thread(target=wait_until_unpinned).start()
            """;

    private CoreSharingTest() {}

    @Test
    static void unpinsThreadStartedWhilePinned() throws Exception {
        Sandbox.assumeProgram("python3");
        Sandbox.assumeProgram("taskset");
        Assert.assumeTrue(Runtime.getRuntime().availableProcessors() > 1, "pinning needs two cores");
        Path bot = Files.writeString(Sandbox.createDirectory().resolve("bot.py"), BOT);
        Path map = Files.writeString(bot.resolveSibling("map.txt"), "######\n^....#\n######\n");
        Assert.assertEquals("unpinned\n", Sandbox.runTester(
                "-novis", "-maze", map.toString(), "-p", "0", "-tl", "0", "-exec", "python3 '" + bot + "'").err());
    }
}
