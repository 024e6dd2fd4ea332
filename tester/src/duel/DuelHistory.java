package duel;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import options.UsageException;
import output.AtomicFile;
import output.Shell;
import report.Table;
import results.Results;
import sampling.PairedRun;

/** The list of past duels that {@code runs} prints. */
public final class DuelHistory {
    /** In a duel's directory: the result of its last complete invocation, on one line. */
    private static final String SUMMARY_FILE = "summary.txt";

    private DuelHistory() {}

    /** Prints the duels in an archive directory, if there are any. */
    public static void print(Path archiveDirectory, PrintStream out) throws IOException {
        Path parent = archiveDirectory.resolve(Duel.SUBDIRECTORY);
        if (!Files.isDirectory(parent)) {
            return;
        }
        try (Stream<Path> entries = Files.list(parent)) {
            List<Path> directories = entries.filter(entry -> Files.exists(entry.resolve(PairedRun.CHALLENGER_FILE)))
                    .sorted(Comparator.comparingLong(entry -> -entry.toFile().lastModified())).toList();
            out.print(directories.isEmpty() ? "" : "\nDuels, the latest first:\n");
            for (Path directory : directories) {
                try {
                    printDuel(directory, out);
                } catch (IOException | UsageException e) {
                    System.err.println("tester: skipped a duel: " + e.getMessage());
                }
            }
        }
    }

    static void saveSummary(Duel duel) throws IOException {
        String verdict = duel.test == null ? "estimate"
                : duel.hypotheses.getVerdict(duel.test) + " (" + duel.hypotheses.describe() + ")";
        AtomicFile.write(duel.getDirectory().resolve(SUMMARY_FILE),
                verdict + ", " + duel.pairs.size() + " pairs, ratio " + DuelReport.formatRatio(duel.estimateRatio()));
    }

    private static void printDuel(Path directory, PrintStream out) throws IOException {
        Results base = Results.read(directory.resolve(PairedRun.BASE_FILE));
        Results challenger = Results.read(directory.resolve(PairedRun.CHALLENGER_FILE));
        if (base.games().isEmpty() || challenger.games().isEmpty()) {
            return;
        }
        Path summary = directory.resolve(SUMMARY_FILE);
        String overrides = base.provenance().overrides();
        out.println("  " + Table.formatDate(Files.getLastModifiedTime(directory).toInstant()) + "  "
                + (Files.exists(summary) ? Files.readString(summary).strip()
                        : "no verdict saved, " + challenger.games().size() + " pairs"));
        out.println("    base  " + base.provenance().bot());
        out.println("    new   " + challenger.provenance().bot());
        out.println("    in    " + Shell.formatRelativePath(directory) + (overrides.isEmpty() ? "" : ", with ")
                + overrides);
    }
}
