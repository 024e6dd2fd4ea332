package main;

import game.ReplayFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import process.Invocation;
import testing.Assert;
import testing.Sandbox;
import testing.Sandbox.ProcessResult;
import testing.Test;

/** Maze files, saved replies, score files and errors, through the jar. Each test runs in its own directory. */
final class PlayCommandTest {
    private static final String BOT = Path.of(Sandbox.BOT).toAbsolutePath() + " --time-limit 0 --effort 0.02";
    private static final String SMALL = "-W 30 -H 30 -R 1 ";
    private static final String MAP = "#######\n^.*.*..\n#######\n";

    private static ProcessBuilder createTester(Path directory, String options, String bot) {
        List<String> command = new ArrayList<>(List.of(
                Sandbox.JAVA, "-XX:TieredStopAtLevel=1", "-jar", Path.of(Sandbox.JAR).toAbsolutePath().toString()));
        command.addAll(List.of((options + " -novis").split(" ")));
        command.addAll(bot == null ? List.of() : List.of("-exec", bot));
        return new ProcessBuilder(command).directory(directory.toFile());
    }

    private static String play(Path directory, String options, String bot, int expectedStatus)
            throws IOException, InterruptedException {
        ProcessResult result = Sandbox.run(createTester(directory, options, bot));
        result.assertStatus(expectedStatus);
        return (result.out() + result.err()).replaceAll("(Time|Memory) = .*\n", "");
    }

    @Test
    static void playsTypedMapWithOverrides() throws IOException, InterruptedException {
        Path directory = Sandbox.createDirectory();
        Files.writeString(directory.resolve("map.txt"), MAP);
        String out = play(directory, "-maze map.txt -T 7 -seed 5 -expected -saveReplay", "yes 1", 0);
        Assert.assertContains(out, "Seed = 5\n[DATA] W = 7\n[DATA] H = 3\n[DATA] T = 7\n");
        Assert.assertContains(out, "Outcome = escaped\nCoins = 2 of 2\n");
        Assert.assertEquals("yes 1", ReplayFile.read(directory.resolve("5.replay")).getBotName());
    }

    @Test
    static void replayAsMazeDeterminesSeedModeAndCollapses() throws IOException, InterruptedException {
        Path directory = Sandbox.createDirectory();
        String original = play(directory, SMALL + "-seed 7 -p 0.1 -D 4 -expected -saveReplay", BOT, 0);
        Assert.assertEquals(original, play(directory, "-maze 7.replay", BOT, 0));
        Assert.assertEquals(original + "tester: ignoring -seed, since the replay 7.replay has seed 7\n",
                play(directory, "-maze 7.replay -seed 3", BOT, 0));
        String opponent = "opponent.sh";
        Files.writeString(directory.resolve(opponent), "#!/bin/sh\necho 1; echo 3\n").toFile().setExecutable(true);
        String pair = play(directory, "-maze 7.replay -versus ./" + opponent, BOT, 0);
        Assert.assertContains(pair, original.substring(original.indexOf("Outcome")) + "\nB: ./" + opponent + "\n");
    }

    @Test
    static void judgesSavedRepliesLikeTheirBot() throws IOException, InterruptedException {
        Path directory = Sandbox.createDirectory();
        String options = SMALL + "-seed 2,3 -expected ";
        String original = play(directory, options + "-saveSolOutput", BOT, 0);
        Path replies = directory.resolve("2.out");
        Files.writeString(replies, "\uFEFF" + Files.readString(replies).replace("\n", "\r\n"));
        Assert.assertEquals(original, play(directory, options + "-loadSolOutput . -saveAll", null, 0));
        Files.writeString(replies, Files.readString(replies).replace("\n", ""));
        Assert.assertEquals(original, play(directory, options + "-loadSolOutput .", null, 0));
        Files.writeString(replies, "1\n");
        Assert.assertContains(play(directory, options + "-loadSolOutput .", null, 1),
                "2.out ends before the game is over (after step 1)");
        Assert.assertContains(play(directory, "-seed 4 -loadSolOutput .", null, 2), "4.out: no such file");
    }

    @Test
    static void botWithoutAnyMoveIsErrorAndHasNoScore() throws IOException, InterruptedException {
        Path directory = Sandbox.createDirectory();
        for (String seeds : List.of("2", "2,4", "2+99999")) {
            String out = play(directory, SMALL + "-ss scores -bs bests -seed " + seeds, "sh -c 'exit 3'", 2);
            Assert.assertContains(out, "made no move");
            Assert.assertTrue(!out.contains("Score") && !out.contains("score_ppm"), out);
        }
        Assert.assertTrue(!Files.exists(directory.resolve("scores")) && !Files.exists(directory.resolve("bests")),
                "scores were saved");
        String crashesOnce = "sh -c 'mkdir once 2>/dev/null || echo 1; echo 3'";
        Assert.assertContains(play(directory, SMALL + "-p 0 -seed 2+3", crashesOnce, 1),
                "Seed = 2, Score = 0.0\n  invalid reply");
    }

    @Test
    static void outputNeverOverwritesFileOfAnotherKind() throws IOException, InterruptedException {
        Path directory = Sandbox.createDirectory();
        play(directory, "batch " + SMALL + "-saveReplay . -bs bests 2 2 games.jsonl", BOT, 0);
        Files.copy(directory.resolve("games.jsonl"), directory.resolve("2.out"));
        Files.createSymbolicLink(directory.resolve("link.html"), directory.resolve("games.jsonl"));
        Files.writeString(directory.resolve("2.in"), MAP);
        Files.writeString(directory.resolve("bot.py"), "print(1)\n");
        List<Path> files = Stream.of("games.jsonl", "2.out", "2.replay", "2.in", "bests", "bot.py")
                .map(directory::resolve).toList();
        List<String> contents = readFiles(files);
        for (String options : List.of("-ss games.jsonl", "-ss link.html", "-bs 2.replay", "-ss bot.py", "-ss bests",
                "-so",
                "-ss new -bs ./new", "-maze 2.replay -saveReplay", "-si -maze 2.in", "-gif 2.replay",
                "-html link.html")) {
            Assert.assertContains(play(directory, "-seed 2 " + options, BOT, 2), "would overwrite");
        }
        Assert.assertEquals(contents, readFiles(files));
    }

    private static List<String> readFiles(List<Path> files) throws IOException {
        List<String> contents = new ArrayList<>();
        for (Path file : files) {
            contents.add(Files.readString(file));
        }
        return contents;
    }

    @Test
    static void bestsFileRejectsOtherSettings() throws IOException, InterruptedException {
        Path directory = Sandbox.createDirectory();
        Files.writeString(directory.resolve("map.txt"), MAP);
        Path bests = Files.writeString(directory.resolve("bests"), "9=0.5\n");
        play(directory, SMALL + "-seed 2 -expected -bs bests -saveReplay", BOT, 0);
        String saved = Files.readString(bests);
        Assert.assertTrue(saved.matches("2=[\\d.]+\n9=0.5\n"), saved);
        for (String options : List.of(SMALL + "--real", SMALL + "-expected -D 1", "-expected -maze map.txt")) {
            Assert.assertContains(play(directory, options + " -bs bests", BOT, 2), "holds scores for '-expected -W 30");
        }
        Assert.assertContains(play(directory, "batch " + SMALL + "-bs bests 2 2 -", BOT, 0), "score = 1.00000");
        Assert.assertContains(play(directory, "-replay 2.replay -bs bests", null, 0), "score = 1.00000");
        Assert.assertEquals(saved, Files.readString(bests));
        Files.delete(bests);
        play(directory, SMALL + "-seed 2 --real -bs bests", BOT, 0);
    }

    @Test
    static void scoresSurviveSigtermAndBrokenPipe() throws IOException, InterruptedException {
        for (boolean closePipe : new boolean[] {false, true}) {
            Path directory = Sandbox.createDirectory();
            Process tester = createTester(directory, SMALL + "-seed 2+99999 -ss scores -bs bests", BOT).start();
            Assert.assertEquals(3L, tester.inputReader().lines().limit(3).count());
            if (closePipe) {
                tester.getInputStream().close();
            } else {
                tester.toHandle().destroy();
            }
            Assert.assertEquals(closePipe ? 141 : 143, tester.waitFor());
            Assert.assertEquals(List.of(), tester.errorReader().lines().toList());
            List<String> scores = Files.readAllLines(directory.resolve("scores"));
            Assert.assertTrue(scores.size() >= 3, "too few scores: " + scores);
            Assert.assertEquals(scores, Files.readAllLines(directory.resolve("bests")));
        }
    }

    @Test
    static void versionMatchesCargoManifest() throws IOException, InterruptedException {
        Assert.assertContains(Files.readString(Path.of("Cargo.toml")), "\nversion = \"" + Invocation.VERSION + "\"");
        Assert.assertEquals("collapsing-maze-tester " + Invocation.VERSION + "\n",
                Sandbox.runTester("--version").out());
    }
}
