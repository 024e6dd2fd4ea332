package tune;

import batch.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import output.Shell;
import process.Command;
import sampling.Interrupts;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

/** The fixture bot collects more coins the higher its constant {@code column} is. */
final class TuneCommandTest {
    private static final String EFFECT = " +[-+]\\d+\\.\\d\\d% \\+-\\d+\\.\\d\\d";

    private TuneCommandTest() {}

    @Test
    static void tuningRaisesTheConstantAndReportsItsEffect() throws Exception {
        Sandbox.ProcessResult run = runTuner(Fixtures.bot(""), "--pairs 20 column=3:2:1:8");
        run.assertStatus(0);
        Assert.assertContains(run.err(), "20/20 pairs");
        Assert.assertContains(run.err(), "\ncolumn  +");
        Assert.assertTrue(run.out().matches("--set column=[4-8]\n"), run.out());
    }

    @Test
    static void allListedConstantsAreTunedWithinTheirRanges() throws Exception {
        Path bot = Fixtures.bot("""
                case $2 in
                    '') printf 'column 3 2 to 4 step 2\\nunused 1 1 to 2 step 1\\nfixed 1 1 to 1\\n'; exit ;;
                    *=[234]) ;;
                    *) exit 2 ;;
                esac""");
        Sandbox.ProcessResult run = runTuner(bot, "--pairs 20");
        run.assertStatus(0);
        Assert.assertTrue(run.out().matches("--set column=4 --set unused=[12]\n"), run.out());
    }

    @Test
    static void screeningPlaysOnlyTheTwoLevelsAndSplitsTheEffects() throws Exception {
        Path bot = Fixtures.bot("case $2 in '') exit ;; *=[26]) ;; *) exit 2 ;; esac");
        Sandbox.ProcessResult run = runTuner(bot, "--screen --pairs 30 -R 1,2 --by R column=6..2 unused=0..1");
        run.assertStatus(0);
        Assert.assertTrue(run.out().matches("column(?=  -)" + EFFECT + "\nunused" + EFFECT + "\n\nBy R +1 +2\n"
                + "Pairs +\\d+ +\\d+\ncolumn" + EFFECT + EFFECT + "\nunused" + EFFECT + EFFECT + "\n"), run.out());
    }

    @Test
    static void interruptedRunPrintsItsValuesAndResumesToTheSameResult() throws Exception {
        Path directory = Sandbox.createDirectory();
        Path bot = Fixtures.bot(Interrupts.createBlockingPrelude(directory, 21));
        String options = "--pairs 30 --jobs 1 column=3:2:1:8";
        List<String> arguments = createArguments(directory, bot, options);
        Sandbox.ProcessResult interrupted = Interrupts.runUntilBlocked(directory, arguments);
        interrupted.assertStatus(130);
        Assert.assertContains(interrupted.err(), "After 10 pairs");
        Assert.assertTrue(interrupted.out().matches("--set column=\\d\n"), interrupted.out());

        Sandbox.ProcessResult resumed = Sandbox.runTester(arguments.toArray(String[]::new));
        resumed.assertStatus(0);
        Assert.assertContains(resumed.err(), "Resuming");
        Sandbox.ProcessResult uninterrupted = runTuner(bot, options);
        Assert.assertEquals(uninterrupted.out(), resumed.out());
        Assert.assertContains(resumed.err(), uninterrupted.err().substring(uninterrupted.err().indexOf("After 30")));
    }

    @Test
    static void hostsGiveTheSameEffects() throws Exception {
        Sandbox.assumeProgram("parallel");
        String options = "--screen --pairs 8 column=2..6";
        Sandbox.ProcessResult remote = runTuner(Fixtures.bot(""), options + " --hosts :");
        remote.assertStatus(0);
        Assert.assertEquals(runTuner(Fixtures.bot(""), options).out(), remote.out());
    }

    @Test
    static void timeLimitEndsARunWithoutAPairLimit() throws Exception {
        Sandbox.ProcessResult run = runTuner(Fixtures.bot(""), "--minutes 0.005 column=3:2");
        run.assertStatus(0);
        Assert.assertContains(run.out(), "--set column=");
    }

    @Test
    static void botThatBlocksOrFloodsInsteadOfListingIsStillTuned() throws Exception {
        for (String response : List.of("exec yes", "exec sleep 600")) {
            runTuner(Fixtures.bot("[ \"$1\" != --list-tuning ] || " + response), "--pairs 2 column=3:1")
                    .assertStatus(0);
        }
    }

    @Test
    static void defaultBotIsCopiedAndTheConfirmingDuelRuns() throws Exception {
        Path archive = Sandbox.createDirectory();
        Sandbox.ProcessResult run = Sandbox.runTester("tune", "--archive", archive.toString(), "--first-seed", "5",
                "-W", "20", "-H", "20", "--pairs", "6", "caution=1:0.9");
        run.assertStatus(0);
        try (Stream<Path> files = Files.walk(archive)) {
            Assert.assertTrue(files.anyMatch(file -> file.endsWith("collapsing-maze")), "the bot was not copied");
        }
        List<String> lines = run.err().lines().toList();
        Sandbox.ProcessResult duel = Sandbox.run("sh", "-c",
                lines.get(lines.size() - 1) + " --minutes 0.01 --archive " + Shell.quote(archive.toString()));
        duel.assertStatus(0);
        Assert.assertTrue(duel.out().lines().anyMatch(line -> line.startsWith("New ")
                && line.endsWith(" " + run.out().strip())), duel.out());
        Assert.assertContains(duel.out(), "-W 20 -H 20");
    }

    @Test
    static void singleEarlyCrashIsOnlyAFailedGame() throws Exception {
        Path marker = Sandbox.createDirectory().resolve("crashed");
        Path bot = Fixtures.bot("[ $# -gt 1 ] || exit\n! mkdir " + Shell.quote(marker.toString()) + " || exit 3");
        Sandbox.ProcessResult run = runTuner(bot, "--pairs 4 column=3:2");
        run.assertStatus(1);
        Assert.assertContains(run.err(), "After 4 pairs, with 1 failed");
    }

    @Test
    static void rejectedOrIgnoredConstantIsAnError() throws Exception {
        assertError(runTuner(Fixtures.bot("exit 2"), "colunm=3:1"), "made no move");
        assertError(runTuner(Fixtures.bot("set --"), "column=3:1"), "changed no move in 60 pairs");
        assertError(runTuner(Fixtures.bot("set --"), "--pairs 3 column=3:1"), "changed no move in 3 pairs");
        assertError(runTuner(Fixtures.bot("exit"), "--pairs 3"), "name a constant");
    }

    /** Without /proc, nothing checks the program before the tuner starts it. */
    @Test
    static void listingOfAMissingProgramNamesIt() {
        IOException error = Assert.assertThrows(IOException.class,
                () -> ParameterListing.query(Command.parse("./no-such-bot")));
        Assert.assertContains(error.getMessage(), "no-such-bot");
    }

    private static void assertError(Sandbox.ProcessResult run, String expectedMessage) {
        run.assertStatus(2);
        Assert.assertContains(run.err(), expectedMessage);
        Assert.assertEquals("", run.out());
    }

    private static List<String> createArguments(Path archive, Path bot, String options) {
        List<String> arguments = new ArrayList<>(
                List.of(Fixtures.arguments("tune", bot, "--archive", archive.toString(), "--first-seed", "5")));
        arguments.addAll(List.of(options.split(" ")));
        return arguments;
    }

    private static Sandbox.ProcessResult runTuner(Path bot, String options) throws Exception {
        return Sandbox.runTester(createArguments(Sandbox.createDirectory(), bot, options).toArray(String[]::new));
    }
}
