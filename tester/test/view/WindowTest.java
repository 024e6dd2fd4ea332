package view;

import game.GameRecord;
import game.ReplayFile;
import game.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

/** The real window under Xvfb, driven by key presses. */
final class WindowTest {
    /** Presses {@code keys} in a manual game on a small map, and returns the saved replay. */
    private static GameRecord playManually(String keys, int expectedStatus) throws IOException, InterruptedException {
        Sandbox.assumeProgram("xvfb-run");
        Path directory = Sandbox.createDirectory();
        Path map = Files.writeString(directory.resolve("map.txt"), "####\n^##.\n#*.#\n####\n");
        Sandbox.run("xvfb-run", "-a", "-s", "-screen 0 1280x800x24",
                Sandbox.JAVA, "-cp", System.getProperty("java.class.path"), WindowDriver.class.getName(), keys,
                Sandbox.JAVA, "-jar", Sandbox.JAR, "-manual", "-maze", map.toString(), "-T", "7", "-p", "0",
                "-saveReplay", directory.toString()).assertStatus(expectedStatus);
        return ReplayFile.read(directory.resolve("1.replay"));
    }

    @Test
    static void arrowKeysWalkAndDrillAndGameIsSaved() throws IOException, InterruptedException {
        GameRecord record = playManually("LEFT RIGHT RIGHT DOWN HOME RIGHT UP UP RIGHT LEFT Q", 0);
        Assert.assertEquals(List.of(Status.ESCAPED, 1, 2 * 7 + 5, "manual play"),
                List.of(record.getResult().status(), record.getResult().coins(), record.getStepCount(),
                        record.getBotName()));
    }

    @Test
    static void closingWindowResigns() throws IOException, InterruptedException {
        GameRecord record = playManually("RIGHT ESCAPE", 1);
        Assert.assertEquals(List.of(Status.RESIGNED, 7), List.of(record.getResult().status(), record.getStepCount()));
    }
}
