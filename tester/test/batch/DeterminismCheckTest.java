package batch;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import output.Shell;
import results.Results;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

final class DeterminismCheckTest {
    /** The bot's column comes from a file that its command does not name. */
    private static final String READ_HIDDEN_INPUT = "set -- --set \"column=$(cat \"$0.column\")\"";

    private DeterminismCheckTest() {}

    @Test
    static void changeThatTheFingerprintMissesIsRefused() throws Exception {
        Path bot = Fixtures.bot(READ_HIDDEN_INPUT);
        Path column = Files.writeString(Path.of(bot + ".column"), "3");
        String file = Sandbox.createDirectory().resolve("games.jsonl").toString();
        Sandbox.runTester(Fixtures.arguments("batch", bot, "2", "3", file));
        Sandbox.runTester(Fixtures.arguments("batch", bot, "2", "4", file)).assertStatus(0);
        Files.writeString(column, "4");
        Sandbox.ProcessResult refused = Sandbox.runTester(Fixtures.arguments("batch", bot, "2", "5", file));
        refused.assertStatus(2);
        Assert.assertContains(refused.err(), "--same-bot skips this check");
        Assert.assertEquals(List.of(2L, 3L, 4L), BatchCommandTest.seeds(Path.of(file)));
        Sandbox.runTester(Fixtures.arguments("batch", bot, "--same-bot", "2", "5", file)).assertStatus(0);
    }

    @Test
    static void fileWithGamesOfTwoBotsIsRefusedByEveryCommand() throws Exception {
        Path bot = Fixtures.bot(READ_HIDDEN_INPUT + "; echo 4 > \"$0.column\"");
        Files.writeString(Path.of(bot + ".column"), "3");
        String file = Sandbox.createDirectory().resolve("games.jsonl").toString();
        for (String[] arguments : List.of(Fixtures.arguments("batch", bot, "--jobs", "1", "2", "11", file),
                new String[] {"report", file}, new String[] {"compare", file, file})) {
            Sandbox.ProcessResult run = Sandbox.runTester(arguments);
            run.assertStatus(2);
            Assert.assertContains(run.err(), "mixes two bots");
        }
    }

    @Test
    static void everySavedGameOfAnOpaqueBotIsReplayed() throws Exception {
        Path bot = Fixtures.bot("echo >> \"$0.starts\"");
        Assert.assertEquals(List.of(9, 9 + 9 + 1), countStartsOfBatchAndResume(bot));
    }

    @Test
    static void fingerprintedBotReplaysOnlyASampleOnResume() throws Exception {
        Path bot = Sandbox.createScript(
                "echo >> \"$0.starts\"; cd " + Shell.quote(Path.of("").toAbsolutePath().toString())
                        + "; exec " + Sandbox.BOT + " --effort 0");
        Assert.assertEquals(List.of(9, 9 + 4 + 1), countStartsOfBatchAndResume(bot));
    }

    private static List<Integer> countStartsOfBatchAndResume(Path bot) throws Exception {
        String file = Sandbox.createDirectory().resolve("games.jsonl").toString();
        List<Integer> startCounts = new ArrayList<>();
        for (String lastSeed : List.of("9", "10")) {
            Sandbox.runTester(Fixtures.arguments("batch", bot, "1", lastSeed, file)).assertStatus(0);
            startCounts.add(Files.readAllLines(Path.of(bot + ".starts")).size());
        }
        return startCounts;
    }

    /** Release 0.1.0 wrote the fixture, for the command below. Never regenerate it. */
    @Test
    static void firstReleaseFileResumesAndCompares() throws Exception {
        Path directory = Sandbox.createDirectory();
        Files.move(Fixtures.bot(""), directory.resolve("bot.sh"));
        Path saved = Path.of("tests/data/results-v1-played.jsonl");
        Path old = Files.copy(saved, directory.resolve("old.jsonl"));
        Assert.assertContains(runBatch(directory, "old.jsonl").out(), "already holds 4 of these 6");
        Assert.assertEquals(Files.readAllLines(saved), Files.readAllLines(old).subList(0, 4));
        Assert.assertEquals(6, Results.read(old).games().size());
        runBatch(directory, "old.jsonl").assertStatus(0);
        runBatch(directory, "new.jsonl");
        Assert.assertContains(
                Sandbox.runTester("compare", saved.toString(), directory.resolve("new.jsonl").toString()).out(),
                "the same score on every seed");
    }

    private static Sandbox.ProcessResult runBatch(Path directory, String file) throws Exception {
        return Fixtures.runTesterIn(directory, "batch", "--exec", "sh -c 'exec ./bot.sh'", "-W", "12", "-H", "6",
                "-T", "1", "-D", "0", "-p", "0.01", "-q", "1", "2", "7", file);
    }
}
