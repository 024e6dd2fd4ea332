package report;

import batch.Fixtures;
import game.BotDiagnostics;
import game.GameResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import options.OptionParser;
import options.UsageException;
import results.ResultRecord;
import results.Results;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

final class ReportTest {
    private ReportTest() {}

    @Test
    static void conditionsSelectMatchingGames() throws IOException {
        Results all = Results.read(createFileWithData());
        Assert.assertEquals(all.games().values().stream().filter(game -> game.parameters().maxDepth() >= 10)
                .map(GameResult::seed).toList(), filterSeeds("D>=10", all));
        Assert.assertEquals(List.of(3L, 4L), filterSeeds("loops > 20 and data.T <= 4", all));
        Assert.assertEquals(List.of(2L), filterSeeds("plan='=1+1' && seed<4 && seed!=3", all));
        Assert.assertEquals(List.of(5L),
                filterSeeds("loops==5e1", Results.read(Fixtures.file("no data", 1, 9, seed -> 1)), all));
        for (String invalid : List.of("D", "D=>3", "p>0,05", "p!=0,05", "depth>3", "D>99", "status!=timeout",
                "status>1", "survival<50", "D!=2.5", "time>-1", "loops!=1,5")) {
            Assert.assertThrows(UsageException.class, () -> filterSeeds(invalid, all));
        }
    }

    @Test
    static void reportGroupsByDataAndListsWorstSeeds() throws Exception {
        String file = createFileWithData().toString();
        String report = Sandbox.run("scripts/report.sh", file, "--by", "plan,R").out();
        for (String part : List.of("plan +=1\\+1 +10 +0.11000", "say \"hi\", go +10 +0.10000", "R +1 ",
                "Lowest scores:\n  seed 2: 0.02000.*\n.*-seed 2 -expected", "Most memory:\n  seed 20: 20 MB")) {
            Assert.assertTrue(Pattern.compile(part).matcher(report).find(), part + " in\n" + report);
        }
    }

    @Test
    static void zeroScoreIsExplained() {
        Assert.assertContains(Summary.describeGame(Fixtures.game(1, 0)),
                "escaped, but with p = 0 every bot scores 0 (");
        Assert.assertContains(Summary.describeGame(Fixtures.game(2, 0.1)), "escaped (");
    }

    @Test
    static void textStaysTextInASpreadsheet() throws Exception {
        List<String> rows =
                Sandbox.runTester("report", "--csv", createFileWithData().toString()).out().lines().toList();
        Assert.assertEquals(21, rows.size());
        Assert.assertContains(rows.get(0), ",size,data.T,loops,plan,mode,");
        Assert.assertContains(rows.get(1), ",1,10,\"say \"\"hi\"\", go\",expected,");
        Assert.assertContains(rows.get(2), ",2,20,\"'=1+1\",expected,");
    }

    @Test
    static void statusMatchesInAnySpelling() throws IOException {
        Path file = Files.writeString(Sandbox.createDirectory().resolve("games.jsonl"),
                Fixtures.line(2).replace("escaped", "timed out") + Fixtures.line(3));
        for (String status : List.of("timed out", "Timed out", "'TIMED_OUT'")) {
            Assert.assertEquals(List.of(3L), filterSeeds("status!=" + status, Results.read(file)));
        }
    }

    @Test
    static void dataValuesKeepTheirText() throws Exception {
        List<String> values = List.of("1.1", "1.10", "1e-05", "1234e56", "12345678901234567891",
                "12345678901234567892", "$5", "(none)", "Jan 5", "true");
        List<String> cells = List.of("1.1", "1.10", "1e-05", "\"'1234e56\"", "\"'12345678901234567891\"",
                "\"'12345678901234567892\"", "\"'$5\"", "\"'(none)\"", "\"'Jan 5\"", "\"'true\"");
        Path file = createFile(values.size(), seed -> Map.of("label", values.get((int) seed - 1)));
        List<String> rows = Sandbox.runTester("report", "--csv", file.toString()).out().lines().toList();
        Results results = Results.read(file);
        List<GameResult> games = List.copyOf(results.games().values());
        Breakdown breakdown = Breakdown.by("label", games);
        List<Breakdown.Group> groups = breakdown.groupGames(breakdown.columns().get(0), games);
        for (int i = 0; i < values.size(); i++) {
            Assert.assertContains(rows.get(i + 1), "," + cells.get(i) + ",expected,");
            Assert.assertEquals(List.of(i + 1L), filterSeeds("label=" + values.get(i), results));
            String label = values.get(i).replace("(none)", "\"(none)\"");
            Assert.assertTrue(groups.contains(new Breakdown.Group(label, List.of(games.get(i)))), label);
        }
        Assert.assertEquals(List.of(3L), filterSeeds("label<1", results));
    }

    @Test
    static void closeValuesGetDistinctLabels() {
        List<GameResult> games = List.of(Fixtures.game(2, 0.100012), Fixtures.game(3, 0.100023));
        Breakdown breakdown = Breakdown.by("score", games);
        Assert.assertEquals(List.of("0.10001", "0.10002"),
                breakdown.groupGames(breakdown.columns().get(0), games).stream().map(Breakdown.Group::label).toList());
    }

    private static List<Long> filterSeeds(String condition, Results... files) {
        ReportFilter filter = new ReportFilter();
        OptionParser options = new OptionParser("--help");
        filter.declare(options);
        options.parse("--where", condition);
        return List.copyOf(filter.filterRuns(List.of(files)).get(0).games().keySet());
    }

    private static Path createFileWithData() throws IOException {
        return createFile(20, seed ->
                Map.of("loops", "" + 10 * seed, "T", "" + seed, "plan", seed % 2 == 0 ? "=1+1" : "say \"hi\", go"));
    }

    private static Path createFile(int gameCount, LongFunction<Map<String, String>> data) throws IOException {
        List<String> lines = LongStream.rangeClosed(1, gameCount).mapToObj(seed -> {
            BotDiagnostics diagnostics = new BotDiagnostics("", 1024 * seed, "", data.apply(seed));
            GameResult game = Fixtures.game(seed, seed / 100.0).withDiagnostics(diagnostics);
            return new ResultRecord(Fixtures.PROVENANCE, game).toJson();
        }).toList();
        return Files.write(Sandbox.createDirectory().resolve("games.jsonl"), lines);
    }
}
