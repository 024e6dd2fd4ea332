package tune;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import output.TextFile;
import process.Command;

/** A bot's output for {@code --list-tuning}: rows of {@code NAME DEFAULT MIN to MAX step STEP}. */
record ParameterListing(Map<String, TunableParameter> parameters) {
    private static final String OPTION = "--list-tuning";
    /** A bot that does not know the option may block or print indefinitely. */
    private static final int TIMEOUT_SECONDS = 5;
    private static final int MAX_BYTES = 1 << 20;

    private static final String NUMBER = "([-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d{1,3})?)";
    private static final Pattern ROW = Pattern.compile("\\h*+([^\\h#]\\H*+)\\h++" + NUMBER + "\\h++" + NUMBER
            + "\\h++to\\h++" + NUMBER + "(?:\\h++step\\h++" + NUMBER + ")?(?!\\H)");

    /** The default step is this fraction of the value, or of the range if that is smaller. */
    private static final double STEP_FRACTION = 0.25;
    /** For the default step, a value of 0 counts as this fraction of its range. */
    private static final double ZERO_FRACTION = 0.2;

    /** Runs the bot with no input. After a timeout, the listing is empty. */
    static ParameterListing query(Command bot) throws IOException {
        Process process = new ProcessBuilder(Stream.concat(bot.arguments().stream(), Stream.of(OPTION)).toList())
                .directory(bot.directory().toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        FutureTask<byte[]> output = new FutureTask<>(() -> process.getInputStream().readNBytes(MAX_BYTES));
        try {
            process.getOutputStream().close();
            new Thread(output, "listing").start();
            return parse(TextFile.decode(output.get(TIMEOUT_SECONDS, TimeUnit.SECONDS)));
        } catch (TimeoutException | ExecutionException e) {
            System.err.println("The bot did not answer " + OPTION + " within " + TIMEOUT_SECONDS + " s.");
            return parse("");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the listing was interrupted");
        } finally {
            Stream.concat(Stream.of(process.toHandle()), process.descendants()).toList()
                    .forEach(ProcessHandle::destroyForcibly);
        }
    }

    /** Skips any line that is not a row, such as a heading. */
    static ParameterListing parse(String text) {
        Map<String, TunableParameter> parameters = new LinkedHashMap<>();
        text.lines().map(ROW::matcher).filter(Matcher::lookingAt)
                .forEach(row -> parameters.put(row.group(1), parseRow(row)));
        return new ParameterListing(parameters);
    }

    /** Explains why a name was not found, as a clause. */
    String describeNames() {
        return parameters.isEmpty()
                ? "the bot prints no rows of NAME DEFAULT MIN to MAX for " + OPTION
                : "the bot lists only " + String.join(", ", parameters.keySet());
    }

    private static TunableParameter parseRow(Matcher row) {
        double start = Double.parseDouble(row.group(2));
        double min = Double.parseDouble(row.group(3));
        double max = Double.parseDouble(row.group(4));
        if (row.group(5) == null) {
            double magnitude = start == 0 ? ZERO_FRACTION * (max - min) : Math.min(Math.abs(start), max - min);
            return new TunableParameter(row.group(1), start, STEP_FRACTION * magnitude, min, max, false);
        }
        boolean integer = TunableParameter.areIntegers(Stream.of(2, 3, 4, 5).map(row::group));
        return new TunableParameter(row.group(1), start, Double.parseDouble(row.group(5)), min, max, integer);
    }
}
