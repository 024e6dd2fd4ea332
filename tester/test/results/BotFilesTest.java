package results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import output.Shell;
import process.Command;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

final class BotFilesTest {
    private static final String PYTHON_BOT = """
            \"""Usage: python3 bot.py\"""
            import sys, helper  # not old
            from package.module import value
            # See notes.txt.
            print(helper.VALUE + value, file=open("dump.txt", "w"))
            print(helper.VALUE + value)
            """;

    private BotFilesTest() {}

    @Test
    static void scriptIncludesItsImportsTransitively() throws IOException {
        Path directory = createPythonBot();
        BotFiles bot = new BotFiles(List.of("python3", "bot.py"), directory);
        Assert.assertEquals(List.of("base.py", "bot.py", "helper.py", "package/module.py"), listOwnFiles(bot));
        Assert.assertTrue(bot.isComplete() && !bot.usesWorkingDirectory(), "the imports are the whole bot");
        String fingerprint = BotFingerprint.compute(bot);
        Files.writeString(directory.resolve("base.py"), "VALUE = 7\n");
        Assert.assertTrue(!fingerprint.equals(BotFingerprint.compute(bot)), "the fingerprint covers base.py");
    }

    @Test
    static void computedImportIncludesEveryModule() throws IOException {
        for (String code : List.of("import importlib\nimportlib.import_module('h' + 'elper')",
                "import os, \\\n helper")) {
            Path directory = createFiles("bot.py", code, "helper.py", "", "notes.txt", "");
            Assert.assertEquals(List.of("bot.py", "helper.py"),
                    listOwnFiles(new BotFiles(List.of("python3", "bot.py"), directory)));
        }
    }

    @Test
    static void classPathIsIncluded() throws IOException {
        Path directory = createFiles("Bot.class", "", "Bot$1.class", "", "Bot.java", "", "new/a/Bot.class", "",
                "lib/a.jar", "", ".batches/1/Bot.class", "");
        Assert.assertEquals(List.of("lib/a.jar", "new/a/Bot.class"),
                listOwnFiles(new BotFiles(List.of("java", "-cp", "new:lib/*", "a.Bot"), directory)));
        Assert.assertEquals(List.of("Bot$1.class", "Bot.class", "lib/a.jar", "new/a/Bot.class"),
                listOwnFiles(new BotFiles(List.of("timeout", "9", "java", "-Xmx1g", "Bot"), directory)));
        Assert.assertEquals(List.of("new/a/Bot.class"),
                listOwnFiles(new BotFiles(List.of("java", "--class-path=new", "a.Bot"), directory)));
        Assert.assertEquals(List.of("lib/a.jar"),
                listOwnFiles(new BotFiles(List.of("java", "-jar", "lib/a.jar"), directory)));
    }

    @Test
    static void wrapperIsCompleteOnlyIfItNamesTheBot() throws IOException {
        Path directory = createFiles("named.sh", "python3 bot.py 2>> trace.txt", "hidden.sh", "exec $BOT",
                "bot.py", "", "trace.txt", "");
        BotFiles named = new BotFiles(List.of("sh", "named.sh"), directory);
        Assert.assertEquals(List.of("bot.py", "named.sh"), listOwnFiles(named));
        Assert.assertTrue(named.isComplete(), "named.sh names bot.py");
        Assert.assertTrue(new BotFiles(List.of(Sandbox.BOT), Path.of(".")).isComplete(), "an executable");
        for (List<String> command : List.of(List.of("sh", "hidden.sh"), List.of("cargo", "run"))) {
            Assert.assertTrue(!new BotFiles(command, directory).isComplete(), command + " hides the bot");
        }
    }

    @Test
    static void copyRunsAfterTheOriginalIsEdited() throws Exception {
        Sandbox.assumeProgram("python3");
        Path directory = createPythonBot();
        Files.writeString(directory.resolve("run.sh"), "cat weights.txt; python3 bot.py");
        Files.writeString(directory.resolve("weights.txt"), "9 ");
        Files.writeString(directory.resolve("Bot.java"),
                "class Bot { public static void main(String[] args) { System.out.println(5); } }");
        Sandbox.run("javac", directory.resolve("Bot.java").toString()).assertStatus(0);
        BuildArchive archive = new BuildArchive(directory.resolve(".batches"));
        BotFiles script = archive.copyBot(new BotFiles(List.of("python3", "bot.py"), directory));
        BotFiles wrapper = archive.copyBot(new BotFiles(List.of("sh", "run.sh"), directory));
        BotFiles classes = archive.copyBot(new BotFiles(List.of("java", "Bot"), directory));
        for (String name : List.of("bot.py", "base.py", "weights.txt", "run.sh", "Bot.class")) {
            Files.writeString(directory.resolve(name), "broken");
        }
        Assert.assertEquals(List.of("3\n", "9 3\n", "5\n"), List.of(runBot(script), runBot(wrapper), runBot(classes)));
    }

    @Test
    static void rebuildIsDetectedAndTouchIsNot() throws IOException {
        Path bot = Sandbox.createScript("old");
        BotFingerprint fingerprint = new BotFingerprint(new BotFiles(List.of(bot.toString()), Path.of(".")));
        Assert.assertTrue(bot.toFile().setLastModified(0), "the modification time is set");
        fingerprint.requireUnchanged();
        Files.writeString(bot, "#!/bin/sh\nnew\n");
        Assert.assertThrows(IOException.class, fingerprint::requireUnchanged);
    }

    @Test
    static void quotedArgumentsRoundTripThroughTheShellAndExec() throws Exception {
        List<String> arguments = List.of("printf", "%s|", "a b", "it's", "\"$HOME\"", "`x`;*", "back\\", "", "{}",
                "'a b' c", "'$HOME' \\");
        Assert.assertEquals(arguments, Command.parse(Shell.join(arguments)).arguments());
        Assert.assertEquals(String.join("|", arguments.subList(2, arguments.size())) + "|",
                Sandbox.run("sh", "-c", Shell.join(arguments)).out());
    }

    private static Path createPythonBot() throws IOException {
        return createFiles("bot.py", PYTHON_BOT, "helper.py", "from base import VALUE", "base.py", "VALUE = 1",
                "package/module.py", "value = 2", "unrelated.py", "", "notes.txt", "", "dump.txt", "");
    }

    private static Path createFiles(String... namesAndContents) throws IOException {
        Path directory = Sandbox.createDirectory();
        for (int i = 0; i < namesAndContents.length; i += 2) {
            Path file = directory.resolve(namesAndContents[i]);
            Files.createDirectories(file.getParent());
            Files.writeString(file, namesAndContents[i + 1]);
        }
        return directory;
    }

    private static List<String> listOwnFiles(BotFiles bot) {
        return bot.listOwnFiles().stream().map(file -> bot.directory().relativize(file).toString()).sorted().toList();
    }

    private static String runBot(BotFiles bot) throws Exception {
        return Sandbox.run(new ProcessBuilder(bot.arguments()).directory(bot.directory().toFile())).out();
    }
}
