package testing;

import game.BotDiagnostics;
import game.Game;
import game.GameRecord;
import game.Grid;
import game.Parameters;
import game.Status;
import game.TestCase;
import java.util.Map;
import java.util.Random;
import options.GameOptions;
import options.OptionParser;

/** Games for tests to play or to read. */
public final class Games {
    /** A small maze with frequent collapses and a low T: a few hundred steps cover every event type. */
    public static final Parameters HIGH_COLLAPSE_RATE = new Parameters(24, 16, 2, 3, 3, 0.08, 0.3);

    private Games() {}

    /** Parses space-separated game options. */
    public static GameOptions parseOptions(String arguments) {
        GameOptions options = new GameOptions();
        OptionParser parser = new OptionParser("");
        options.declare(parser);
        parser.parse(arguments.split(" "));
        return options;
    }

    /** A finished game of a random walk with an eastward bias that stays inside the grid. */
    public static GameRecord playRandomWalk(long seed, Parameters parameters, boolean expected) {
        return playRandomWalk(seed, parameters, expected, seed);
    }

    /** {@code walkSeed} determines the moves, so two values act as two bots. */
    public static GameRecord playRandomWalk(long seed, Parameters parameters, boolean expected, long walkSeed) {
        TestCase testCase = new TestCase(seed, parameters);
        Grid grid = testCase.getMaze().getGrid();
        Game game = new Game(testCase, expected);
        GameRecord record = new GameRecord(testCase, expected, "");
        Random random = new Random(walkSeed);
        Status status = null;
        while (status == null) {
            int direction = random.nextInt(5) == 0 ? 1 : random.nextInt(Grid.DIRECTIONS);
            int target = grid.getNeighbor(game.getPosition(), direction);
            if (grid.contains(grid.getRow(target), grid.getColumn(target))) {
                status = game.step(direction);
                record.addStep(direction, game.getCollapsedCells());
            }
        }
        record.finish(game.createResult(status, "", 12)
                .withDiagnostics(new BotDiagnostics(game.getMovesDigest(), 34, "", Map.of())));
        return record;
    }
}
