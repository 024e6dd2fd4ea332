package batch;

import game.GameResult;
import game.TestCase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The unit of work of a {@link GameExecutor}: one seed, played by each of {@code bots} under the same options. */
public record Job(long seed, List<BotRunner> bots) {
    /** Plays on the calling thread. The bots share the test case, so the maze and its AVG are computed once. */
    public List<GameResult> play() throws IOException {
        TestCase testCase = bots.get(0).options().createTestCase(seed);
        List<GameResult> games = new ArrayList<>();
        for (BotRunner bot : bots) {
            games.add(bot.play(testCase));
        }
        return games;
    }
}
