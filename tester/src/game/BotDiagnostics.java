package game;

import java.util.Map;

/**
 * Observations of a bot in one game that do not affect the score.
 *
 * @param movesDigest a hash of the move sequence, or empty if unknown
 * @param peakKilobytes the peak resident memory of the bot's processes, or 0 if unknown
 * @param stderrTail the last lines of a failed game's stderr, without control characters; otherwise empty
 * @param data the last value of each name in the bot's {@code [DATA] name = value} lines, sorted by name
 */
public record BotDiagnostics(String movesDigest, long peakKilobytes, String stderrTail, Map<String, String> data) {
    /** For a game without diagnostics. */
    public static final BotDiagnostics NONE = new BotDiagnostics("", 0, "", Map.of());
}
