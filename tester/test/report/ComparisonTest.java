package report;

import batch.Fixtures;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.LongToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import options.UsageException;
import results.ResultRecord;
import results.Results;
import results.Run;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

final class ComparisonTest {
    private ComparisonTest() {}

    @Test
    static void verdictFollowsInterval() throws IOException {
        Assert.assertEquals("the same score on every seed", getVerdict(40, seed -> seed));
        // Scores that vary fortyfold between seeds do not hide a steady 1%.
        Assert.assertEquals("better, by 1.0% to 1.0%", getVerdict(40, seed -> 1.01 * seed));
        Assert.assertContains(getVerdict(40, seed -> seed * (seed % 2 == 0 ? 0.7 : 0.9)), "worse, by ");
        Assert.assertContains(getVerdict(40, seed -> seed * (seed % 2 == 0 ? 1.3 : 0.8)), "no clear difference");
        Assert.assertEquals("too few seeds to tell", getVerdict(1, seed -> 5));
    }

    @Test
    static void breakdownLocatesGain() throws IOException {
        Comparison comparison = compareFiles(Fixtures.file("a", 1, 200, seed -> 1),
                Fixtures.file("b", 1, 200, seed -> Fixtures.game(seed, 0).parameters().maxDepth() >= 18 ? 2 : 1));
        List<Comparison> groups = Breakdown.BY_MAZE
                .groupGames(Breakdown.BY_MAZE.columns().get(0), comparison.getBaselineGames()).stream()
                .map(group -> comparison.restrictTo(group.games())).toList();
        Assert.assertEquals(
                List.of(false, false, false, true),
                        groups.stream().map(group -> group.estimateRatio().value() > 1).toList());
    }

    @Test
    static void batchesThatCannotBePairedAreRefused() throws IOException {
        Path baseline = Fixtures.file("a", 1, 3, seed -> 1);
        assertRefused(baseline, Files.readString(baseline).replace("expected", "real"),
                "expected scores and the second real");
        assertRefused(
                baseline, Files.readString(baseline).replace("\"W\":362", "\"W\":100"), "seed 2 has other parameters");
        assertRefused(baseline, Files.readString(baseline).replace("\"total_coins\":20", "\"total_coins\":21"),
                "seed 1 is another maze");
        assertRefused(baseline, Files.readString(baseline).replace(Fixtures.PROVENANCE.rules(), "00000000"),
                "other rules");
        assertRefused(baseline, Fixtures.line(4), "no seed in common");
    }

    @Test
    static void plotOptionRejectsResultsFile() {
        String[] arguments = {"--plot", "a.jsonl", "b.jsonl", "c.jsonl"};
        Assert.assertContains(
                Assert.assertThrows(UsageException.class, () -> CompareCommand.run(arguments)).getMessage(), ".png");
    }

    @Test
    static void scriptReportsAndPlotsEachChallenger() throws Exception {
        Path plot = Sandbox.createDirectory().resolve("a plot.png");
        Sandbox.ProcessResult run = Sandbox.run("scripts/compare.sh", "--plot", plot.toString(),
                Fixtures.file("old", 1, 40, seed -> 1).toString(),
                Fixtures.file("new", 11, 50, seed -> seed == 17 ? 0.1 : seed == 12 ? 0.4 : 1).toString(),
                Fixtures.file("idle", 1, 40, seed -> 0).toString());
        run.assertStatus(0);
        for (String part :
                List.of("30 paired seeds", "20 more are in only one file", "0.950 +-", "idle: worse", "  size ")) {
            Assert.assertContains(run.out(), part);
        }
        Assert.assertContains(run.out(), "-exec ./bot -seed 17 -expected -versus ./bot");
        Assert.assertTrue(run.out().matches("(?s).*\nName .*old .* baseline .*new .* 0.950 .* 0 +2 .*idle .*"),
                run.out());
        Assert.assertContains(run.out(), "tends to be too narrow");
        Assert.assertTrue(
                run.out().matches("(?s).*lost most:\n  seed 17: .*?-seed 17 -expected\\)?\n  seed 12: .*"), run.out());
        BufferedImage image = ImageIO.read(plot.toFile());
        int[] pixels = image.getRGB(
                0, image.getHeight() / 2, image.getWidth(), image.getHeight() / 2, null, 0, image.getWidth());
        Assert.assertTrue(IntStream.of(pixels).anyMatch(pixel -> pixel == Chart.getColor(2).getRGB()),
                "the second challenger's ratios are drawn");
    }

    @Test
    static void reproCommandPlaysSameGame() throws Exception {
        ResultRecord game =
                ResultRecord.parse(
                        Sandbox.runTester(Fixtures.arguments("batch", Fixtures.bot(""), "7", "7", "-")).out());
        Assert.assertTrue(game.result().score() > 0, "a score that could differ");
        String command = ReproCommands.formatGame(game.provenance(), 7) + " -novis";
        Assert.assertContains(Sandbox.run("sh", "-c", command).out(),
                String.format(Locale.ROOT, "Score = %.7f", game.result().score()));
    }

    @Test
    static void csvHasRowForEachPairedSeed() throws Exception {
        List<String> rows = Sandbox.runTester("compare", "--csv", Fixtures.file("a", 1, 4, seed -> 1).toString(),
                Fixtures.file("b", 3, 9, seed -> seed).toString()).out().lines().toList();
        Assert.assertEquals(3, rows.size());
        List<String> headings = List.of(rows.get(0).split(","));
        String[] cells = rows.get(2).split(",");
        Assert.assertEquals(List.of("4", "3.0", "1.0", "4.0"),
                Stream.of("seed", "difference", "baseline.score", "challenger.score")
                        .map(name -> cells[headings.indexOf(name)]).toList());
    }

    @Test
    static void leaderboardRanksOnlySharedSeeds() throws Exception {
        List<Leaderboard.Entry> entries = new ArrayList<>();
        for (Path file : List.of(Fixtures.file("weak", 2, 30, seed -> 1),
                Fixtures.file("strong", 2, 21, seed -> 2), Fixtures.file("alone", 50, 60, seed -> 1))) {
            Run run = new Run(file.getFileName().toString(), file, Instant.EPOCH, "", false);
            entries.add(new Leaderboard.Entry(run, run.read()));
        }
        ByteArrayOutputStream table = new ByteArrayOutputStream();
        new Leaderboard(entries, null).print(new PrintStream(table));
        Assert.assertTrue(table.toString().matches(
                "Name.*\nstrong .* 100.0% .*\nweak .* 50.0% .*\nalone .* - +0 +1.23 s\n(?s).*"), table.toString());
    }

    private static String getVerdict(int seeds, LongToDoubleFunction score) throws IOException {
        return compareFiles(Fixtures.file("a", 1, seeds, seed -> seed), Fixtures.file("b", 1, seeds, score))
                .formatVerdict();
    }

    private static void assertRefused(Path baseline, String challenger, String cause) throws IOException {
        Path file = Files.writeString(Sandbox.createDirectory().resolve("b"), challenger);
        Assert.assertContains(
                Assert.assertThrows(UsageException.class, () -> compareFiles(baseline, file)).getMessage(), cause);
    }

    private static Comparison compareFiles(Path baseline, Path challenger) throws IOException {
        return Comparison.of(Results.read(baseline), Results.read(challenger));
    }
}
