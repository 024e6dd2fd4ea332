package html;

import java.util.List;
import testing.Assert;
import testing.Test;

/** The browser tests check the decoder against random routes. */
final class RouteEncoderTest {
    private RouteEncoderTest() {}

    @Test
    static void repeatedSegmentTakesOnePairInEitherDirection() {
        RouteEncoder encoder = new RouteEncoder(100);
        Assert.assertEquals(List.of(0, 10, 0, 10, 0, 10, 0, 10, 0, 10), encoder.encode(new int[] {10, 20, 30, 40, 50}));
        Assert.assertEquals(List.of(-3, 4, 0, 3, 2, 0), encoder.encode(new int[] {50, 40, 30, 33, 10, 20}));
        Assert.assertEquals(List.of(), encoder.encode(new int[0]));
        Assert.assertEquals(List.of(0, 10, 0, 10), encoder.encode(new int[] {10, 20}));
    }
}
