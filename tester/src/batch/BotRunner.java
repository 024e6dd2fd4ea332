package batch;

import game.GameResult;
import game.RulesSignature;
import game.TestCase;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import options.GameOptions;
import options.SaveOptions;
import output.Shell;
import process.Command;
import process.GameConfig;
import process.GameRunner;
import report.ReproCommands;
import results.BotFiles;
import results.BotFingerprint;
import results.Provenance;

/**
 * One build of one bot under one set of game options. Any number of threads may play it concurrently.
 *
 * @param addedArguments follow the command of {@code files}
 */
public record BotRunner(BotFiles files, BotFingerprint fingerprint, List<String> addedArguments, GameOptions options,
        SaveOptions saves, MoveCheck moveCheck) {
    private static final String RULES = RulesSignature.compute();

    BotRunner(BotFiles files, GameOptions options, SaveOptions saves) throws IOException {
        this(files, new BotFingerprint(files), List.of(), options, saves, new MoveCheck(Shell.join(files.arguments())));
    }

    /** The same build, with {@code arguments} as its {@link #addedArguments}. */
    public BotRunner withArguments(List<String> arguments) {
        return new BotRunner(files, fingerprint, arguments, options, saves, moveCheck);
    }

    public Command command() {
        return new Command(
                Stream.concat(files.arguments().stream(), addedArguments.stream()).toList(), files.directory());
    }

    /** Whether both are known to run the same code with the same arguments. Copies of one build have one path. */
    public boolean isSameBuild(BotRunner other) {
        return provenance().equals(other.provenance());
    }

    public Provenance provenance() {
        List<String> overrides =
                options.toArguments().stream().filter(argument -> !argument.equals("-expected")).toList();
        return new Provenance(Shell.join(command().arguments()), fingerprint.value(), options.expected(),
                String.join(" ", overrides), RULES, files.directory().toString());
    }

    /** The shell command that plays a seed again in the window. */
    public String formatReproCommand(long seed) {
        return ReproCommands.formatGame(provenance(), seed);
    }

    /** Throws if the bot was rebuilt during the game, since the result could be either build's. */
    GameResult play(TestCase testCase) throws IOException {
        GameResult result = GameRunner.play(command(), testCase, new GameConfig(options, saves));
        fingerprint.requireUnchanged();
        return result;
    }

    /** Plays a seed for a check, so it saves no files. */
    GameResult replay(long seed) throws IOException {
        return new BotRunner(files, fingerprint, addedArguments, options, new SaveOptions(), moveCheck)
                .play(options.createTestCase(seed));
    }
}
