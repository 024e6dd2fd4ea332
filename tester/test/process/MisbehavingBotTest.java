package process;

import game.GameRecord;
import game.GameResult;
import game.ReplayFile;
import game.Status;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import options.GameOptions;
import options.OptionParser;
import options.SaveOptions;
import testing.Assert;
import testing.Games;
import testing.Sandbox;
import testing.Test;

/** Each bot here is a shell script. Moving east and then west always escapes. */
final class MisbehavingBotTest {
    static final String NO_COLLAPSES = "-W 20 -H 20 -R 1 -p 0";
    private static final String SHORT_TIME_LIMIT = NO_COLLAPSES + " -timeLimit 300";
    /** A setup message that is much larger than a pipe's buffer. */
    private static final String LARGE = " -W 700 -H 700";
    static final String ESCAPE = "echo 1; echo 3; cat >/dev/null";

    static Command createBot(String script) throws IOException {
        return new Command(List.of(Sandbox.createScript(script).toString()));
    }

    static GameResult play(String options, String script) throws IOException {
        return playCommand(options, createBot(script), null, null);
    }

    /** Plays seed 2. {@code terminal} and {@code saveDirectory} may be null. */
    static GameResult playCommand(String options, Command bot, PrintStream terminal, Path saveDirectory)
            throws IOException {
        GameOptions rules = Games.parseOptions(options);
        SaveOptions saves = new SaveOptions();
        OptionParser parser = new OptionParser("");
        saves.declare(parser);
        parser.parse(saveDirectory == null ? new String[0] : new String[] {"-saveAll", saveDirectory.toString()});
        GameConfig config = new GameConfig(rules, saves, Layout.DEFAULT, false, terminal);
        return GameRunner.play(bot, rules.createTestCase(2), config);
    }

    static void assertOutcome(Status status, String detail, GameResult result) {
        Assert.assertEquals(status, result.status());
        Assert.assertContains(result.detail(), detail);
    }

    /** A script that leaves an orphan and a child running, and writes their pids and its own to a file. */
    private static String spawnDescendants(Path pids) {
        return "(sleep 200 & echo $! >'" + pids + "'); sleep 200 & printf '%s\\n' $! $$ >>'" + pids + "'\n";
    }

    private static void assertAllExited(Path pids) throws IOException, InterruptedException {
        Assert.assertEquals(3, Files.readAllLines(pids).size());
        for (String pid : Files.readAllLines(pids)) {
            // A zombie has no command any more.
            Sandbox.waitUntil("process " + pid + " is still alive",
                    () -> ProcessHandle.of(Long.parseLong(pid)).flatMap(process -> process.info().command()).isEmpty());
        }
    }

    @Test
    static void ignoresWhitespaceAroundReply() throws IOException {
        GameResult result = play(NO_COLLAPSES, "printf ' 1 \\r\\n\\r\\n\\t3'");
        assertOutcome(Status.ESCAPED, "", result);
        Assert.assertEquals(2, result.steps());
    }

    @Test
    static void quotesInvalidReplyWithoutControlCharacters() throws IOException {
        assertOutcome(Status.INVALID_REPLY, "'4'", play(NO_COLLAPSES, "echo 4"));
        assertOutcome(Status.INVALID_REPLY, "'1 3'", play(NO_COLLAPSES, "echo 1 3"));
        assertOutcome(Status.INVALID_REPLY, "'?[2Jeast'", play(NO_COLLAPSES, "printf '\\033[2Jeast\\n'"));
        assertOutcome(Status.INVALID_REPLY, "west, off the map", play(NO_COLLAPSES, "echo 3"));
    }

    @Test
    static void unboundedStdoutEndsGame() throws IOException {
        assertOutcome(Status.INVALID_REPLY, "...'", play(NO_COLLAPSES, "exec cat /dev/zero"));
        assertOutcome(Status.INVALID_REPLY, "north, off the map", play(NO_COLLAPSES + " -T 1", "exec yes 0"));
        assertOutcome(Status.TIMED_OUT, "300 ms", play(SHORT_TIME_LIMIT, "exec yes ''"));
    }

    @Test
    static void botThatNeverRepliesOrReadsTimesOut() throws IOException {
        assertOutcome(Status.TIMED_OUT, "never replied", play(SHORT_TIME_LIMIT, "cat >/dev/null"));
        assertOutcome(Status.TIMED_OUT, "not reading", play(SHORT_TIME_LIMIT + LARGE, "exec sleep 200"));
    }

    @Test
    static void timeLimitIsCumulative() throws IOException {
        String slowBot = "while sleep 0.05; do echo 0; done";
        assertOutcome(Status.TIMED_OUT, "more than 300 ms", play(SHORT_TIME_LIMIT + " -T 250", slowBot));
    }

    @Test
    static void earlyExitIsCrash() throws IOException {
        assertOutcome(Status.CRASHED, "status 7", play(NO_COLLAPSES + LARGE, "exit 7"));
        assertOutcome(Status.CRASHED, "bot exited with status 255", play(NO_COLLAPSES, "exit 255"));
        assertOutcome(Status.CRASHED, "signal 9 (SIGKILL)", play(NO_COLLAPSES, "echo 1; kill -9 $$"));
        assertOutcome(Status.CRASHED, "closed its output", play(NO_COLLAPSES, "exec sleep 200 >&-"));
        assertOutcome(Status.CRASHED, "status 0", play(NO_COLLAPSES, "sleep 200 & read -r height"));
    }

    @Test
    static void killsProcessTreeAfterGame() throws IOException, InterruptedException {
        Sandbox.assumeProgram("setsid");
        Path pids = Sandbox.createDirectory().resolve("pids");
        assertOutcome(Status.ESCAPED, "", play(NO_COLLAPSES, spawnDescendants(pids) + ESCAPE));
        assertAllExited(pids);
        assertOutcome(Status.TIMED_OUT, "",
                play(NO_COLLAPSES + " -timeLimit 1500", "trap '' TERM HUP\n" + spawnDescendants(pids) + "wait"));
        assertAllExited(pids);
    }

    @Test
    static void sigtermKillsBotAndReportsNoOutcome() throws IOException, InterruptedException {
        Sandbox.assumeProgram("setsid");
        Path pids = Sandbox.createDirectory().resolve("pids");
        Path ready = pids.resolveSibling("ready");
        Path out = pids.resolveSibling("out");
        Path script = Sandbox.createScript(spawnDescendants(pids) + "read -r height; touch '" + ready + "'; wait");
        Process tester = new ProcessBuilder(Sandbox.JAVA, "-jar", Sandbox.JAR, "-novis", "-exec", script.toString(),
                "-W", "20", "-H", "20", "-saveSolInput", pids.getParent().toString())
                .redirectOutput(out.toFile())
                .start();
        Sandbox.waitUntil("the bot never starts", () -> Files.exists(ready));
        tester.destroy();
        tester.waitFor();
        assertAllExited(pids);
        Assert.assertTrue(!Files.readString(out).contains("Outcome"), "an interrupted game has an outcome");
        Assert.assertEquals(22 + 3, Files.readAllLines(pids.resolveSibling("1.in")).size());
    }

    @Test
    static void largeStderrIsSavedCompletelyAndForwardedInPart() throws IOException {
        Path directory = Sandbox.createDirectory();
        ByteArrayOutputStream terminal = new ByteArrayOutputStream();
        Command verboseBot = createBot("head -c 5000000 /dev/zero >&2; " + ESCAPE);
        assertOutcome(Status.ESCAPED, "", playCommand(NO_COLLAPSES, verboseBot, new PrintStream(terminal), directory));
        Assert.assertEquals(5_000_000L, Files.size(directory.resolve("2.err")));
        Assert.assertTrue(terminal.size() < 2_000_000 && terminal.toString().contains("not shown"),
                "the forwarded text is not truncated");
        assertOutcome(Status.TIMED_OUT, "", play(SHORT_TIME_LIMIT, "yes >&2; exit"));
    }

    @Test
    static void savesTranscriptsAfterCrash() throws IOException {
        Path directory = Sandbox.createDirectory();
        playCommand(NO_COLLAPSES, createBot("echo 1; printf 'index error' >&2; exit 1"), null, directory);
        Assert.assertEquals("index error", Files.readString(directory.resolve("2.err")));
        Assert.assertEquals("1\n", Files.readString(directory.resolve("2.out")));
        // H, the rows and T, then two turns of three lines.
        Assert.assertEquals(22 + 2 * 3, Files.readAllLines(directory.resolve("2.in")).size());
    }

    @Test
    static void recordsRoutesWithoutForwardingThem() throws IOException {
        ByteArrayOutputStream terminal = new ByteArrayOutputStream();
        Path directory = Sandbox.createDirectory();
        String log = "a\\n[ROUTE] 1 4 5 6 7\\r\\n[ROUTE] 2 99 0\\n[ROUTE] 2 4\\n[ROUTE]\\nb";
        playCommand(NO_COLLAPSES, createBot("printf '" + log + "' >&2; " + ESCAPE), new PrintStream(terminal),
                directory);
        GameRecord record = ReplayFile.read(directory.resolve("2.replay"));
        Assert.assertEquals("a\nb\n", terminal.toString());
        Assert.assertEquals(null, record.getRouteAt(0));
        int[] waypoints = {record.getMaze().getGrid().getCell(4, 5), record.getMaze().getGrid().getCell(6, 7)};
        Assert.assertEquals(waypoints, record.getRouteAt(2).waypoints());
    }

    @Test
    static void resultHoldsStderrTailAndData() throws IOException {
        String log = "seq 5000 >&2; printf '[DATA] b = 1\\n[DATA] a=x y\\r\\n[DATA] b = 2\\n[DATA] c\\n' >&2; ";
        GameResult crash = play(NO_COLLAPSES, log + "printf '[ROUTE] 1\\n\\033[31mno\\007 memory' >&2; exit 1");
        Assert.assertEquals(Map.of("a", "x y", "b", "2"), crash.diagnostics().data());
        Assert.assertTrue(crash.diagnostics().stderrTail().matches("(?s)4996\n.*c\nno\\? memory"),
                crash.diagnostics().stderrTail());
        GameResult escape = play(NO_COLLAPSES, "seq 1000 | sed 's/.*/[DATA] n& = 1/' >&2; " + ESCAPE);
        Assert.assertEquals(List.of("", 64),
                List.of(escape.diagnostics().stderrTail(), escape.diagnostics().data().size()));
    }

    @Test
    static void digestDependsOnlyOnMoveSequence() throws IOException {
        String moves = play(NO_COLLAPSES, "echo 0; echo 2; " + ESCAPE).diagnostics().movesDigest();
        Assert.assertEquals(moves, play(NO_COLLAPSES, "echo ' 0'; echo 2; " + ESCAPE).diagnostics().movesDigest());
        Assert.assertTrue(!moves.equals(play(NO_COLLAPSES, "echo 2; echo 0; " + ESCAPE).diagnostics().movesDigest()),
                "the order is ignored");
    }

    @Test
    static void memoryLimitCoversDescendantsAndSpikes() throws IOException {
        Assert.assumeTrue(ProcFs.EXISTS, "memory is measured only on Linux");
        // dd holds its block while its output is unread.
        String allocator = "dd if=/dev/zero bs=40M count=1 | sleep 200 & ";
        assertOutcome(Status.OUT_OF_MEMORY, "more than 30 MB",
                play(NO_COLLAPSES + " -ml 30", "(" + allocator + "); wait; sleep 200"));
        assertOutcome(Status.OUT_OF_MEMORY, "more than 100 MB",
                play(NO_COLLAPSES + " -ml 100", allocator + allocator + allocator + "wait"));
        String spike = "x=$(head -c 20000000 /dev/zero | tr '\\0' x); x=; ";
        assertOutcome(Status.OUT_OF_MEMORY, "more than 15 MB", play(NO_COLLAPSES + " -ml 15", spike + ESCAPE));
        GameResult unlimited = play(NO_COLLAPSES + " -ml 0", spike + ESCAPE);
        assertOutcome(Status.ESCAPED, "", unlimited);
        Assert.assertTrue(unlimited.diagnostics().peakKilobytes() > 19_000, "the spike was missed");
        // Five forks share these 20 MB, or twice that.
        String forks = spike.replace("x=; ", "") + "for i in 1 2 3 4 5; do (sleep 200; :) & done; sleep 0.3; ";
        assertOutcome(Status.ESCAPED, "", play(NO_COLLAPSES + " -ml 100", forks + "echo 1; echo 3"));
    }

    @Test
    static void memoryLimitCoversChildStartedLate() throws IOException {
        Assert.assumeTrue(ProcFs.EXISTS, "memory is measured only on Linux");
        String script = "sleep 0.5; dd if=/dev/zero bs=40M count=1 | sleep 200";
        GameResult result = play(NO_COLLAPSES + " -ml 30", script);
        assertOutcome(Status.OUT_OF_MEMORY, "more than 30 MB", result);
        Assert.assertTrue(!result.detail().contains("-Xmx"), result.detail());
    }

    @Test
    static void jvmOverMemoryLimitGetsHeapHint() throws IOException {
        Assert.assumeTrue(ProcFs.EXISTS, "memory is measured only on Linux");
        String script = "'" + Sandbox.JAVA + "' -jar " + Sandbox.JAR + " -novis -exec 'sleep 200' >&2";
        assertOutcome(Status.OUT_OF_MEMORY, "java -Xmx10m", play(NO_COLLAPSES + " -ml 20", script));
    }

    @Test
    static void runsBotInItsWorkingDirectory() throws IOException {
        Path directory = Sandbox.createDirectory();
        Files.writeString(directory.resolve("moves"), "1\n3\n");
        Command bot = new Command(List.of("cat", "moves"), directory);
        assertOutcome(Status.ESCAPED, "", playCommand(NO_COLLAPSES, bot, null, null));
    }

    @Test
    static void dataValueKeepsItsText() throws IOException {
        Map<String, String> data = Map.of("a", "007", "b", "1e5", "c", "x = [1,  2]", "d", "1.50");
        StringBuilder script = new StringBuilder();
        data.forEach((name, value) -> script.append("echo '[DATA] " + name + " = " + value + "' >&2; "));
        Assert.assertEquals(data, play(NO_COLLAPSES, script + ESCAPE).diagnostics().data());
    }

    @Test
    static void truncatesTranscriptAtSizeLimit() throws IOException {
        Path directory = Sandbox.createDirectory();
        byte[] megabyte = new byte[1 << 20];
        try (Transcript transcript = new Transcript(directory.resolve("2.out"), new PausableClock())) {
            for (int i = 0; i < 258; i++) {
                transcript.write(megabyte, megabyte.length);
            }
        }
        Assert.assertEquals(256L, Files.size(directory.resolve("2.out")) >> 20);
    }
}
