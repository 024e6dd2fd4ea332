package starters;

import game.GameRecord;
import game.ReplayFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import testing.Assert;
import testing.Sandbox;
import testing.Sandbox.ProcessResult;
import testing.Test;

/** The three starter bots, built and played as their first lines say. */
final class StartersTest {
    private static final String STARTER = "tester/starters/CollapsingMaze.";
    private static final int SEED_COUNT = 8;
    /** Collapses often block the path, and none ends a game in expected mode, so every game must end at an exit. */
    private static final String HIGH_COLLAPSE_RATE = "-W 60 -H 60 -T 10 -D 2 -p 0.3 -q 0.05 -expected";

    private static ProcessResult assertSuccess(ProcessResult run) {
        Assert.assertTrue(run.status() == 0, run.out() + run.err());
        return run;
    }

    /** Builds the starters, and returns a command for each. */
    private static List<List<String>> buildStarters() throws IOException, InterruptedException {
        Sandbox.assumeProgram("g++");
        Sandbox.assumeProgram("python3");
        Path directory = Sandbox.createDirectory();
        String binary = directory.resolve("bot").toString();
        assertSuccess(Sandbox.run("g++", "-std=c++17", "-o", binary, STARTER + "cpp"));
        assertSuccess(Sandbox.run("javac", "-d", directory.toString(), STARTER + "java"));
        return List.of(
                List.of(binary),
                List.of(Sandbox.JAVA, "-cp", directory.toString(), "CollapsingMaze"),
                List.of("python3", STARTER + "py"));
    }

    /** The stdout and stderr of each game. */
    private static List<String> playGames(List<String> command) throws IOException, InterruptedException {
        Path transcripts = Sandbox.createDirectory();
        List<String> arguments = new ArrayList<>(List.of("-exec", '"' + String.join("\" \"", command) + '"'));
        arguments.addAll(
                List.of("-seed", "1," + SEED_COUNT, "-timeLimit", "200000", "-saveAll", transcripts.toString()));
        arguments.addAll(List.of(HIGH_COLLAPSE_RATE.split(" ")));
        String report = assertSuccess(Sandbox.runTester(arguments.toArray(String[]::new))).out();
        Assert.assertTrue(report.lines().filter(line -> line.contains("Outcome = escaped")).count() == SEED_COUNT,
                report);
        List<String> games = new ArrayList<>();
        for (int seed = 1; seed <= SEED_COUNT; seed++) {
            games.add(Files.readString(transcripts.resolve(seed + ".out")));
            games.add(Files.readString(transcripts.resolve(seed + ".err")));
            Assert.assertContains(games.get(games.size() - 1), "[DATA] replans = 1\n");
            GameRecord record = ReplayFile.read(transcripts.resolve(seed + ".replay"));
            Assert.assertTrue(!record.getRoutes().isEmpty() && record.getNoteCount() > 0,
                    "no route or note in seed " + seed);
        }
        return games;
    }

    private static String getReplies(List<String> command, String input) throws IOException, InterruptedException {
        Path file = Files.writeString(Sandbox.createDirectory().resolve("input"), input);
        return assertSuccess(Sandbox.run(new ProcessBuilder(command).redirectInput(file.toFile()))).out()
                .replace("\n", "");
    }

    private static List<String> append(List<String> command, String... arguments) {
        return Stream.concat(command.stream(), Stream.of(arguments)).toList();
    }

    @Test
    static void startersPlayIdenticalMoves() throws IOException, InterruptedException {
        List<List<String>> games = new ArrayList<>();
        for (List<String> command : buildStarters()) {
            games.add(playGames(command));
            // With no coin, it steps off the start and back.
            Assert.assertEquals("13", getReplies(command, "1 ^... 1  0 0 0 0  0 0 0 1\n"));
            // It collects the coin, finds its return path collapsed, and takes the other exit.
            Assert.assertEquals("1131", getReplies(command, "1 ^.*.... 9  0 0 0 0  0 0 0 1  0 0 0 2  1 0 1 0 0 1\n"));
            // With both paths collapsed, it drills.
            String turns = "0 0 0 0  0 0 0 1  2 0 0 2 1 3 0 2  0 0 0 2  0 0 0 2\n";
            Assert.assertEquals("11333", getReplies(command, "1 ^.*.... 2  " + turns));
            // With the coin outside the search radius, it exits at once.
            Assert.assertEquals("13",
                    getReplies(append(command, "--set", "search_radius=1"), "1 ^.*.... 9  0 0 0 0  0 0 0 1\n"));
            String listing =
                    Sandbox.run(new ProcessBuilder(append(command, "--set", "max_coins=9", "--list-tuning"))).out();
            Assert.assertTrue(listing.matches("max_coins 5 1 to 1000 step 2 .*\nsearch_radius 100 1 to .*\n"), listing);
            Sandbox.run(new ProcessBuilder(append(command, "--set", "unknown=1"))).assertStatus(1);
        }
        Assert.assertEquals(games.get(0), games.get(1));
        Assert.assertEquals(games.get(0), games.get(2));
    }

    @Test
    static void startersAreInstalledAndUninstalled() throws IOException, InterruptedException {
        Path prefix = Sandbox.createDirectory();
        ProcessBuilder script = new ProcessBuilder("sh", "tester/install.sh", "install", Sandbox.BOT, Sandbox.JAR);
        script.environment().putAll(Map.of("PREFIX", prefix.toString(), "DESTDIR", ""));
        assertSuccess(Sandbox.run(script));
        Path starters = prefix.resolve("share/collapsing-maze/starters");
        for (String language : List.of("cpp", "java", "py")) {
            Path source = Path.of(STARTER + language);
            Assert.assertEquals(-1L, Files.mismatch(source, starters.resolve(source.getFileName())));
        }
        Path userFile = Files.writeString(starters.resolve("mine.py"), "");
        assertSuccess(Sandbox.run(script.command("sh", "tester/install.sh", "uninstall")));
        try (Stream<Path> remaining = Files.walk(prefix)) {
            Assert.assertEquals(List.of(userFile), remaining.filter(Files::isRegularFile).toList());
        }
    }
}
