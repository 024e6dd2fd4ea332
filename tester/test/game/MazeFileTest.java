package game;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import output.AtomicFile;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

final class MazeFileTest {
    private static final String MAP = "#####\n^*#..\n#.*.#\n#####\n";

    private static MazeFile read(String text, Charset charset) throws IOException {
        return MazeFile.read(Files.writeString(Sandbox.createDirectory().resolve("map.txt"), text, charset));
    }

    private static void assertRejected(String text, String expectedMessage) {
        String message = Assert.assertThrows(IOException.class, () -> read(text, StandardCharsets.UTF_8)).getMessage();
        Assert.assertContains(message, expectedMessage);
    }

    @Test
    static void mapIsIndependentOfEncodingLineEndingsAndWhitespace() throws IOException {
        List<String> variants = List.of(MAP, MAP.strip(), "\uFEFF" + MAP.replace("\n", "\r\n"), MAP.replace('\n', '\r'),
                "\n\n" + MAP.replace("\n", " \t\u00A0\n\n").indent(4));
        for (String text : variants) {
            MazeFile file = read(text, StandardCharsets.UTF_8);
            Assert.assertEquals(new Parameters(5, 4, 10, 3, 1, 0.02, 2 / 6.0), file.parameters());
            Assert.assertEquals("^*#..".getBytes(StandardCharsets.US_ASCII), file.maze().getRow(1));
            Assert.assertEquals(OptionalLong.empty(), file.seed());
        }
        for (Charset charset : List.of(StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            Assert.assertEquals(read(MAP, StandardCharsets.UTF_8).maze().getOpenCells(),
                    read(variants.get(2), charset).maze().getOpenCells());
        }
    }

    @Test
    static void mapAndReplayLoadFromPipe() throws Exception {
        Sandbox.assumeProgram("mkfifo");
        Path map = Files.writeString(Sandbox.createDirectory().resolve("map.txt"), MAP);
        Path pipe = map.resolveSibling("pipe");
        Assert.assertEquals(0, new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor());
        for (Path file : List.of(map, Path.of("tester/test/game/replays/2-escaped.replay"))) {
            Process writer = new ProcessBuilder("cp", file.toString(), pipe.toString()).start();
            Assert.assertEquals(MazeFile.read(file).maze().getOpenCells(), MazeFile.read(pipe).maze().getOpenCells());
            Assert.assertEquals(0, writer.waitFor());
        }
    }

    @Test
    static void errorsNameLineAndCause() {
        assertRejected("\n#####\n^..\n", "map.txt, line 3: the row has 3 cells, expected 5");
        assertRejected("#####\n^. ..\n", "line 2: character 3 is ' '");
        assertRejected("#####\r\n^…#\r\n", "line 2: character 2 is U+2026");
        assertRejected("^..\n..^\n", "line 2: a second start");
        assertRejected("^.^\n", "line 1: a second start");
        assertRejected("...\n", "no start");
        assertRejected("###\n#^#\n###\n", "no exit");
        assertRejected("^\n", "only one cell");
        assertRejected(" \n", "empty");
        assertRejected("^" + ".".repeat(2000), "line 1: the map exceeds the limit of 2000 x 2000");
        assertRejected("^.\n" + "..\n".repeat(2000), "line 2001: the map exceeds");
        assertRejected("\n".repeat((16 << 20) + 1), "limit of 16 MB");
    }

    @Test
    static void coinsOfMapScoreZeroIfCoinRateIsZero() {
        Game game = new Game(new TestCase(1, new Parameters(2, 1, 1, 0, 1, 0.1, 0), Maze.of("^*")), false);
        GameResult result = game.createResult(game.step(Grid.EAST), "", 0);
        Assert.assertEquals(List.of(Status.ESCAPED, 1, 0.0), List.of(result.status(), result.coins(), result.score()));
    }

    @Test
    static void gameOnMapRoundTripsThroughReplay() throws IOException {
        MazeFile map = read("^#\n*#\n", StandardCharsets.UTF_8);
        ManualGame game = new ManualGame(new TestCase(7, map.parameters(), map.maze()), true);
        game.move(Grid.SOUTH);
        Path replay = Sandbox.createDirectory().resolve("game.txt");
        AtomicFile.write(replay, out -> ReplayFile.write(game.record, out));
        Assert.assertEquals(Status.ESCAPED, game.record.getResult().status());
        Assert.assertEquals(game.record.getResult(), ReplayFile.read(replay).getResult());
        MazeFile loaded = MazeFile.read(replay);
        Assert.assertEquals(List.of(map.parameters(), OptionalLong.of(7)), List.of(loaded.parameters(), loaded.seed()));
        Assert.assertEquals(map.maze().getRow(0), loaded.maze().getRow(0));
    }
}
