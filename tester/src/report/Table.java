package report;

import java.io.PrintStream;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** A plain-text table with left-aligned columns. */
public final class Table {
    private final List<List<String>> rows = new ArrayList<>();

    public void addRow(String label, Stream<String> cells) {
        rows.add(Stream.concat(Stream.of(label), cells).toList());
    }

    /** The headings come first. */
    List<List<String>> getRows() {
        return rows;
    }

    /** Prints a label and its value on each line. */
    static void printFields(Map<String, String> fields, PrintStream out) {
        fields.forEach((label, value) -> out.printf("%-11s %s%n", label, value));
    }

    /** In local time, to the minute. */
    public static String formatDate(Instant date) {
        return DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).format(date.atZone(ZoneId.systemDefault()));
    }

    public void print(PrintStream out, String indent) {
        int[] widths = new int[rows.get(0).size()];
        Arrays.setAll(widths, column -> rows.stream().mapToInt(row -> row.get(column).length()).max().orElseThrow());
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder(indent);
            for (int column = 0; column < widths.length; column++) {
                line.append(row.get(column)).append(" ".repeat(widths[column] - row.get(column).length() + 2));
            }
            out.println(line.toString().stripTrailing());
        }
    }
}
