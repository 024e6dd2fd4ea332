package game;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * A fingerprint of the rules, so that results under different rules are not mixed. It is the CRC-32 of a small fixed
 * game, and so changes with the official parameters, the generator, drilling, collapses, the hazard or the score.
 */
public final class RulesSignature {
    private static final long SEED = 2;
    private static final Parameters PARAMETERS = new Parameters(40, 24, 3, 4, 3, 0.15, 0.3);
    /** Rules under which the fixed player never escapes still have a signature. */
    private static final int MAX_STEPS = 2000;

    private RulesSignature() {}

    /** Eight hexadecimal digits. */
    public static String compute() {
        StringBuilder trace = new StringBuilder();
        Parameters official = Parameters.sampleOfficial(SEED);
        for (Parameter parameter : Parameter.values()) {
            trace.append(Double.doubleToLongBits(parameter.getValue(official))).append(' ');
        }
        TestCase testCase = createTestCase();
        for (int row = 0; row < PARAMETERS.height(); row++) {
            trace.append(new String(testCase.getMaze().getRow(row), StandardCharsets.US_ASCII));
        }
        play(testCase, true, trace);
        play(testCase, false, trace);
        CRC32 digest = new CRC32();
        digest.update(trace.toString().getBytes(StandardCharsets.US_ASCII));
        return Long.toHexString(digest.getValue() | 1L << Integer.SIZE).substring(1);
    }

    static TestCase createTestCase() {
        return new TestCase(SEED, PARAMETERS);
    }

    /** Drills east, then along the right side to an exit, and appends every step to {@code trace}. */
    static GameResult play(TestCase testCase, boolean expected, StringBuilder trace) {
        Grid grid = testCase.getMaze().getGrid();
        int exitRow = 0;
        while (exitRow < grid.height() - 1 && !testCase.getMaze().isExit(grid.getCell(exitRow, grid.width() - 1))) {
            exitRow++;
        }
        Game game = new Game(testCase, expected);
        Status status = null;
        for (int step = 0; status == null && step < MAX_STEPS; step++) {
            int row = grid.getRow(game.getPosition());
            boolean east = row == exitRow || grid.getColumn(game.getPosition()) < grid.width() - 2;
            status = game.step(east ? Grid.EAST : row < exitRow ? Grid.SOUTH : Grid.NORTH);
            trace.append(game.getPosition()).append(Arrays.toString(game.getCollapsedCells()));
        }
        GameResult result = game.createResult(status == null ? Status.TIMED_OUT : status, "", 0);
        trace.append(result.status().label).append(result.coins()).append(' ')
                .append(Double.doubleToLongBits(result.survival())).append(' ')
                .append(Double.doubleToLongBits(result.score()));
        return result;
    }
}
