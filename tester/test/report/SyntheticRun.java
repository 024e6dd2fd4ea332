package report;

import batch.Fixtures;
import game.BotDiagnostics;
import game.GameResult;
import game.Parameters;
import game.Status;
import java.util.Map;
import java.util.Random;
import results.ResultRecord;

/** Prints a results file of random games, for the benchmark of run pages: {@code SyntheticRun COUNT RANDOM_SEED}. */
final class SyntheticRun {
    private SyntheticRun() {}

    public static void main(String[] args) {
        Random random = new Random(Long.parseLong(args[1]));
        for (int seed = 1; seed <= Integer.parseInt(args[0]); seed++) {
            BotDiagnostics diagnostics = new BotDiagnostics(Long.toHexString(random.nextLong()),
                    random.nextInt(60_000), "", Map.of("replans", "" + random.nextInt(500)));
            GameResult game = new GameResult(seed, Parameters.sampleOfficial(seed), true, Status.ESCAPED, "",
                    random.nextExponential() / 10, random.nextInt(5000), 5000, random.nextInt(100_000),
                    random.nextInt(10_000), random.nextDouble(), diagnostics);
            System.out.println(new ResultRecord(Fixtures.PROVENANCE, game).toJson());
        }
    }
}
