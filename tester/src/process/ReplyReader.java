package process;

import game.Grid;
import game.Status;
import java.io.InputStream;

/** Reads a bot's stdout: one reply per line. Whitespace around a reply, including CRLF, is ignored. */
final class ReplyReader {
    /** A reply is rejected at this length, without waiting for a newline that may never arrive. */
    private static final int MAX_REPLY_BYTES = 60;

    private final InputStream in;
    private final Transcript transcript;
    private final byte[] buffer = new byte[8192];
    private final StringBuilder line = new StringBuilder();
    private int next;
    private int end;

    ReplyReader(InputStream in, Transcript transcript) {
        this.in = in;
        this.transcript = transcript;
    }

    /** The next reply; empty if the output has ended. */
    String readReply() {
        line.setLength(0);
        while (line.length() < MAX_REPLY_BYTES && (next < end || fillBuffer())) {
            char c = (char) buffer[next++];
            if (c == '\n' && isMidLine()) {
                break;
            } else if (isMidLine() || !Character.isWhitespace(c)) {
                line.append(c);
            }
        }
        return line.toString().stripTrailing();
    }

    /** Whether a reply has been read in part, without its newline. */
    boolean isMidLine() {
        return !line.isEmpty();
    }

    static int parseDirection(String reply) throws BotFailure {
        int direction = reply.charAt(0) - '0';
        if (reply.length() != 1 || direction < 0 || direction >= Grid.DIRECTIONS) {
            // Control characters are masked, since the message is printed to a terminal.
            String text = reply.replaceAll("[^ -~]", "?") + (reply.length() == MAX_REPLY_BYTES ? "..." : "");
            throw new BotFailure(Status.INVALID_REPLY, "the bot replied '" + text + "', not 0, 1, 2 or 3");
        }
        return direction;
    }

    private boolean fillBuffer() {
        next = 0;
        end = transcript.read(in, buffer);
        return end > 0;
    }
}
