package game;

import java.util.Arrays;

/** How a game ended. */
public enum Status {
    ESCAPED("escaped"),
    CRUSHED("crushed"),
    TIMED_OUT("timed out"),
    OUT_OF_MEMORY("out of memory"),
    CRASHED("crashed"),
    INVALID_REPLY("invalid reply"),
    /** The user closed the window before a {@link ManualGame} was over. */
    RESIGNED("resigned");

    /** The outcome as reports and saved files name it. */
    public final String label;

    Status(String label) {
        this.label = label;
    }

    /** Whether the game ended other than by the rules. Being crushed is a normal outcome. */
    public boolean isFailure() {
        return this != ESCAPED && this != CRUSHED;
    }

    /** The status with this {@link #label}. Throws an {@link IllegalArgumentException} if there is none. */
    public static Status fromLabel(String label) {
        return Arrays.stream(values()).filter(status -> status.label.equals(label)).findAny()
                .orElseThrow(() -> new IllegalArgumentException("unknown outcome '" + label + "'"));
    }
}
