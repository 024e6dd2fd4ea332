package batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import results.ResultRecord;
import results.Results;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

final class BatchCommandTest {
    private BatchCommandTest() {}

    @Test
    static void killedBatchResumesWithEachGamePlayedOnce() throws Exception {
        // The fourth game hangs, so the batch is certain to be stopped with three saved.
        Path bot = Fixtures.bot("""
                echo >> "$0.starts"
                [ $(wc -l < "$0.starts") -ne 4 ] || { : > "$0.hangs"; exec cat 3>&1 > /dev/null; }""");
        Path file = Sandbox.createDirectory().resolve("new directory/games.jsonl");
        String[] arguments = Fixtures.arguments(
                "batch", bot, "--jobs", "1", "-timeLimit", "300000", "--same-bot", "1", "6", file.toString());
        List<String> command = new ArrayList<>(List.of(Sandbox.JAVA, "-jar", Sandbox.JAR));
        command.addAll(List.of(arguments));
        Process batch = new ProcessBuilder(command).start();
        try {
            while (batch.isAlive() && !Files.exists(Path.of(bot + ".hangs"))) {
                Thread.sleep(10);
            }
            Assert.assertContains(Sandbox.runTester(arguments).err(), "another batch is writing");
        } finally {
            batch.destroyForcibly().waitFor();
        }
        Sandbox.ProcessResult resumed = Sandbox.runTester(arguments);
        resumed.assertStatus(0);
        Assert.assertContains(resumed.out(), "already holds 3 of these 6");
        Assert.assertContains(resumed.out(), "6, expected scores");
        Assert.assertEquals(List.of(1L, 2L, 3L, 4L, 5L, 6L), seeds(file));
        Assert.assertEquals(7, Files.readAllLines(Path.of(bot + ".starts")).size());
    }

    @Test
    static void scriptListsEveryFailureFromAnyDirectory() throws Exception {
        Path directory = Sandbox.createDirectory();
        ProcessBuilder script = new ProcessBuilder(Path.of("scripts/batch.sh").toAbsolutePath().toString(), "--exec",
                "sh -c 'echo 1'", "--real", "-W", "9", "-H", "9", "2", "3", "a b");
        Sandbox.ProcessResult run = Sandbox.run(script.directory(directory.toFile()));
        run.assertStatus(1);
        for (String part :
                List.of("2, real scores", "seed 2 crashed", "seed 3 crashed", " -seed 2 -W 9 -H 9\n")) {
            Assert.assertContains(run.out(), part);
        }
        Assert.assertEquals(List.of(2L, 3L), seeds(directory.resolve("a b")));
    }

    @Test
    static void modifiedBotStopsTheBatchBeforeItsGameIsSaved() throws Exception {
        Path file = Sandbox.createDirectory().resolve("games.jsonl");
        Sandbox.ProcessResult run = Sandbox.runTester(
                Fixtures.arguments("batch", Fixtures.bot("echo >> \"$0\""), "1", "2", file.toString()));
        run.assertStatus(2);
        Assert.assertContains(run.err(), "changed while it played");
        Assert.assertEquals(List.of(), seeds(file));
    }

    @Test
    static void failureStopsTheBatchShowsItsStderrAndCanBeRetried() throws Exception {
        Path bot = Fixtures.bot("""
                echo >> "$0.starts"
                [ $(wc -l < "$0.starts") -ne 2 ] || { echo "rare panic" >&2; exit 101; }""");
        Path directory = Sandbox.createDirectory();
        Path file = directory.resolve("games.jsonl");
        Sandbox.ProcessResult stopped =
                Sandbox.runTester(Fixtures.arguments("batch", bot, "--jobs", "1", "--stop-on-failure",
                "-saveAll", directory.toString(), "-seed", "2+4", file.toString()));
        stopped.assertStatus(1);
        Assert.assertContains(stopped.out(), "    | rare panic\n");
        Assert.assertEquals(List.of(2L, 3L), seeds(file));
        Assert.assertEquals("rare panic\n", Files.readString(directory.resolve("3.err")));
        Assert.assertContains(Results.read(file).games().get(3L).diagnostics().stderrTail(), "rare panic");
        Path scores = directory.resolve("scores.txt");
        Assert.assertEquals(0, Sandbox.runTester(Fixtures.arguments(
                "batch", bot, "--retry-failed", "-ss", scores.toString(), "2", "5", file.toString())).status());
        Assert.assertEquals(List.of(2L, 3L, 4L, 5L), seeds(file));
        Assert.assertEquals(4, Files.readAllLines(scores).size());
    }

    @Test
    static void unstartableBotSavesNoGames() throws Exception {
        Path bot = Files.writeString(Sandbox.createScript(""), "#!/bin/sh\r\necho 1\r\n");
        Path file = Sandbox.createDirectory().resolve("games.jsonl");
        Sandbox.ProcessResult run = Sandbox.runTester(Fixtures.arguments("batch", bot, "1", "9", file.toString()));
        run.assertStatus(2);
        Assert.assertContains(run.err(), "cannot start");
        Assert.assertTrue(!Files.exists(file) || seeds(file).isEmpty(), "no game is saved");
    }

    @Test
    static void botWithoutMovesIsAnErrorAndLeavesNoFile() throws Exception {
        Path file = Sandbox.createDirectory().resolve("games.jsonl");
        for (String lastSeed : List.of("3", "1000000")) {
            Sandbox.ProcessResult run = Sandbox.runTester(Fixtures.arguments(
                    "batch", Fixtures.bot("echo 'bad option' >&2; exit 2"), "1", lastSeed, file.toString()));
            run.assertStatus(2);
            Assert.assertContains(run.err(), "made no move in any game");
            Assert.assertContains(run.err(), "bad option");
            Assert.assertTrue(!Files.exists(file), "the results file is deleted");
        }
    }

    @Test
    static void retryFailedWorksAfterTheCrashIsFixed() throws Exception {
        Path bot = Fixtures.bot("! mkdir \"$0.once\" 2> /dev/null || exit 3");
        Path file = Sandbox.createDirectory().resolve("games.jsonl");
        Sandbox.ProcessResult crashed = Sandbox.runTester(Fixtures.arguments("batch", bot, "2", "4", file.toString()));
        crashed.assertStatus(1);
        Assert.assertContains(crashed.out(), "--retry-failed");
        String oldGames = Files.readString(file);
        Files.writeString(bot, Files.readString(Fixtures.bot("")));
        Sandbox.runTester(Fixtures.arguments("batch", bot, "2", "4", file.toString())).assertStatus(2);
        Sandbox.runTester(Fixtures.arguments("batch", bot, "--retry-failed", "2", "4", "" + file)).assertStatus(0);
        Assert.assertEquals(List.of(2L, 3L, 4L), seeds(file));
        Assert.assertEquals(oldGames, Files.readString(Path.of(file + ".old")));
    }

    @Test
    static void sigintSavesGamesAndScoresAndTerminatesTheBot() throws Exception {
        Path bot = Fixtures.bot("""
                echo >> "$0.starts"
                [ $(wc -l < "$0.starts") -ne 3 ] || { echo $$ > "$0.pid"; : > "$0.hangs"; exec sleep 300; }""");
        Path file = Sandbox.createDirectory().resolve("games.jsonl");
        Path scores = file.resolveSibling("scores.txt");
        Path stderr = file.resolveSibling("stderr");
        // A background job of a shell inherits SIGINT as ignored, which the JVM would respect.
        List<String> command = new ArrayList<>(
                List.of("perl", "-e", "$SIG{INT} = 'DEFAULT'; exec @ARGV", Sandbox.JAVA, "-jar", Sandbox.JAR));
        command.addAll(List.of(Fixtures.arguments("batch", bot, "--jobs", "1", "--progress", "-timeLimit", "0",
                "-saveScores", scores.toString(), "2", "5", file.toString())));
        Process batch = new ProcessBuilder(command).redirectError(stderr.toFile()).start();
        try {
            Sandbox.waitUntil("the third game starts", () -> Files.exists(Path.of(bot + ".hangs")));
            Sandbox.run("sh", "-c", "kill -INT " + batch.pid()).assertStatus(0);
            Sandbox.waitUntil("the batch exits", () -> !batch.isAlive());
        } finally {
            batch.destroy();
        }
        Assert.assertEquals(130, batch.exitValue());
        Assert.assertContains(Files.readString(stderr), "[##########----------] 2/4  mean 0.");
        Assert.assertContains(Files.readString(stderr), "Stopped with 2 of 4 games saved");
        Assert.assertEquals(List.of(2L, 3L), seeds(file));
        Assert.assertEquals(2, Files.readAllLines(scores).size());
        long botPid = Long.parseLong(Files.readString(Path.of(bot + ".pid")).strip());
        Sandbox.waitUntil("the bot is terminated",
                () -> ProcessHandle.of(botPid).flatMap(process -> process.info().command()).isEmpty());
    }

    @Test
    static void progressBarOmitsAnUnknownRemainingTime() {
        Assert.assertEquals("[######--------------] 3/10  1:10 left", ProgressBar.format(0.3, "3/10", 70));
        Assert.assertEquals("[--------------------] 0/10", ProgressBar.format(0, "0/10", Double.POSITIVE_INFINITY));
    }

    @Test
    static void usageErrorsNameTheirCause() {
        assertRefused("usage", "1", "2");
        assertRefused("FIRST 5 is greater than LAST 2", "5", "2", "-");
        assertRefused("1000000 seeds", "1", "1000001", "-");
        assertRefused("FIRST takes an integer", "-1", "2", "-");
        assertRefused("unknown option '--job'", "--job", "2", "1", "2", "-");
        assertRefused("no such program", "--exec", "./missing", "1", "2", "-");
        assertRefused("not a regular file", "--exec", "true", "1", "2", ".");
        assertRefused("not the directory new/", "--exec=true", "-novis", "1", "2", "new/");
        assertRefused("--exec needs a value", "--exec", "--real", "1", "2", "-");
        assertRefused(">= 1, not 'games.jsonl'", "games.jsonl", "1", "2");
    }

    private static void assertRefused(String cause, String... arguments) {
        Assert.assertContains(Assert.assertThrows(Exception.class, () -> BatchCommand.run(arguments)).getMessage(),
                cause);
    }

    /** One seed for each line, so that duplicates are visible. */
    static List<Long> seeds(Path file) throws IOException {
        return Files.readAllLines(file).stream().map(line -> ResultRecord.parse(line).result().seed()).sorted()
                .toList();
    }
}
