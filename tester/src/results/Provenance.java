package results;

import game.RulesSignature;
import java.io.File;
import java.io.IOException;
import java.util.Optional;
import output.Shell;
import process.Command;

/**
 * Which bot played a game, and under which rules. All games of a results file have compatible provenances.
 *
 * @param bot the bot's command, quoted
 * @param fingerprint the value of its {@link BotFingerprint}
 * @param overrides the tester's options that change the game, such as {@code -W 100}
 * @param rules the {@link RulesSignature}; empty in the files of release 0.1.0
 * @param directory the bot's working directory. It serves to run the bot again, and is not part of its identity.
 */
public record Provenance(
        String bot, String fingerprint, boolean expected, String overrides, String rules, String directory) {
    public static final String EXPECTED = "expected";
    public static final String REAL = "real";

    /** The signature of the rules of release 0.1.0, which did not save it. */
    private static final String FIRST_RELEASE_RULES = "4c10fcae";

    public String signature() {
        return rules.isEmpty() ? FIRST_RELEASE_RULES : rules;
    }

    public String mode() {
        return expected ? EXPECTED : REAL;
    }

    /** How these games are known to differ from {@code other}'s, as a phrase that follows "was played". */
    public Optional<String> describeDifference(Provenance other) {
        // Release 0.1.0 digested another set of files.
        boolean comparable = rules.isEmpty() == other.rules.isEmpty();
        if (!signature().equals(other.signature())) {
            return Optional.of("under other rules or on other mazes (by another version of the tester)");
        } else if (!bot.equals(other.bot)) {
            return Optional.of("by another bot (" + bot + ")");
        } else if (comparable && !isCompatibleWith(other.fingerprint)) {
            return Optional.of("by another build of this bot (one of its files has changed)");
        } else if (expected != other.expected) {
            return Optional.of("for " + mode() + " scores, not " + other.mode() + " ones");
        } else if (!overrides.equals(other.overrides)) {
            return Optional.of("with other tester options (" + (overrides.isEmpty() ? "none" : overrides) + ")");
        }
        return Optional.empty();
    }

    /** A fingerprint that lacks the dependencies' digest, as older files have it, contradicts none that extends it. */
    public boolean isCompatibleWith(String otherFingerprint) {
        return fingerprint.startsWith(otherFingerprint) || otherFingerprint.startsWith(fingerprint);
    }

    /** The files that the command would play now. */
    public BotFiles findFiles() throws IOException {
        return new BotFiles(Command.parse(bot).arguments(), getWorkingDirectory().toPath());
    }

    /** The saved directory, or the current one if that does not exist on this machine. */
    public File getWorkingDirectory() {
        return new File(directory).isDirectory() ? new File(directory) : Shell.WORKING_DIRECTORY;
    }
}
