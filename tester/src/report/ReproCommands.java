package report;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import output.Shell;
import process.Invocation;
import results.BotFiles;
import results.BotFingerprint;
import results.Provenance;

/** Shell commands that reproduce saved games in the window. */
public final class ReproCommands {
    private ReproCommands() {}

    public static String formatGame(Provenance provenance, long seed) {
        return formatCommand(provenance, seed, "");
    }

    /** Two bots' games side by side. Bots with different working directories or overrides go through replays. */
    public static String formatSideBySide(Provenance left, Provenance right, long seed) {
        if (left.getWorkingDirectory().equals(right.getWorkingDirectory())
                && left.overrides().equals(right.overrides())) {
            return formatCommand(left, seed, " -versus " + Shell.quote(right.bot()));
        }
        return "d=$(mktemp -d); " + formatCommand(left, seed, " -novis -no -saveReplay \"$d/a\"") + "; "
                + formatCommand(right, seed, " -novis -no -saveReplay \"$d/b\"") + "; " + formatTester(true)
                + " -replay \"$d/a/" + seed + ".replay\" \"$d/b/" + seed + ".replay\"";
    }

    /** A warning for each bot whose files do not show that its command still plays the build that was scored. */
    public static List<String> findWarnings(Provenance... provenances) throws IOException {
        List<String> warnings = new ArrayList<>();
        for (Provenance provenance : provenances) {
            BotFiles files = provenance.findFiles();
            String fingerprint = BotFingerprint.compute(files);
            String subject = "The bot (" + provenance.bot() + ") ";
            if (!provenance.isCompatibleWith(fingerprint)) {
                warnings.add(subject + "has changed or moved since its batch, so these commands play another build.");
            } else if (!fingerprint.equals(provenance.fingerprint()) || !files.isComplete()) {
                warnings.add(subject + "is not fully fingerprinted, so these commands may play another build.");
            }
        }
        return warnings.stream().distinct().toList();
    }

    private static String formatCommand(Provenance provenance, long seed, String suffix) {
        List<String> arguments = new ArrayList<>(List.of("-exec", provenance.bot(), "-seed", Long.toString(seed)));
        if (!provenance.overrides().isEmpty()) {
            arguments.addAll(List.of(provenance.overrides().split(" ")));
        }
        if (provenance.expected()) {
            arguments.add("-expected");
        }
        boolean inWorkingDirectory = provenance.getWorkingDirectory().equals(Shell.WORKING_DIRECTORY);
        String command = formatTester(inWorkingDirectory) + " " + Shell.join(arguments) + suffix;
        return inWorkingDirectory ? command : "(cd " + Shell.quote(provenance.directory()) + " && " + command + ")";
    }

    /** After a {@code cd}, a relative path to the tester is wrong. */
    private static String formatTester(boolean inWorkingDirectory) {
        String tester = Invocation.formatTester();
        return inWorkingDirectory || tester.matches("[\\w-]+")
                ? tester
                : "java -jar " + Shell.quote(Shell.getJarPath().toString());
    }
}
