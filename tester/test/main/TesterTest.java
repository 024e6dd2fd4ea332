package main;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import options.UsageException;
import testing.Assert;
import testing.Sandbox;
import testing.Sandbox.ProcessResult;
import testing.Test;

/** The jar and the real bot, as a user runs them. */
final class TesterTest {
    private static final String BOT = Sandbox.BOT + " --time-limit 0 --effort 0.02";
    private static final String SMALL = "-W 60 -H 40 ";

    private static ProcessBuilder createTester(String javaOption, String options, String... extraArguments) {
        List<String> arguments = new ArrayList<>(List.of(Sandbox.JAVA, javaOption, "-jar", Sandbox.JAR, "-exec", BOT));
        arguments.addAll(List.of(options.split(" ")));
        arguments.addAll(List.of(extraArguments));
        return new ProcessBuilder(arguments);
    }

    private static ProcessResult play(String options, String... extraArguments) throws IOException,
            InterruptedException {
        ProcessResult run = Sandbox.run(createTester("-Duser.language=en", options, extraArguments));
        Assert.assertEquals(List.of(0, ""), List.of(run.status(), run.err()));
        return run;
    }

    private static String removeTimes(String output) {
        return output.replaceAll("Time = \\d+(\\.\\d+)? m?s", "Time").replaceAll("Memory = .*\n", "");
    }

    @Test
    static void outputIsParsableInAnyLocale() throws IOException, InterruptedException {
        String options = SMALL + "-seed 3 -q 0.09 -p 0.00005 -novis -expected -pr";
        String out = play(options).out();
        Assert.assertContains(out, "[DATA] W = 60\n[DATA] H = 40\n[DATA] T = 83\n[DATA] D = 18\n");
        Assert.assertContains(out, "[DATA] p = 0.00005\n");
        Assert.assertContains(out, "[DATA] p_ppm = 50\n");
        Assert.assertContains(out, "Outcome = escaped\n");
        Assert.assertTrue(out.matches("(?s).*\nScore = 0\\.\\d*[1-9]\\d*, RunTime = \\d+ ms\n"), out);
        Assert.assertEquals(removeTimes(out),
                removeTimes(Sandbox.run(createTester("-Duser.language=de", options)).out()));
    }

    @Test
    static void explainsZeroScore() throws IOException, InterruptedException {
        Assert.assertContains(play("-seed 1 -novis").out(), "With p = 0");
        Assert.assertContains(play(SMALL + "-seed 2 -q 0 -novis -expected").out(), "With q = 0");
        String crushed = play("-seed 2 -W 3 -H 3 -D 100 -p 1 -novis").out();
        Assert.assertContains(crushed, "Outcome = crushed\n");
        Assert.assertContains(crushed, "had a 0.7% chance to survive that far");
        String empty = Sandbox.createScript("echo 1; echo 3").toString();
        Assert.assertContains(play(SMALL + "-seed 2 -R 1 -novis -expected -exec", empty).out(), "left without a coin");
        String lowSurvival = play("-seed 2 -W 3 -H 3 -D 100 -p 1 -novis -expected").out();
        Assert.assertContains(lowSurvival, "Outcome = escaped in name only");
    }

    @Test
    static void printsTopCoderLinesAndScoreFiles() throws IOException, InterruptedException {
        Path scores = Sandbox.createDirectory().resolve("scores");
        Path bests = Files.writeString(scores.resolveSibling("bests"), "\uFEFF2 = 1e3\r\n\r\n7=0.5\r\n");
        String out = play(SMALL + "-EXPECTED -seed {5,2} -ns -ss", scores.toString(), "-bs", bests.toString()).out();
        Assert.assertTrue(out.matches("Seed = 5, Score = \\S+, Relative = 1.00000\n"
                + "Seed = 2, Score = \\S+, Relative = 0.000.*\n"
                + "Relative score = 0.500.*new bests: 1\n"), out);
        List<String> saved = Files.readAllLines(scores);
        Assert.assertEquals(List.of("2=1000.0", saved.get(1), "7=0.5"), Files.readAllLines(bests));
        String range = play(SMALL + "-expected -seed 4,5").out();
        long lowSurvival = range.lines().filter(line -> line.startsWith("Outcome = escaped in name only")).count();
        String note = lowSurvival == 0 ? "" : "Escapes with next to no chance of survival: " + lowSurvival + "\n";
        Assert.assertContains(range, out.substring(0, out.indexOf(", Relative")) + "\n" + note + "2 games: ");
        Assert.assertNear(Double.parseDouble(saved.get(1).substring(2)), Double.parseDouble(out.split("[ ,]")[6]),
                1e-7);

        Files.writeString(bests, "2=0,5\n");
        Assert.assertEquals(
                new ProcessResult(2, "", "tester: " + bests + ", line 1: expected SEED=SCORE, as in 2=0.0931\n"),
                Sandbox.runTester("-novis", "-exec", BOT, "-bests", bests.toString()));
    }

    @Test
    static void stdoutWriteErrorIsReported() throws IOException, InterruptedException {
        Assert.assumeTrue(Files.exists(Path.of("/dev/full")), "there is no /dev/full");
        for (String line : List.of("-help >/dev/full", "batch --help >&-")) {
            String script = line + "; echo $? >&2; }";
            String err = Sandbox.run("sh", "-c", "{ \"$0\" -jar " + Sandbox.JAR + " " + script, Sandbox.JAVA).err();
            Assert.assertTrue(err.matches("tester: cannot write to stdout: .*\n2\n"), err);
        }
    }

    @Test
    static void failedSaveNamesFileAndKeepsPreviousContent() throws IOException, InterruptedException {
        for (String[] save : new String[][] {{"-saveSolInput", "2.in"}, {"-saveReplay", "2.replay"}}) {
            Path file = Files.writeString(Sandbox.createDirectory().toRealPath().resolve(save[1]), "previous");
            ProcessResult run =
                    Sandbox.run("sh", "-c", "ulimit -f 4; exec \"$@\"", "sh", Sandbox.JAVA, "-XX:-UsePerfData",
                    "-jar", Sandbox.JAR, "-novis", "-exec", "echo 1", "-seed", "2", save[0],
                            file.getParent().toString());
            run.assertStatus(2);
            Assert.assertContains(run.err(), "tester: cannot write " + file);
            Assert.assertEquals("previous", Files.readString(file));
            Assert.assertEquals(new String[] {save[1]}, file.getParent().toFile().list());
        }
    }

    @Test
    static void rangeSummaryIsIndependentOfThreadCount() throws IOException, InterruptedException {
        String out = play(SMALL + "-seed 2,7 -expected").out();
        double mean = out.lines().filter(line -> line.startsWith("Score = "))
                .mapToDouble(line -> Double.parseDouble(line.substring("Score = ".length()))).average().orElseThrow();
        String summary = out.substring(out.indexOf("6 games: 6 escaped\nMean expected score = "));
        Assert.assertNear(mean, Double.parseDouble(summary.replaceAll("(?s).*= (\\S+) \\+-.*", "$1")), 1e-5);
        long lowSurvivalCount = out.lines().filter(line -> line.startsWith("Outcome = escaped in name only")).count();
        Assert.assertEquals(lowSurvivalCount > 0,
                out.contains("Escapes with next to no chance of survival: " + lowSurvivalCount + "\n"));
        ProcessResult parallel =
                Sandbox.run(createTester("-Duser.language=de", SMALL + "-seed 2,7 --real -expected --jobs 2"));
        Assert.assertContains(parallel.out(), summary);
    }

    @Test
    static void transcriptAndReplayReproduceGame() throws IOException, InterruptedException {
        Path directory = Sandbox.createDirectory().resolve("new");
        String out = play(SMALL + "-seed 3 -novis -expected -saveAll", directory.toString()).out();
        ProcessResult again =
                Sandbox.run(new ProcessBuilder(BOT.split(" ")).redirectInput(directory.resolve("3.in").toFile()));
        Assert.assertEquals(Files.readString(directory.resolve("3.out")), again.out());
        Assert.assertEquals(out,
                Sandbox.runTester("-novis", "-replay", directory.resolve("3.replay").toString()).out());
    }

    @Test
    static void writesImageWithoutDisplay() throws IOException, InterruptedException {
        Sandbox.assumeProgram("fc-list");
        Assert.assumeTrue(System.getProperty("os.name").equals("Linux"), "this system always has a display");
        Path directory = Sandbox.createDirectory();
        ProcessBuilder tester = createTester("-Djava.io.tmpdir=" + directory, SMALL + "-seed 3");
        tester.environment().remove("DISPLAY");
        Path image = Path.of(Sandbox.run(tester).out().replaceAll("(?s).*Picture: ([^\n]*)\n.*", "$1"));
        Assert.assertEquals(directory, image.getParent().getParent());
        Assert.assertTrue(ImageIO.read(image.toFile()).getWidth() > 1000, "the image is too small");

        tester = createTester("-Duser.language=en", SMALL + "-seed 3 -png", directory.toString());
        tester.environment().put("DISPLAY", "not a display");
        Assert.assertEquals("tester: cannot connect to the display, so there is no window\n",
                Sandbox.run(tester).err());
        Assert.assertEquals(-1L, Files.mismatch(image, directory.resolve("3.png")));
    }

    @Test
    static void exitStatusDistinguishesBotFailureFromError() throws IOException, InterruptedException {
        String bot = Sandbox.createScript("echo 1; echo oops >&2").toString();
        ProcessResult failed = Sandbox.runTester("-novis", "-exec", bot);
        Assert.assertEquals(List.of(1, "oops\n"), List.of(failed.status(), failed.err()));
        Assert.assertContains(failed.out(), "Outcome = crashed: the bot exited with status 0");
        Assert.assertContains(failed.out(), " (after step 1)\n");
        Assert.assertEquals("", Sandbox.runTester("-novis", "-no", "-exec", bot).err());
        Assert.assertEquals(new ProcessResult(2, "", "tester: cannot create the directory 'Makefile'\n"),
                Sandbox.runTester("-novis", "-exec", bot, "-saveAll", "Makefile"));
    }

    @Test
    static void usageErrorsNameTheirCause() {
        assertRejected("-seed 3", "-exec CMD");
        assertRejected("-exec bot -seed", "-seed needs a value");
        assertRejected("-exec bot -bests -novis", "-bests needs a value");
        assertRejected("-exec bot -seed 0", "an integer >= 1");
        assertRejected("-exec bot -seed -3", "positive integers");
        assertRejected("-exec bot -seed=9,2", "first seed 9 is greater than last seed 2");
        assertRejected("-exec bot -seed 1..5", "a range 1,100");
        assertRejected("-exec bot -seed 1 100", "-seed 1,100");
        assertRejected("-exec bot -seed 1,5 -png game.png", "must be a directory");
        assertRejected("-exec bot -p 0,05", "such as 0.05, or a range such as 0.0,0.1, not '0,05'");
        assertRejected("-exec bot -q NaN", "-q takes a number");
        assertRejected("-exec bot -W 2001", "from 3 to 2000");
        assertRejected("-exec bot -novis -fast", "'-fast'; see java -jar target/tester.jar -help");
        assertRejected("-exec bot --effort 0.1", "needs quotes");
        assertRejected("-exec python bot.py", "needs quotes");
        assertRejected("-exec python -u bot.py", "needs quotes");
        assertRejected("-exec bot --seeds 3", "did you mean -seed?");
        assertRejected("-exec bot --name idea", "an option of java -jar target/tester.jar batch");
        assertRejected("-exec bot -novis out", "unexpected argument 'out'; see");
        assertRejected("btach 1 10", "the subcommands are batch");
        assertRejected("-exec bot -manual", "exactly one of");
        assertRejected("-exec bot -maze map.txt -W 9", "-W cannot be combined with -maze");
        assertRejected("games/3.replay", "-replay FILE");
    }

    private static void assertRejected(String line, String cause) {
        Assert.Action parse = () -> PlayCommand.run(line.split(" "));
        Assert.assertContains(Assert.assertThrows(UsageException.class, parse).getMessage(), cause);
    }

    @Test
    static void nonAsciiPathWorksInPosixLocale() throws IOException, InterruptedException {
        Assert.assumeTrue(Sandbox.run("sh", "-c", "locale -a | grep -qi '^c.utf-*8$'").status() == 0,
                "there is no C.UTF-8");
        // The shell makes the name and removes it, since this JVM may be in such a locale itself.
        ProcessResult run = Sandbox.run("sh", "-ec", """
                export LC_ALL=C DESTDIR= PREFIX="$1/$(printf 'jos\\303\\251')"
                trap 'rm -r "$PREFIX"' EXIT
                sh tester/install.sh install target/release/collapsing-maze target/tester.jar
                "$PREFIX/bin/collapsing-maze-tester" batch -W 9 -H 9 2 2 -
                scripts/batch.sh --exec "$PREFIX/bin/collapsing-maze" -W 9 -H 9 2 2 -
                MAKEFLAGS= make run SEED=2 BOT_ARGS= TESTER="$PREFIX/share/collapsing-maze/tester.jar" \\
                    TESTER_ARGS="-novis -W 9 -H 9"
                """, "sh", Sandbox.createDirectory().toString());
        Assert.assertTrue(run.status() == 0, run.err());
        Assert.assertContains(run.out(), "Outcome = ");
    }

    @Test
    static void installedTesterWorksFromAnyDirectory() throws IOException, InterruptedException {
        Path prefix = Sandbox.createDirectory();
        ProcessBuilder install = new ProcessBuilder("sh", "tester/install.sh", "install", Sandbox.BOT, Sandbox.JAR);
        install.environment().putAll(Map.of("PREFIX", prefix.toString(), "DESTDIR", ""));
        Sandbox.run(install).assertStatus(0);
        Path elsewhere = Sandbox.createDirectory();
        Path link =
                Files.createSymbolicLink(elsewhere.resolve("launcher"), prefix.resolve("bin/collapsing-maze-tester"));
        String bot = prefix.resolve("bin/collapsing-maze") + " --effort 0.02";
        ProcessBuilder launcher = new ProcessBuilder(link.toString(), "-novis", "-exec", bot);
        Assert.assertContains(Sandbox.run(launcher.directory(elsewhere.toFile())).out(), "Outcome = escaped");

        Sandbox.run(install.command("sh", "tester/install.sh", "uninstall")).assertStatus(0);
        Assert.assertEquals(0,
                prefix.resolve("bin").toFile().list().length + prefix.resolve("share").toFile().list().length);
    }
}
