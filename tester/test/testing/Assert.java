package testing;

import java.util.Arrays;
import java.util.Objects;

/** Assertions. */
public final class Assert {
    /** Code that is expected to throw. */
    public interface Action {
        void run() throws Exception;
    }

    /** Ends a test that cannot run on this machine. */
    static final class Skipped extends RuntimeException {
        private static final long serialVersionUID = 1;

        Skipped(String reason) {
            super(reason);
        }
    }

    private Assert() {}

    public static void assertTrue(boolean condition, String message) {
        if (!condition) {
            throw new AssertionError(message);
        }
    }

    /** Arrays are compared by their contents. */
    public static void assertEquals(Object expected, Object actual) {
        if (!Objects.deepEquals(expected, actual)) {
            Object[] both = {expected, actual};
            throw new AssertionError("expected and actual differ: " + Arrays.deepToString(both));
        }
    }

    public static void assertNear(double expected, double actual, double tolerance) {
        assertTrue(Math.abs(expected - actual) <= tolerance,
                "expected " + expected + " +-" + tolerance + ", got " + actual);
    }

    public static void assertContains(String text, String substring) {
        assertTrue(text.contains(substring), "expected '" + substring + "' in:\n" + text);
    }

    /** Returns the exception, so that its message can be checked. */
    public static <T extends Exception> T assertThrows(Class<T> type, Action action) {
        try {
            action.run();
        } catch (Exception e) {
            if (type.isInstance(e)) {
                return type.cast(e);
            }
            throw new AssertionError("expected " + type.getSimpleName(), e);
        }
        throw new AssertionError("expected " + type.getSimpleName() + ", but nothing was thrown");
    }

    /** Reports the test as skipped unless the machine has what it needs. */
    public static void assumeTrue(boolean available, String reason) {
        if (!available) {
            throw new Skipped(reason);
        }
    }
}
