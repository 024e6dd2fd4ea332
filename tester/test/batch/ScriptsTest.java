package batch;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

/** The Makefile, the scripts and the installed launcher, in a copy of the checkout whose path has a space. */
final class ScriptsTest {
    private static final String QUICK_DUEL = "--gain 50 --first-seed 2";

    private final Path checkout = Sandbox.createDirectory();

    private ScriptsTest() throws Exception {
        Files.createDirectories(checkout.resolve("target/release"));
        Sandbox.run("cp", "-pR", "Makefile", "README.md", "CHANGELOG.md", "docs", "scripts", checkout.toString())
                .assertStatus(0);
        Sandbox.run("sh", "-c", "tar cf - --exclude=node_modules tester | tar xf - -C \"$0\"", checkout.toString())
                .assertStatus(0);
        Files.copy(Path.of(Sandbox.JAR), checkout.resolve(Sandbox.JAR));
        Files.copy(Path.of(Sandbox.BOT), checkout.resolve(Sandbox.BOT));
        Files.move(Sandbox.createScript("echo >> cargo-calls"),
                Files.createDirectory(checkout.resolve("bin")).resolve("cargo"));
    }

    @Test
    static void makeTargetsPinCompareAndDuelRuns() throws Exception {
        ScriptsTest test = new ScriptsTest();
        String batch = "make -s batch FIRST=2 LAST=5 TESTER_ARGS='-W 30 -H 30' ";
        test.runShell(batch + "BOT_ARGS='--effort 0'");
        test.runShell(batch + "BOT_ARGS='--strategy greedy' NAME=\"it's base\"");
        Assert.assertContains(test.runShell("make -s baseline"), "The baseline is now it's base");
        test.runShell(batch + "BOT_ARGS='--effort 0.1' NAME=idea");
        Assert.assertContains(test.runShell("make -s compare"), "idea against it's base");
        String duel = test.runShell("make -s duel BOT_ARGS='--effort 0.1' DUEL_ARGS='" + QUICK_DUEL + "'");
        for (String expected : List.of("collapsing-maze --strategy greedy", "--effort 0.1", "-W 30 -H 30", "Verdict")) {
            Assert.assertContains(duel, expected);
        }
        String runs = test.runShell("cd docs && ../scripts/runs.sh");
        Assert.assertContains(runs, "idea");
        Assert.assertTrue(!runs.contains("DESKTOP"), "NAME in the environment names no run:\n" + runs);
    }

    @Test
    static void scriptsRebuildTheBotOnlyIfACommandUsesIt() throws Exception {
        ScriptsTest test = new ScriptsTest();
        Files.move(Fixtures.bot(""), test.checkout.resolve("other.sh"));
        Files.move(Sandbox.createScript("exec " + Sandbox.BOT), test.checkout.resolve("wrapper.sh"));
        Map<String, Boolean> rebuilds =
                Map.of("", true, "--exec " + Sandbox.BOT, true, "--exec ./wrapper.sh", true, "--exec ./other.sh",
                        false);
        for (Map.Entry<String, Boolean> entry : rebuilds.entrySet()) {
            test.runShell("scripts/batch.sh " + entry.getKey() + " -W 12 -H 6 -T 1 -D 0 -p 0.01 2 2 -");
            Assert.assertEquals(entry.getValue(), Files.deleteIfExists(test.checkout.resolve("cargo-calls")));
        }
    }

    @Test
    static void javaToolOptionsNeitherStopAScriptNorReachItsStdout() throws Exception {
        String csv = new ScriptsTest().runShell("JAVA_TOOL_OPTIONS='-XX:+UseG1GC -XX:+UseLargePages' scripts/report.sh"
                + " --csv '" + Fixtures.file("games.jsonl", 1, 3, seed -> 1) + "'");
        Assert.assertTrue(csv.startsWith("seed,score,"), csv);
    }

    @Test
    static void installedKitDuelsAnEditedScriptAgainstItsPinnedCopy() throws Exception {
        Sandbox.assumeProgram("python3");
        ScriptsTest test = new ScriptsTest();
        test.runShell("make -s install PREFIX=\"$PWD/a prefix\"");
        Path share = test.checkout.resolve("a prefix/share/collapsing-maze");
        Assert.assertTrue(Files.exists(share.resolve("docs/workbench.md")), "the docs are installed");
        Path project = Files.createDirectory(test.checkout.resolve("project"));
        Files.writeString(project.resolve("bot.py"), "import os, config\nos.execvp('sh', ['sh', 'play.sh', '--set',"
                + " 'column=%d' % config.COLUMN])\n");
        Files.move(Fixtures.bot(""), project.resolve("play.sh"));
        Files.writeString(project.resolve("config.py"), "COLUMN = 2\n");
        String tester = "cd project && '../a prefix/bin/collapsing-maze-tester' ";
        test.runShell(tester + "batch --exec 'python3 bot.py' -W 12 -H 6 -T 1 -D 0 -p 0.01 -q 1 --name first 2 5");
        test.runShell(tester + "baseline first");
        Files.writeString(project.resolve("config.py"), "COLUMN = 10\n");
        String duel = test.runShell(tester + "duel 'python3 bot.py' " + QUICK_DUEL);
        Assert.assertTrue(duel.matches("(?s).*Verdict +better.*"), duel);
        Assert.assertContains(test.runShell(tester + "runs"), "better");
        test.runShell("make -s uninstall PREFIX=\"$PWD/a prefix\"");
        Assert.assertTrue(!Files.exists(share), "uninstall removes " + share);
    }

    /** Returns the stdout of a command that must succeed. NAME is set as WSL sets it. */
    private String runShell(String command) throws Exception {
        ProcessBuilder shell = new ProcessBuilder("sh", "-c", command).directory(checkout.toFile());
        shell.environment().keySet().removeAll(List.of("MAKEFLAGS", "BOT_ARGS", "DESTDIR"));
        shell.environment().put("PATH", checkout.resolve("bin") + File.pathSeparator + System.getenv("PATH"));
        shell.environment().put("NAME", "DESKTOP-1234");
        Sandbox.ProcessResult result = Sandbox.run(shell);
        result.assertStatus(0);
        return result.out();
    }
}
