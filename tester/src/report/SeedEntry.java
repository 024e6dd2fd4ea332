package report;

import game.GameResult;
import java.io.PrintStream;
import java.util.List;

/**
 * A seed that a report lists among its worst.
 *
 * @param games the seed's game in the run; in a comparison, the baseline's and then the challenger's
 */
record SeedEntry(List<GameResult> games, String description, String command) {
    long seed() {
        return games.get(0).seed();
    }

    void print(PrintStream out) {
        out.println("  seed " + seed() + ": " + description + "\n    " + command);
    }
}
