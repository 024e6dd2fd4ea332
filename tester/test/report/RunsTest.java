package report;

import batch.Fixtures;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import options.OptionParser;
import results.Run;
import results.RunRegistry;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

final class RunsTest {
    private RunsTest() {}

    @Test
    static void compareUsesTheLastTwoRunsUntilABaselineIsPinned() throws Exception {
        String archive = "--archive=" + Sandbox.createDirectory();
        Path bot = Fixtures.bot("");
        String firstBuild = Files.readString(bot);
        List<String> names = List.of("base", "../a \"bad\" idea", "next");
        List<String> columns = List.of("3", "2", "5");
        for (int i = 0; i < names.size(); i++) {
            Files.writeString(bot, firstBuild.replace("column=3", "column=" + columns.get(i)));
            Sandbox.runTester(Fixtures.arguments("batch", bot, archive, "--name", names.get(i), "2", "4"));
        }
        Files.writeString(bot, "#!/bin/sh\nexit 2\n");
        Sandbox.runTester(Fixtures.arguments("batch", bot, archive, "--name", "base", "2", "4")).assertStatus(2);
        Assert.assertContains(Sandbox.runTester("compare", archive).out(), "next against ../a \"bad\" idea: 3 paired");

        Sandbox.runTester("runs", archive, "--pin", "base").assertStatus(0);
        Assert.assertContains(Sandbox.runTester("compare", archive).out(), "next against base");
        String table = Sandbox.runTester("runs", archive).out();
        Assert.assertTrue(table.matches("Name .*\nnext .* 3 .*\nbase .* baseline (?s).*"), table);
    }

    @Test
    static void indexTruncatedAtAnyByteOfItsLastLineAcceptsAnotherRun() throws Exception {
        Path file = Fixtures.file("games.jsonl", 1, 2, seed -> 1);
        RunRegistry registry = new RunRegistry();
        OptionParser parser = new OptionParser("");
        registry.declare(parser);
        parser.parse("--archive", file.getParent().toString());
        Path index = file.resolveSibling("runs");
        registry.record(new Run("first", file, Instant.EPOCH, "", false));
        long firstLineLength = Files.size(index);
        registry.record(new Run("caf\u00e9", file, Instant.EPOCH, "1f3a", true));
        String content = Files.readString(index);
        for (int length = (int) firstLineLength - 1; length < content.length(); length++) {
            Files.writeString(index, content.substring(0, length));
            registry.record(new Run("last", file, Instant.EPOCH, "", false));
            Assert.assertEquals(length == content.length() - 1 ? 3 : 2, registry.listRuns().size());
            Assert.assertEquals(file, registry.find("first").file());
            Assert.assertEquals(file, registry.find("last").file());
        }
    }

    /** Release 0.2.0 wrote the fixture: runs of bot.sh, which imports nothing. Never regenerate it. */
    @Test
    static void releasedArchiveOpensAndResumes() throws Exception {
        Path directory = Sandbox.createDirectory();
        Sandbox.run("cp", "-R", "tests/data/archive", directory.resolve(".batches").toString()).assertStatus(0);
        Files.move(Fixtures.bot(""), directory.resolve("bot.sh"));
        String table = Fixtures.runTesterIn(directory, "runs").out();
        Assert.assertTrue(table.matches("Name .*\nidea .* 1f3a9c0 \\(dirty\\) +4 .*\nbase .* 3 .* baseline .*\n"),
                table);
        Assert.assertContains(Fixtures.runTesterIn(directory, "compare").out(), "idea against base: 3 paired");
        Sandbox.ProcessResult resumed = Fixtures.runTesterIn(directory,
                Fixtures.arguments("batch", Path.of("./bot.sh"), "--name", "base", "2", "6"));
        resumed.assertStatus(0);
        Assert.assertContains(resumed.out(), "already holds 3 of these 5");
    }
}
