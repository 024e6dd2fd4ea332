package main;

import game.GameRecord;
import game.Parameters;
import game.ReplayFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import options.UsageException;
import output.AtomicFile;
import testing.Assert;
import testing.Games;
import testing.Sandbox;
import testing.Test;

final class DisplayOptionsTest {
    private static Path saveReplay(GameRecord record) throws IOException {
        Path file = Sandbox.createDirectory().resolve("game.replay");
        AtomicFile.write(file, out -> ReplayFile.write(record, out));
        return file;
    }

    private static String saveReplay(long seed, boolean expected) throws IOException {
        return saveReplay(Games.playRandomWalk(seed, Games.HIGH_COLLAPSE_RATE, expected)).toString();
    }

    /** The error that the tester reports for these arguments before it displays anything. */
    private static String getUsageError(String... arguments) {
        return Assert.assertThrows(UsageException.class, () -> {
            PlayOptions options = new PlayOptions();
            options.parse(arguments);
            options.display.readReplays();
        }).getMessage();
    }

    private static int readImageWidth(Path image) throws IOException {
        return ImageIO.read(image.toFile()).getWidth();
    }

    @Test
    static void twoReplaysRenderSideBySideWithEitherSyntax() throws IOException, InterruptedException {
        Sandbox.assumeProgram("fc-list");
        String a = saveReplay(3, false);
        String b = saveReplay(3, true);
        Path directory = Sandbox.createDirectory();
        Sandbox.ProcessResult run =
                Sandbox.runTester("-novis", "-replay", a, b, "-png", directory.resolve("pair.PNG").toString());
        run.assertStatus(0);
        Assert.assertContains(run.out(), "A: " + a);
        Assert.assertContains(run.out(), "B: " + b);
        Sandbox.runTester("-novis", "-replay", a, "-png", directory.toString(), "-replay", b);
        Assert.assertEquals(Files.readAllBytes(directory.resolve("pair.PNG")),
                Files.readAllBytes(directory.resolve("3.png")));
    }

    @Test
    static void versusPlaysTwoBotsOnOneSeed() throws IOException, InterruptedException {
        Sandbox.assumeProgram("fc-list");
        Path image = Sandbox.createDirectory().resolve("pair.png");
        Sandbox.ProcessResult run =
                Sandbox.runTester("-novis", "-exec", Sandbox.BOT, "-versus", "echo 1", "-seed", "2", "-W", "20",
                "-H", "20", "-expected", "-png", image.toString());
        run.assertStatus(1);
        Assert.assertContains(run.out(), "A: " + Sandbox.BOT + "\nOutcome = escaped");
        Assert.assertContains(run.out(), "B: echo 1\nOutcome = crashed");
        Assert.assertTrue(readImageWidth(image) > 1500, "the image is too narrow for two mazes");
    }

    @Test
    static void invalidCombinationsAreRejectedWithCause() throws IOException {
        String a = saveReplay(3, false);
        String slower =
                saveReplay(Games.playRandomWalk(3, new Parameters(24, 16, 5, 3, 3, 0.08, 0.3), false)).toString();
        Assert.assertContains(getUsageError("-novis", "-replay", a, a, "-replay", "third"), "the third is 'third'");
        Assert.assertContains(getUsageError("-novis", "-replay", a, saveReplay(4, false)), "different seeds, 3 and 4");
        Assert.assertContains(getUsageError("-novis", "-replay", a, slower), "differ in T, 2 and 5");
        Assert.assertContains(getUsageError("-novis", "-replay", a, a, "-saveReplay", "x"),
                "to the same file");
        Assert.assertContains(getUsageError("-novis", "-replay", a, "-step", "5"), "-step needs -png");
        Assert.assertContains(getUsageError("-exec", "bot", "-seed", "1,2", "-gif", "x.gif"),
                "-gif needs a single seed");
        Assert.assertContains(getUsageError("-exec", "bot", "-seed", "1,2", "-versus", "other"), "a single seed");
    }

    @Test
    static void invalidRegionAndPagePathAreRejected() {
        Assert.assertContains(getUsageError("-exec", "bot", "-region", "1,2,3"), "-region");
        Assert.assertContains(getUsageError("-exec", "bot", "-region", "0,0,99,99", "-size", "64"), "4096 pixels");
        Assert.assertContains(getUsageError("-exec", "bot", "-seed", "1,2", "-html", "x.html"), "must be a directory");
    }

    @Test
    static void outputsDoNotOverwriteReplays() throws IOException {
        Path replay = Path.of(saveReplay(3, false));
        Assert.assertContains(getUsageError("-exec", "bot", "-gif", replay.toString()), "which is a replay");
        for (String extension : List.of("png", "html")) {
            Path input = Files.copy(replay, replay.resolveSibling("3." + extension));
            for (Path output : List.of(input, input.getParent())) {
                Assert.assertContains(
                        getUsageError("-replay", input.toString(), "-" + extension, output.toString()), "overwrite");
            }
        }
    }

    @Test
    static void regionAndSizeApplyToImagesAndTopCoderFlagsAreAccepted() throws IOException, InterruptedException {
        Sandbox.assumeProgram("fc-list");
        String replay = saveReplay(3, false);
        Path directory = Sandbox.createDirectory();
        Sandbox.runTester("-novis", "-replay", replay, "-saveVis", directory.toString(), "-region", "9,11,2,2", "-size",
                "50", "-noReplay", "-noAntialiasing", "-paintInfo", "-infoScale", "50").assertStatus(0);
        // 10 columns, a margin of 2 cells on each side, and the panel.
        Assert.assertEquals(14 * 50 + 280, readImageWidth(directory.resolve("3.png")));
        Sandbox.ProcessResult outside =
                Sandbox.runTester("-novis", "-replay", replay, "-png", directory.toString(), "-region", "16,0,20,5");
        outside.assertStatus(2);
        Assert.assertContains(outside.err(), "seed 3 has 16 rows and 24 columns");
    }

    @Test
    static void withoutDisplayImageAndPageAreWritten() throws IOException, InterruptedException {
        Sandbox.assumeProgram("fc-list");
        Path directory = Sandbox.createDirectory();
        Sandbox.ProcessResult run = Sandbox.run(Sandbox.JAVA, "-Djava.awt.headless=true",
                "-Djava.io.tmpdir=" + directory, "-jar", Sandbox.JAR, "-replay", saveReplay(3, false));
        run.assertStatus(0);
        try (Stream<Path> files = Files.walk(directory)) {
            List<Path> written = files.filter(Files::isRegularFile).sorted().toList();
            Assert.assertContains(run.out(), "Picture: " + written.get(1) + "\nPage: " + written.get(0));
        }
    }

    @Test
    static void stepSelectsFrameAndWarnsIfGameIsShorter() throws IOException, InterruptedException {
        Sandbox.assumeProgram("fc-list");
        String replay = saveReplay(3, true);
        Path first = Sandbox.createDirectory().resolve("first.png");
        Path last = first.resolveSibling("last.png");
        Assert.assertEquals("",
                Sandbox.runTester("-novis", "-replay", replay, "-step", "0", "-png", first.toString()).err());
        Assert.assertContains(
                Sandbox.runTester("-novis", "-replay", replay, "-step", "999999", "-png", last.toString()).err(),
                "ends at step " + ReplayFile.read(Path.of(replay)).getStepCount());
        Assert.assertTrue(!Arrays.equals(Files.readAllBytes(first), Files.readAllBytes(last)), "-step changes nothing");
    }

    @Test
    static void failedWriteKeepsExistingFileAndNamesIt() throws IOException, InterruptedException {
        Sandbox.assumeProgram("fc-list");
        String replay =
                saveReplay(Games.playRandomWalk(3, new Parameters(60, 40, 2, 3, 1, 0.5, 0.3), false)).toString();
        for (String[] save : new String[][] {{"-saveReplay", "3.replay"}, {"-png", "3.png"}, {"-gif", "3.gif"}}) {
            Path file = Files.writeString(Sandbox.createDirectory().resolve(save[1]), "GIF89a earlier");
            // No file may grow past 1,024 bytes, as on a disk that fills up.
            Sandbox.ProcessResult run = Sandbox.run("sh", "-c", "ulimit -f 2; exec \"$@\"", "sh", Sandbox.JAVA,
                    "-XX:-UsePerfData", "-jar", Sandbox.JAR, "-novis", "-replay", replay,
                    save[0], (save[0].equals("-gif") ? file : file.getParent()).toString());
            run.assertStatus(2);
            Assert.assertContains(run.err(), "cannot write " + file);
            Assert.assertEquals("GIF89a earlier", Files.readString(file));
            try (Stream<Path> files = Files.list(file.getParent())) {
                Assert.assertEquals(List.of(file), files.toList());
            }
        }
    }
}
