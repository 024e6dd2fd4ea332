package game;

import java.util.List;
import testing.Assert;
import testing.Test;

final class ManualGameTest {
    private static ManualGame createGame(long seed, double collapseRate) {
        Maze maze = Maze.of("#####", "^#*..", "#####");
        return new ManualGame(new TestCase(seed, new Parameters(5, 3, 4, 0, 1, collapseRate, 0.5), maze), false);
    }

    @Test
    static void oneMoveDrillsWholeCellAndMoveOffMapIsIgnored() {
        ManualGame game = createGame(1, 0);
        List<Integer> directions = List.of(Grid.WEST, Grid.EAST, Grid.EAST, Grid.EAST, Grid.EAST, Grid.EAST, Grid.WEST);
        Assert.assertEquals(List.of(0, 4, 5, 6, 7, 8, 8), directions.stream().map(direction -> {
            game.move(direction);
            return game.record.getStepCount();
        }).toList());
        game.resign();
        Assert.assertEquals(Status.ESCAPED, game.record.getResult().status());
    }

    @Test
    static void drillingStopsWhenPlayerIsCrushed() {
        int interruptedCount = 0;
        for (int seed = 1; seed <= 20; seed++) {
            ManualGame game = createGame(seed, 1);
            game.move(Grid.EAST);
            if (game.record.getStepCount() < 4) {
                Assert.assertEquals(Status.CRUSHED, game.record.getResult().status());
                interruptedCount++;
            }
        }
        Assert.assertTrue(interruptedCount > 0, "no player was crushed while drilling");
    }
}
