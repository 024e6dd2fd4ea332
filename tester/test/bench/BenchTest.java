package bench;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

/** Regression tests of the bot's moves and score, on the games of {@code make bench}. */
final class BenchTest {
    /** A commit that changes play puts its new signature here, and the interval of its duel in its message. */
    private static final String SIGNATURE = "348169807";
    /** Another maths library rounds exp, log and pow differently, which changes the moves. This probe detects it. */
    private static final String MATHS_PROBE = "LC_ALL=C awk 'BEGIN { for (x = 0.001; x < 20; x += 0.001)"
            + " printf \"%.17g %.17g %.17g\\n\", exp(-x), log(x), x ^ 0.7 }' | cksum";
    private static final String RECORDED_MATHS_DIGEST = "282018586 ";
    /** Over many seeds of this size route / greedy is about 1.17, and these 30 seeds can deviate by 5%. */
    private static final double MIN_SCORE_RATIO = 1.1;
    /** Detects a regression in code that the strategies share, which their ratio would hide. */
    private static final double MIN_GREEDY_SCORE = 0.08;

    private static String report;

    private BenchTest() {}

    /** On another platform than the recorded one, the signature must at least be reproducible. */
    @Test
    static void playIsUnchanged() throws Exception {
        String signature = findValue("Signature = (\\d+)");
        if (isRecordedPlatform()) {
            Assert.assertEquals(SIGNATURE, signature);
        } else {
            Assert.assertContains(Sandbox.run("scripts/bench.sh").out(), "Signature = " + signature + "\n");
        }
    }

    @Test
    static void routeOutscoresGreedy() throws Exception {
        double route = getMeanScore("quick");
        double greedy = getMeanScore("greedy");
        Assert.assertTrue(route >= MIN_SCORE_RATIO * greedy && greedy >= MIN_GREEDY_SCORE,
                route + " against " + greedy);
    }

    private static boolean isRecordedPlatform() throws Exception {
        return System.getProperty("os.arch").equals("amd64") && System.getProperty("os.name").equals("Linux")
                && Sandbox.run("sh", "-c", MATHS_PROBE).out().startsWith(RECORDED_MATHS_DIGEST);
    }

    private static double getMeanScore(String group) throws Exception {
        return Double.parseDouble(findValue(group + ": .* mean score ([\\d.]+)"));
    }

    private static String findValue(String pattern) throws Exception {
        if (report == null) {
            Sandbox.ProcessResult run = Sandbox.run("scripts/bench.sh");
            Assert.assertTrue(run.status() == 0, "the bench failed: " + run.err());
            report = run.out();
        }
        Matcher matcher = Pattern.compile(pattern).matcher(report);
        Assert.assertTrue(matcher.find(), "no '" + pattern + "' in:\n" + report);
        return matcher.group(1);
    }
}
