package report;

import static html.Json.createObject;

import game.BotDiagnostics;
import game.GameRecord;
import game.GameResult;
import game.ReplayFile;
import game.RulesSignature;
import html.Browser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import output.AtomicFile;
import results.Provenance;
import results.ResultRecord;
import results.Results;
import testing.Assert;
import testing.Games;
import testing.Sandbox;
import testing.Test;

final class RunPageTest {
    private static final int GAME_COUNT = 30;

    private RunPageTest() {}

    /** tester/web/test/run.test.js compares the pages with the text output. */
    @Test
    static void pagesMatchTextOutputInBrowser() throws Exception {
        Browser.assumeInstalled();
        Path directory = Sandbox.createDirectory();
        Path baseline = writeRun(directory, "<img src=x>", 0);
        Path challenger = writeRun(directory, "b", 1);
        Sandbox.ProcessResult report = Sandbox.runTester("report", baseline + ".jsonl", "--replays", "" + baseline,
                "--html", directory + "/report #1.html");
        Sandbox.ProcessResult compare = Sandbox.runTester("compare", baseline + ".jsonl", challenger + ".jsonl",
                "--replays", "" + baseline, "--replays", "" + challenger, "--html", directory + "/compare #1.html");
        Assert.assertEquals("", report.err() + compare.err());
        Browser.runTests("run.test.js", directory, createObject(
                "markup", Browser.MARKUP, "report", report.out(), "compare", compare.out(),
                "games", Results.read(Path.of(baseline + ".jsonl")).games().values().stream()
                        .map(game -> createObject("seed", game.seed(), "score", game.score(), "steps", game.steps()))
                        .toList()));
    }

    @Test
    static void replayOfAnotherBotIsNotLinked() throws Exception {
        Path directory = Sandbox.createDirectory();
        Sandbox.ProcessResult report = Sandbox.runTester("report", writeRun(directory, "a", 0) + ".jsonl", "--csv",
                "--replays", "" + writeRun(directory, "b", 1), "--html", directory + "/page.html");
        report.assertStatus(0);
        Assert.assertContains(report.err(), "no replay with the same result");
        Assert.assertEquals(GAME_COUNT + 1L, report.out().lines().count());
        Assert.assertTrue(Files.exists(directory.resolve("page.html")), "the page is missing");
        Assert.assertTrue(!Files.exists(directory.resolve("page-games")), "a game page was written");
    }

    @Test
    static void forgottenPageNameDoesNotOverwriteResults() throws Exception {
        Path results = Path.of(writeRun(Sandbox.createDirectory(), "a", 0) + ".jsonl");
        String contents = Files.readString(results);
        for (String command : List.of("report", "compare")) {
            Assert.assertContains(Sandbox.runTester(command, "--html", "" + results, "" + results).err(), ".html file");
        }
        Assert.assertEquals(contents, Files.readString(results));
    }

    /** Writes NAME.jsonl and NAME/SEED.replay, and returns the path NAME. {@code botIndex} seeds the bot's moves. */
    private static Path writeRun(Path directory, String name, int botIndex) throws IOException {
        Provenance provenance = new Provenance(Browser.MARKUP, "" + botIndex, true, "", RulesSignature.compute(), ".");
        List<String> lines = new ArrayList<>();
        for (int seed = 1; seed <= GAME_COUNT; seed++) {
            GameRecord record = Games.playRandomWalk(seed, Games.HIGH_COLLAPSE_RATE, true, seed + 1000 * botIndex);
            AtomicFile.write(directory.resolve(name).resolve(seed + ".replay"), out -> ReplayFile.write(record, out));
            GameResult result = record.getResult().withDiagnostics(new BotDiagnostics(
                    record.getResult().diagnostics().movesDigest(), 0, "",
                            Map.of("note", Browser.MARKUP, "v", "1.10")));
            lines.add(new ResultRecord(provenance, result).toJson());
        }
        Files.write(directory.resolve(name + ".jsonl"), lines);
        return directory.resolve(name);
    }
}
