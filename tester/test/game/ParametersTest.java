package game;

import java.util.Map;
import testing.Assert;
import testing.Test;

final class ParametersTest {
    /** The statement's examples, seeds 1 to 10: T, W, H, D, p and q. */
    private static final String[] EXAMPLES = {
        "10 100 100 15 0.0 0.1",
        "24 362 210 15 0.055303806575227585 0.08780019518261352",
        "83 681 323 18 0.0548661956362973 0.08317885900480129",
        "79 651 986 2 0.058564166989575304 0.02001374685797388",
        "36 203 677 17 0.07970853015803138 0.09490294259728929",
        "65 159 812 5 0.033369073585745014 0.045186942516125796",
        "46 992 470 6 0.055533610841261474 0.06802483884497222",
        "69 290 141 8 0.02084588187989317 0.017591207458467862",
        "83 352 366 12 0.08888917594076315 0.024309811436622995",
        "84 612 713 1 0.08528507678047445 0.08388886092364066",
    };

    @Test
    static void officialParametersMatchStatementExamples() {
        Parameter[] order = {Parameter.T, Parameter.W, Parameter.H, Parameter.D, Parameter.P, Parameter.Q};
        for (int seed = 1; seed <= EXAMPLES.length; seed++) {
            String[] values = EXAMPLES[seed - 1].split(" ");
            for (int i = 0; i < order.length; i++) {
                Assert.assertEquals(values[i], order[i].format(order[i].getValue(Parameters.sampleOfficial(seed))));
            }
        }
        // The first example has two exits on each side.
        Assert.assertEquals(2, Parameters.sampleOfficial(1).corridors());
    }

    @Test
    static void overrideChangesOnlyItsParameter() {
        Parameters base = Parameters.sampleOfficial(3);
        for (Parameter changed : Parameter.values()) {
            Parameters result = Parameter.override(base, Map.of(changed, (double) changed.max));
            for (Parameter parameter : Parameter.values()) {
                Assert.assertEquals(parameter == changed ? changed.max : parameter.getValue(base),
                        parameter.getValue(result));
            }
        }
    }

    @Test
    static void smallProbabilitiesHaveNoExponent() {
        Assert.assertEquals("0.000012345", Parameter.P.format(1.2345e-5));
    }
}
