package tune;

import java.util.List;
import options.UsageException;
import testing.Assert;
import testing.Test;

final class TunableParameterTest {
    private static final ParameterListing LISTING = ParameterListing.parse("""
            # risk
            fraction    0.5   0.0 to 1.0    step 0.1   A fraction.

            discount    2.0   0.0 to 20.0   step 0.5   Need not be an integer.\r
            depth\u00A0 8\t1 to 30       step 2
            period      18    1 to 1000     With no step 3 or other.
            bias        0     -10 to 10
            # hidden    1     0 to 2
            """);

    private TunableParameterTest() {}

    @Test
    static void bareNameTakesAllNumbersFromTheListing() {
        Assert.assertEquals(new TunableParameter("discount", 2, 0.5, 0, 20, false), parse("discount"));
        Assert.assertEquals(new TunableParameter("depth", 8, 2, 1, 30, true), parse("depth"));
        Assert.assertEquals(new TunableParameter("period", 18, 4.5, 1, 1000, false), parse("period"));
        Assert.assertEquals(new TunableParameter("bias", 0, 1, -10, 10, false), parse("bias"));
    }

    @Test
    static void givenNumbersReplaceListedOnesButNeverWidenTheRange() {
        Assert.assertEquals(new TunableParameter("discount", 3, 0.5, 0, 20, false), parse("discount=3"));
        Assert.assertEquals(new TunableParameter("discount", 2, 1, 0, 20, false), parse("discount=2:1"));
        Assert.assertEquals(new TunableParameter("fraction", 0.9, 0.25, 0.5, 1, false),
                parse("fraction=0.9:0.25:0.5:7"));
        Assert.assertEquals(new TunableParameter("other", 5, 1, 0, 9, true), parse("other=5:1:0:9"));
        Assert.assertEquals(new TunableParameter("other", 5, 1, -3, 1 / 0.0, true), parse("other=5:1:-3"));
    }

    @Test
    static void valuesAreRoundedToSuitTheStep() {
        Assert.assertEquals("count=33", parse("count=32:4").formatAssignment(32.7));
        Assert.assertEquals("weight=32.71", parse("weight=32.0:4").formatAssignment(32.7123));
        Assert.assertEquals("tiny=0.000001235", parse("tiny=1e-6:2e-7").formatAssignment(1.23456e-6));
        Assert.assertEquals("limit=0.9999", parse("limit=0.5:0.1:0:0.9999").formatAssignment(0.9999));
    }

    @Test
    static void twoLevelsAreExactInEitherOrder() {
        Assert.assertEquals("fraction=0.123456 against fraction=0", parse("fraction=0..0.123456").describeLevels());
        Assert.assertEquals("depth=1 against depth=30", parse("depth=30..1").describeLevels());
        Assert.assertEquals("other=-1 against other=2", parse("other=2..-1").describeLevels());
        Assert.assertContains(Assert.assertThrows(UsageException.class,
                () -> TunableParameter.parse("depth=1..2", LISTING, false)).getMessage(), "--screen");
    }

    @Test
    static void invalidParametersAreRejected() {
        for (String text : List.of("a", "a=", "a=1", "=1:1", "a=1:0", "a=1:-1", "a=0,7:0,1", "a=NaN:1", "a=1e999:1",
                "a=5:1:0:4", "a=1:1:", "a=1:1:0:2:3", "a=1e308:1e308", "a=0:1e-320", "a=1e20:1", "fraction=2",
                "fraction=0.5:0.1:3:4", "depth=2.5", "hidden", "#", "a=1..1", "a=0...5", "a=1..", "a=1..2..3",
                "fraction=0..2", "depth=1..2.5")) {
            Assert.assertContains(Assert.assertThrows(UsageException.class, () -> parse(text)).getMessage(), text);
        }
    }

    private static TunableParameter parse(String text) {
        return TunableParameter.parse(text, LISTING, true);
    }
}
