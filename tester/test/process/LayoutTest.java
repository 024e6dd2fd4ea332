package process;

import game.GameRecord;
import game.GameResult;
import game.Grid;
import game.Maze;
import game.Parameters;
import game.Status;
import game.TestCase;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import options.GameOptions;
import options.SaveOptions;
import options.UsageException;
import testing.Assert;
import testing.Games;
import testing.Sandbox;
import testing.Test;

final class LayoutTest {
    private static final String BOT = Sandbox.BOT + " --time-limit 0 --effort 0.02";
    /** Wide, so that rows and columns are rarely ambiguous, and with a high p, so that every game has collapses. */
    private static final GameOptions GAME = Games.parseOptions("-W 60 -H 24 -T 5 -D 3 -p 0.05 -q 0.2 -expected");

    private static String encodeMessages(String layout) {
        Maze maze = Maze.of("###", "^..");
        Grid grid = maze.getGrid();
        TestCase testCase = new TestCase(1, new Parameters(3, 2, 105, 0, 1, 0, 0), maze);
        Layout parsed = Layout.parse(layout);
        String turn = parsed.formatTurn(grid, new int[] {grid.getCell(0, 1), grid.getCell(1, 2)}, grid.getCell(1, 0));
        return (parsed.formatSetup(testCase) + turn).replace('\n', '|');
    }

    private static List<Integer> playMoves(long seed, String layout, boolean initReply) throws IOException {
        TestCase testCase = GAME.createTestCase(seed);
        GameRecord record = new GameRecord(testCase, true, "");
        GameResult result = GameRunner.play(Command.parse(BOT + (initReply ? " --init-reply" : "")), testCase,
                new GameConfig(GAME, new SaveOptions(), Layout.parse(layout), initReply, System.err), record);
        Assert.assertTrue(result.status() == Status.ESCAPED && result.coins() > 0, layout + ": " + result);
        Assert.assertTrue(IntStream.rangeClosed(1, record.getStepCount())
                .anyMatch(step -> record.getCollapsedCells(step).length > 1), "no collapse of several cells");
        return IntStream.rangeClosed(1, record.getStepCount()).map(record::getDirection).boxed().toList();
    }

    @Test
    static void encodesEachPartAsDocumented() {
        Assert.assertEquals("2|###|^..|105|2 0 1|2 1 2|1 0|", encodeMessages("hmt,counted,after"));
        Assert.assertEquals("105|3|2|###|^..|2 0 1|1 2|1 0|", encodeMessages("split, twhm"));
        Assert.assertEquals("2|3|###|^..|105|1 0|2|0 1|1 2|", encodeMessages("before,pairs,hwmt"));
        Assert.assertEquals("2|105|###|^..|2|0|1|2|1|2|1|0|", encodeMessages("htm,column"));
        Assert.assertEquals("2 ### ^.. 105\r|2 0 1 2 1 2 1 0\r|", encodeMessages("oneline,crlf"));
        Assert.assertContains(Assert.assertThrows(UsageException.class, () -> Layout.parse("mth")).getMessage(),
                "no part 'mth'");
    }

    @Test
    static void turnWithoutCollapseHasNoBlankLine() {
        Grid grid = Maze.of("###", "^..").getGrid();
        Assert.assertEquals(List.of("0\n0\n1 2\n", "0\n1 2\n", "0\n1 2\n"), Stream.of("counted", "split", "pairs")
                .map(list -> Layout.parse(list).formatTurn(grid, new int[0], grid.getCell(1, 2))).toList());
    }

    @Test
    static void botMakesIdenticalMovesInEveryLayout() throws IOException {
        List<String> spacings = List.of("lines", "column", "oneline", "crlf", "column,crlf");
        long seed = 1;
        int layoutCount = 0;
        for (String setup : Layout.SETUPS) {
            List<Integer> expectedMoves = playMoves(++seed, "hmt", false);
            for (String list : List.of("counted", "split", "pairs")) {
                for (String position : List.of("after", "before")) {
                    String layout =
                            String.join(",", setup, list, position, spacings.get(layoutCount++ % spacings.size()));
                    Assert.assertTrue(expectedMoves.equals(playMoves(seed, layout, false)),
                            "different moves in layout " + layout);
                }
            }
        }
    }

    @Test
    static void botCanReplyToSetupMessage() throws IOException {
        Assert.assertEquals(playMoves(2, "hmt", false), playMoves(2, "hwtm,split", true));
    }
}
