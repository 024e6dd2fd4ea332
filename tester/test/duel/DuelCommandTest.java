package duel;

import batch.Fixtures;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import output.Shell;
import sampling.Interrupts;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

final class DuelCommandTest {
    private static final String TINY_MAZE = "-W 12 -H 6 -T 1 -D 0 -p 0.01 -q 1";
    /** With this argument, the fixture bot collects more coins. */
    private static final String IMPROVEMENT = " --set column=6";

    private DuelCommandTest() {}

    @Test
    static void eachTestGetsItsVerdictAndReport() throws Exception {
        Path archive = Sandbox.createDirectory();
        String weak = createBot("");
        String strong = weak + IMPROVEMENT;
        Sandbox.ProcessResult run = runDuel(archive, weak, strong, "--gain 10% --progress --by R");
        run.assertStatus(0);
        for (String expected : List.of("Verdict     better", "(bounds -2.94 and 2.94)", "times the base's",
                "Seeds  Ratio\n  R ", " -versus ")) {
            Assert.assertContains(run.out(), expected);
        }
        // A shell script can run anything, so its fingerprint cannot prove that the commands play the same build.
        Assert.assertEquals(2L, run.out().lines().filter(line -> line.endsWith("play another build.")).count());
        Assert.assertContains(run.err(), "no gain [--------|-------o] better");
        Assert.assertContains(runDuel(archive, weak, strong, "--gain 10 --no-loss").out(), "Verdict     no loss");
        Assert.assertContains(runDuel(archive, strong, weak, "--gain 10").out(), "Verdict     worse");
        Assert.assertContains(runDuel(archive, strong, weak, "--gain 10 --no-loss").out(), "Verdict     worse");
        Assert.assertContains(listDuels(archive), "no loss (a loss of 0% against 10%), ");
        Assert.assertContains(listDuels(archive), "worse (a loss of 0% against 10%), 24 pairs, ratio 0.");
    }

    @Test
    static void singleCommandPlaysThePinnedCopyWithItsOverrides() throws Exception {
        String archive = Sandbox.createDirectory().toString();
        Path bot = Fixtures.bot("");
        String[] duel = {"duel", "--archive", archive, "--gain", "10", Shell.quote(bot.toString())};
        Sandbox.ProcessResult unpinned = Sandbox.runTester(duel);
        unpinned.assertStatus(2);
        Assert.assertContains(unpinned.err(), "no baseline is pinned");
        Sandbox.runTester(Fixtures.arguments("batch", bot, "--archive", archive, "--name", "first", "2", "3"))
                .assertStatus(0);
        Sandbox.runTester("runs", "--archive", archive, "--pin", "first").assertStatus(0);
        Assert.assertContains(Sandbox.runTester(duel).out(), "identical (the same moves in all 2 pairs)");
        Files.writeString(bot, Files.readString(bot).replace("column=3", "column=6"));
        Sandbox.ProcessResult run = Sandbox.runTester(duel);
        Assert.assertContains(run.out(), "Verdict     better");
        Assert.assertContains(run.out(), "with " + TINY_MAZE);
        Assert.assertContains(listDuels(Path.of(archive)), "  better (a gain of 0%");
    }

    @Test
    static void duelSavedByPreviousReleaseIsListedAndCompared() throws Exception {
        Path archive = Path.of("tester/test/duel/released-archive");
        Assert.assertContains(listDuels(archive), "no verdict saved, 2 pairs\n    base  ./bot\n    new   ./bot\n");
        try (Stream<Path> directories = Files.list(archive.resolve("duels"))) {
            Path directory = directories.findFirst().orElseThrow();
            Sandbox.runTester("compare", directory + "/base.jsonl", directory + "/new.jsonl").assertStatus(0);
        }
    }

    @Test
    static void duelWithMissingGamesResumesToTheSameResult() throws Exception {
        Path archive = Sandbox.createDirectory();
        String weak = createBot("");
        String complete = runDuel(archive, weak, weak + IMPROVEMENT, "--gain 10 --jobs 1").out();
        try (Stream<Path> directories = Files.list(archive.resolve("duels"))) {
            Path file = directories.findFirst().orElseThrow().resolve("new.jsonl");
            Files.write(file, Files.readAllLines(file).subList(3, 15));
        }
        Sandbox.ProcessResult resumed = runDuel(archive, weak, weak + IMPROVEMENT, "--gain 10 --jobs 3");
        Assert.assertContains(resumed.err(), "Resuming");
        Assert.assertEquals(findLine(complete, "Ratio"), findLine(resumed.out(), "Ratio"));
    }

    @Test
    static void interruptedDuelKeepsItsPairsAndResumes() throws Exception {
        Path directory = Sandbox.createDirectory();
        String base = createBot("");
        String challenger = createBot(Interrupts.createBlockingPrelude(directory, 6)) + IMPROVEMENT;
        List<String> arguments = createArguments(directory, List.of(base, challenger), "--gain 10 --jobs 1");
        Sandbox.ProcessResult interrupted = Interrupts.runUntilBlocked(directory, arguments);
        interrupted.assertStatus(130);
        Assert.assertContains(interrupted.err(), "Stopped after 5 pairs");
        Assert.assertEquals("", interrupted.out());
        Assert.assertContains(listDuels(directory), "no verdict saved, 5 pairs");
        Sandbox.ProcessResult resumed = Sandbox.runTester(arguments.toArray(String[]::new));
        resumed.assertStatus(0);
        Assert.assertContains(resumed.err(), "Resuming");
        Assert.assertContains(resumed.out(), "Verdict     better");
    }

    /** One early game blocks until 150 others have started, and the last 11 of those block until all 11 have. */
    @Test
    static void slowFirstPairLeavesNoWorkerIdle() throws Exception {
        Path directory = Sandbox.createDirectory();
        String base = createBot("cd " + Shell.quote(directory.toString()) + """

                n=$(($(ls | grep -c game) + 1)); until mkdir game$n 2> /dev/null; do n=$((n + 1)); done
                if [ $n -eq 1 ] || [ $n -gt 140 ]; then until [ -d game151 ]; do sleep 0.2; done; fi""");
        Sandbox.ProcessResult run = runDuel(directory, base, createBot("") + IMPROVEMENT,
                "--gain 10 --jobs 12 --same-bot -timeLimit 200000");
        run.assertStatus(0);
        Assert.assertTrue(Files.exists(directory.resolve("game151")), "expected 12 games in progress at once");
    }

    @Test
    static void savedGamesAreNotReusedAfterAHiddenInputChanges() throws Exception {
        Path archive = Sandbox.createDirectory();
        Path setting = Files.writeString(archive.resolve("setting"), "column=6");
        String base = createBot("");
        String challenger = createBot("set -- --set \"$(cat " + Shell.quote(setting.toString()) + ")\"");
        Assert.assertContains(runDuel(archive, base, challenger, "--gain 10").out(), "Verdict     better");
        Files.writeString(setting, "column=1");
        Assert.assertContains(runDuel(archive, base, challenger, "--gain 10").out(), "Verdict     worse");
    }

    @Test
    static void failedGamesAreReportedAndPlayedAgainOnResume() throws Exception {
        Path archive = Sandbox.createDirectory();
        String base = createBot("");
        String challenger = createBot("! mkdir " + Shell.quote(archive + "/crashed") + " || exit 3") + IMPROVEMENT;
        Sandbox.ProcessResult run = runDuel(archive, base, challenger, "--gain 10");
        run.assertStatus(1);
        Assert.assertContains(run.out(), "Failures    1 by the new bot");
        run = runDuel(archive, base, challenger, "--gain 10");
        run.assertStatus(0);
        Assert.assertContains(run.out(), "Failures    none");
    }

    @Test
    static void botThatAlwaysCrashesAfterMovingLoses() throws Exception {
        String crashing = createBot("echo 1; sleep 0.1; exit 3");
        Sandbox.ProcessResult run = runDuel(Sandbox.createDirectory(), createBot(""), crashing, "--gain 10 --no-loss");
        run.assertStatus(1);
        Assert.assertContains(run.out(), "Ratio       0.0000\nVerdict     worse");
        run = runDuel(Sandbox.createDirectory(), crashing, createBot(""), "--gain 10");
        Assert.assertContains(run.out(), "Verdict     better");
        Assert.assertContains(run.out(), "by the base");
    }

    @Test
    static void botThatNeverMovesGetsAnErrorAndNoVerdict() throws Exception {
        Sandbox.ProcessResult run = runDuel(Sandbox.createDirectory(), createBot("exit 2"), createBot(""), "--gain 10");
        run.assertStatus(2);
        Assert.assertContains(run.err(), "no move");
        Assert.assertEquals("", run.out());
    }

    @Test
    static void hostsGiveTheSameResult() throws Exception {
        Sandbox.assumeProgram("parallel");
        String weak = createBot("");
        Assert.assertEquals(
                findLine(runDuel(Sandbox.createDirectory(), weak, weak + IMPROVEMENT, "--gain 10").out(), "Ratio"),
                findLine(runDuel(Sandbox.createDirectory(), weak, weak + IMPROVEMENT, "--gain 10 --hosts :").out(),
                        "Ratio"));
    }

    @Test
    static void identicalMovesGetTheirOwnVerdict() throws Exception {
        Sandbox.ProcessResult run =
                runDuel(Sandbox.createDirectory(), createBot(""), createBot(": another file"), "--gain 20 --no-loss");
        Assert.assertContains(run.out(), "Ratio       1.0000\nVerdict     identical (the same moves in all 24 pairs)");
        Assert.assertContains(run.out(), "differ in at most 11.7%");
        Assert.assertContains(run.err(), "identical in the first 8 pairs");
    }

    @Test
    static void sameCommandTakesTwoPairsUnlessItIsNondeterministic() throws Exception {
        Path archive = Sandbox.createDirectory();
        Path log = archive.resolve("log");
        String bot = createBot("echo >> " + Shell.quote(log.toString()));
        Assert.assertContains(runDuel(archive, bot, bot, "--jobs 4").out(), "Verdict     identical");
        Assert.assertEquals(4, Files.readAllLines(log).size());
        String varying = createBot("mkdir " + Shell.quote(archive + "/ran") + " && set --" + IMPROVEMENT);
        Assert.assertContains(runDuel(archive, varying, varying, "--gain 50 --jobs 1 --same-bot").out(),
                "Verdict     no gain");
    }

    @Test
    static void timeLimitGivesUndecidedOrAnEstimate() throws Exception {
        String slow = createBot("sleep 0.1");
        Path archive = Sandbox.createDirectory();
        Assert.assertContains(runDuel(archive, slow, slow + IMPROVEMENT, "--minutes 0.01 --jobs 1").out(),
                "Verdict     undecided");
        String out = runDuel(archive, slow, slow + IMPROVEMENT, "--minutes 0.01 --estimate").out();
        Assert.assertTrue(out.contains("Ratio") && !out.contains("Verdict"), out);
    }

    @Test
    static void usageErrorsGetOneLine() throws Exception {
        String bot = createBot("");
        for (String options : List.of("--estimate", "--estimate --minutes 1 --no-loss", "--gain 0", "--by x",
                "third")) {
            Sandbox.ProcessResult run = runDuel(Sandbox.createDirectory(), bot, bot, options);
            run.assertStatus(2);
            Assert.assertEquals(1L, run.err().lines().count());
        }
    }

    private static String createBot(String prelude) throws IOException {
        return Shell.quote(Fixtures.bot(prelude).toString());
    }

    private static List<String> createArguments(Path archive, List<String> bots, String options) {
        List<String> arguments = new ArrayList<>(List.of("duel", "--archive", archive.toString()));
        arguments.addAll(bots);
        arguments.addAll(List.of((TINY_MAZE + " --first-seed 2 " + options).split(" ")));
        return arguments;
    }

    private static Sandbox.ProcessResult runDuel(Path archive, String base, String challenger, String options)
            throws Exception {
        return Sandbox.runTester(createArguments(archive, List.of(base, challenger), options).toArray(String[]::new));
    }

    private static String listDuels(Path archive) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DuelHistory.print(archive, new PrintStream(bytes, true, StandardCharsets.UTF_8));
        return bytes.toString(StandardCharsets.UTF_8);
    }

    private static String findLine(String out, String label) {
        return out.lines().filter(line -> line.startsWith(label)).findFirst().orElseThrow();
    }
}
