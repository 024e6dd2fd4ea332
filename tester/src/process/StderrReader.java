package process;

import game.GameRecord;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * Drains a bot's stderr, so that the bot never blocks on it. It saves and forwards the text, retains its tail, and
 * parses the tagged lines {@code [DATA] name = value}, {@code [NOTE] STEP text} and {@code [ROUTE] STEP r1 c1 …}.
 *
 * <p>The text is held in ISO 8859-1, one character per byte, so that it is forwarded unchanged in any encoding.
 */
final class StderrReader implements Runnable {
    private static final Pattern TAGGED_LINE = Pattern.compile("(?dm)^\\[(DATA|NOTE|ROUTE)](.*)\n");
    /** A longer line is processed in chunks. A route of 25,000 waypoints fits. */
    private static final int MAX_LINE_BYTES = 1 << 18;
    /** Bounds the text that is queued for a blocked terminal. */
    private static final int MAX_FORWARDED_BYTES = 1 << 20;
    private static final int TAIL_BYTES = 2000;
    private static final int TAIL_LINES = 10;
    /** Further names, and longer lines, are ignored. */
    private static final int MAX_DATA_NAMES = 64;
    private static final int MAX_DATA_LINE_LENGTH = 200;

    private final InputStream in;
    private final Transcript transcript;
    private final PrintStream terminal;
    private final GameRecord record;
    /** Writes to the terminal, so that a pager or Ctrl-S blocks neither the bot nor its game. */
    private final ExecutorService forwarder = Executors.newSingleThreadExecutor();
    private final CountDownLatch endOfStream = new CountDownLatch(1);
    private final Map<String, String> data = new TreeMap<>();
    private String tail = "";
    private int forwardedBytes;

    /** {@code terminal} and {@code record} may be null. */
    StderrReader(InputStream in, Transcript transcript, PrintStream terminal, GameRecord record) {
        this.in = in;
        this.transcript = transcript;
        this.terminal = terminal;
        this.record = record;
    }

    @Override
    public void run() {
        byte[] buffer = new byte[1 << 16];
        StringBuilder partialLine = new StringBuilder();
        for (int count = transcript.read(in, buffer); count > 0; count = transcript.read(in, buffer)) {
            String chunk = new String(buffer, 0, count, StandardCharsets.ISO_8859_1);
            int end = chunk.lastIndexOf('\n') + 1;
            if (end > 0 || partialLine.length() >= MAX_LINE_BYTES) {
                processText(partialLine + chunk.substring(0, end));
                partialLine.setLength(0);
            }
            partialLine.append(chunk, end, count);
        }
        processText(partialLine.isEmpty() ? "" : partialLine + "\n");
        endOfStream.countDown();
    }

    /** Waits for the end of the stream, with a timeout, since a detached descendant may hold the pipe open. */
    void finish(PausableClock clock) throws InterruptedException {
        clock.await(endOfStream::await, Watchdog.GRACE_MILLIS);
        synchronized (this) {
            forwarder.shutdown();
        }
        forwarder.awaitTermination(Long.MAX_VALUE, TimeUnit.SECONDS);
    }

    /** The last non-blank lines, without ANSI colors. */
    synchronized String getTail() {
        List<String> lines = decodeUtf8(tail).replaceAll("\\e\\[[\\d;]*m", "")
                .lines().filter(line -> !line.isBlank()).map(StderrReader::maskControlCharacters).toList();
        return String.join("\n", lines.subList(Math.max(0, lines.size() - TAIL_LINES), lines.size()));
    }

    synchronized Map<String, String> getData() {
        return new TreeMap<>(data);
    }

    private synchronized void processText(String text) {
        String visibleText = TAGGED_LINE.matcher(text).replaceAll(line -> {
            parseTaggedLine(line.group(1), decodeUtf8(line.group(2)));
            // A route is only for the visualizer.
            return line.group(1).equals("ROUTE") ? "" : "$0";
        });
        tail += visibleText;
        tail = tail.substring(Math.max(0, tail.length() - TAIL_BYTES));
        if (terminal != null && forwardedBytes <= MAX_FORWARDED_BYTES && !forwarder.isShutdown()
                && !visibleText.isEmpty()) {
            forwardedBytes += visibleText.length();
            String notice = forwardedBytes > MAX_FORWARDED_BYTES
                    ? "\n[tester] The rest of the bot's stderr is not shown; -saveSolError DIR saves it.\n"
                    : "";
            forwarder.execute(() -> terminal.writeBytes((visibleText + notice).getBytes(StandardCharsets.ISO_8859_1)));
        }
    }

    private void parseTaggedLine(String tag, String body) {
        try {
            if (tag.equals("DATA") && "[DATA]".length() + body.length() <= MAX_DATA_LINE_LENGTH) {
                addData(body.split("=", 2));
            } else if (tag.equals("NOTE") && record != null) {
                record.addNote(GameRecord.Note.parse(body));
            } else if (tag.equals("ROUTE") && record != null) {
                record.addRoute(GameRecord.Route.parse(record.getMaze().getGrid(), body.strip().split("\\s+")));
            }
        } catch (IllegalArgumentException malformed) {
            // A malformed log line must not fail the game.
        }
    }

    private void addData(String[] nameAndValue) {
        String name = maskControlCharacters(nameAndValue[0].strip());
        String value = nameAndValue.length < 2 ? "" : maskControlCharacters(nameAndValue[1].strip());
        if (!name.isEmpty() && !value.isEmpty() && (data.size() < MAX_DATA_NAMES || data.containsKey(name))) {
            data.put(name, value);
        }
    }

    private static String decodeUtf8(String bytes) {
        return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
    }

    /** The text is printed to terminals, which would interpret control characters. */
    private static String maskControlCharacters(String text) {
        return text.replace('\t', ' ').replaceAll("\\p{Cc}", "?");
    }
}
