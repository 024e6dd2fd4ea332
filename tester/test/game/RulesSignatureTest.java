package game;

import testing.Assert;
import testing.Test;

final class RulesSignatureTest {
    @Test
    static void fixedGameExercisesEveryRule() {
        GameResult game = RulesSignature.play(RulesSignature.createTestCase(), true, new StringBuilder());
        Assert.assertEquals(Status.ESCAPED, game.status());
        Assert.assertTrue(game.score() > 0 && game.survival() < 1, "there is no score or no hazard: " + game);
        Assert.assertTrue(game.steps() > 2 * game.parameters().width(), "there is little drilling: " + game);
        Assert.assertTrue(RulesSignature.compute().matches("[0-9a-f]{8}"), RulesSignature.compute());
    }
}
