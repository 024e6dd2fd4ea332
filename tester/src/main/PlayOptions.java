package main;

import batch.LocalExecutor;
import game.MazeFile;
import game.Parameter;
import game.ReplayFile;
import game.TestCase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import options.GameOptions;
import options.OptionParser;
import options.SaveOptions;
import options.Seeds;
import options.UsageException;
import output.ScoreFiles;
import output.Shell;
import process.Command;
import process.GameConfig;
import process.Invocation;
import process.Layout;

/** The command line of {@link PlayCommand}. Its flags and their short forms are TopCoder's. */
final class PlayOptions {
    private static final String SUBCOMMANDS = "batch|baseline|compare|report|runs|duel|tune";
    private static final String BATCH_OPTIONS = "--?(name|hosts|retry-failed|stop-on-failure|same-bot|archive)";

    final GameOptions game = new GameOptions();
    final SaveOptions saves = new SaveOptions();
    final ScoreFiles scoreFiles = new ScoreFiles();
    final DisplayOptions display = new DisplayOptions();
    /** The bots of {@code -exec} and {@code -versus}, as far as given. */
    List<Command> bots;
    /** The directory of {@code -loadSolOutput}, or null. */
    Path repliesDirectory;
    Seeds seeds;
    int threadCount = 1;
    boolean printRuntime;
    boolean summary = true;

    private final OptionParser parser = new OptionParser(Invocation.formatTester() + " -help");
    private Command bot;
    private Command opponent;
    private Path mazePath;
    private MazeFile mazeFile;
    private Layout layout = Layout.DEFAULT;
    private boolean real;
    private boolean initReply;
    private boolean debug;
    private boolean forwardStderr = true;

    /** Returns false if the arguments only asked for help, which has been printed. */
    boolean parse(String... arguments) throws IOException {
        declareOptions();
        if (!parser.parse(arguments)) {
            return false;
        }
        bots = Stream.of(bot, opponent).filter(Objects::nonNull).toList();
        if (Stream.of(bot != null, repliesDirectory != null, display.isManual(), display.hasReplay())
                .filter(given -> given).count() != 1) {
            throw parser.createError("give exactly one of -exec CMD, -loadSolOutput DIR, -manual and -replay FILE");
        }
        if (mazePath != null) {
            loadMaze();
        }
        seeds = seeds == null ? Seeds.range(1, 1) : seeds;
        if (opponent != null && (bot == null || hasMultipleSeeds())) {
            throw new UsageException("-versus needs -exec CMD and a single seed");
        } else if (opponent != null && saves.savesAnything() || display.hasPairOfReplays() && saves.savesReplays()) {
            throw new UsageException("the -save options would write two games of one seed to the same file");
        }
        if (hasMultipleSeeds() && threadCount > LocalExecutor.CORE_COUNT) {
            threadCount = LocalExecutor.CORE_COUNT;
            System.err.println("tester: using -threads " + threadCount + ", since bots that share a core can time out");
        }
        display.validate(hasMultipleSeeds());
        return true;
    }

    boolean hasMultipleSeeds() {
        return !display.hasReplay() && seeds.count() > 1;
    }

    /** Whether a game prints all of its lines, rather than TopCoder's single line. */
    boolean printsAllLines() {
        return debug || seeds.isRange() || !hasMultipleSeeds();
    }

    List<String> getPlayerNames() {
        return repliesDirectory != null
                ? List.of(Shell.join(List.of("-loadSolOutput", repliesDirectory.toString())))
                : bots.stream().map(command -> Shell.join(command.arguments())).toList();
    }

    GameConfig createConfig() {
        return new GameConfig(game, saves, layout, initReply, forwardStderr ? System.err : null);
    }

    TestCase createTestCase(long seed) {
        return mazeFile == null
                ? game.createTestCase(seed)
                : new TestCase(seed, game.applyOverrides(mazeFile.parameters(), seed), mazeFile.maze());
    }

    /** The settings that make scores comparable, for {@code -bests}. */
    String describeSettings() {
        return game.describeSettings() + (mazeFile == null ? "" : " -maze #" + hashMaze(mazeFile));
    }

    private static String hashMaze(MazeFile file) {
        Object[] rows = IntStream.range(0, file.parameters().height()).mapToObj(file.maze()::getRow).toArray();
        double[] values = Stream.of(Parameter.values()).mapToDouble(key -> key.getValue(file.parameters())).toArray();
        return Integer.toHexString(Arrays.deepHashCode(new Object[] {rows, values}));
    }

    private void declareOptions() {
        parser.onOperand(this::acceptOperand).onUnknownOption(name -> {
            if (name.matches(BATCH_OPTIONS)) {
                throw new UsageException(name + " is an option of " + Invocation.formatCommand("batch"));
            }
        });
        parser.addText("""
                Judges a CollapsingMaze bot.

                  TESTER -exec CMD [-seed SEEDS] [OPTIONS]
                  TESTER -replay FILE [FILE] [OPTIONS]
                  TESTER SUBCOMMANDS --help
                  TESTER --version
                """.replace("SUBCOMMANDS", SUBCOMMANDS).replace("TESTER", Invocation.formatTester()));
        parser.addText("Game");
        parser.addOption("-exec -ex CMD", "the bot's command, in quotes if it has arguments",
                value -> bot = Command.parse(value.text()));
        parser.addOption("-versus -vs CMD", "play a second bot on the same seed, and show both games side by side",
                value -> opponent = Command.parse(value.text()));
        parser.addOption("-loadSolOutput DIR", "judge the replies in DIR/SEED.out, without a bot",
                value -> repliesDirectory = value.parsePath());
        parser.addOption("-seed -sd SEEDS", Seeds.FORMS + " (default 1)", value -> seeds = Seeds.parse(value));
        parser.addOption("-maze FILE", "play a map, with the collapses of -seed; or a replay's maze and collapses",
                value -> mazePath = parser.getOverwriteGuard().addInput(value.parsePath()));
        parser.addOption("-threads -th --jobs -j N", "concurrent games, at most one per core (default 1)",
                value -> threadCount = value.parseInt(1, Integer.MAX_VALUE));
        game.declare(parser);
        parser.addFlag("--real", "play for the real score, in which a collapse can crush the player (default)", () -> {
            real = true;
            game.setExpected(false);
        });
        parser.addOption("-layout PARTS", "use another wire format, such as hwtm,pairs,before,crlf",
                value -> layout = Layout.parse(value.text()));
        parser.addFlag("-initReply", "wait for a reply to the setup message", () -> initReply = true);
        parser.addText("Output");
        parser.addFlag("-printRuntime -pr", "add the bot's time to the score line", () -> printRuntime = true);
        parser.addFlag("-noOutput -no", "do not forward the bot's stderr", () -> forwardStderr = false);
        parser.addFlag("-debug -db", "print all of each game's lines, also for a count, a list or repeats of seeds",
                () -> debug = true);
        parser.addFlag("-noSummary -ns", "omit the summary of several seeds", () -> summary = false);
        scoreFiles.declare(parser);
        saves.declare(parser);
        display.declare(parser);
        parser.addText("Exit status: 0 if the player escaped or was crushed, 1 if a bot failed, 2 after an error.");
    }

    /** A replay also determines the seed, and the scoring mode unless one is given: both affect the collapses. */
    private void loadMaze() throws IOException {
        if (display.hasReplay()) {
            throw new UsageException("-maze needs a player, such as -exec CMD, and cannot be combined with -replay");
        }
        for (Parameter parameter : List.of(Parameter.W, Parameter.H, Parameter.R, Parameter.Q)) {
            if (game.hasOverride(parameter)) {
                throw new UsageException("-" + parameter.letter + " cannot be combined with -maze, which sets it");
            }
        }
        mazeFile = MazeFile.read(mazePath);
        if (mazeFile.seed().isPresent()) {
            long seed = mazeFile.seed().getAsLong();
            if (seeds != null && seeds.stream().anyMatch(given -> given != seed)) {
                System.err.println("tester: ignoring -seed, since the replay " + mazePath + " has seed " + seed);
                seeds = null;
            }
            seeds = seeds == null ? Seeds.range(seed, seed) : seeds;
            game.setExpected(game.expected() || !real && ReplayFile.read(mazePath).isExpected());
        }
    }

    /** Only {@code -replay} takes a second operand. Any other is rejected with its most likely cause. */
    private void acceptOperand(String operand) {
        if (display.acceptOperand(operand)) {
            return;
        }
        String hint = "the subcommands are " + SUBCOMMANDS + ", and come first";
        if (parser.followsCommand() && !operand.matches("\\d+")) {
            hint = OptionParser.QUOTING_HINT;
        } else if (operand.matches(",?\\d+")) {
            hint = "seeds are given as -seed 3, -seed 1,100 or, in quotes, -seed '{2,5,9}'";
        } else if (operand.endsWith(".replay")) {
            hint = "show a replay with -replay FILE, or play its maze with -maze FILE";
        } else if (bot == null && Command.find(operand).isPresent()) {
            hint = "a bot is given as -exec CMD";
        } else if (bot != null) {
            throw parser.createError("unexpected argument '" + operand + "'");
        }
        throw new UsageException("unexpected argument '" + operand + "'; " + hint);
    }
}
