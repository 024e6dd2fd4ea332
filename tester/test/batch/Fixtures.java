package batch;

import game.GameResult;
import game.Parameters;
import game.RulesSignature;
import game.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongToDoubleFunction;
import java.util.stream.LongStream;
import output.Shell;
import results.Provenance;
import results.ResultRecord;
import testing.Sandbox;

/** Synthetic games, and a trivial bot. */
public final class Fixtures {
    public static final Provenance PROVENANCE =
            new Provenance("./bot", "0123456789abcdef", true, "", RulesSignature.compute(), ".");

    private static final List<String> TINY_MAZE =
            List.of("-W", "12", "-H", "6", "-T", "1", "-D", "0", "-p", "0.01", "-q", "1");

    private Fixtures() {}

    /** Runs {@code prelude}, then goes east to a column and back. {@code --set column=N} chooses it. */
    public static Path bot(String prelude) throws IOException {
        return Sandbox.createScript(prelude + """

                turn=${2:-column=3}
                read -r rows
                for _ in $(seq 0 "$rows"); do read -r _; done
                move=1
                while read -r _ && read -r _ && read -r _ column; do
                    [ "$column" -lt "${turn#column=}" ] || move=3
                    echo $move
                done""");
    }

    /** The arguments of a tester command in which a bot plays tiny mazes. */
    public static String[] arguments(String command, Path bot, String... extraArguments) {
        List<String> arguments = new ArrayList<>(List.of(command, "--exec", Shell.quote(bot.toString())));
        arguments.addAll(TINY_MAZE);
        arguments.addAll(List.of(extraArguments));
        return arguments.toArray(String[]::new);
    }

    public static Sandbox.ProcessResult runTesterIn(Path directory, String... arguments) throws Exception {
        ProcessBuilder tester = new ProcessBuilder(Sandbox.JAVA, "-jar", Path.of(Sandbox.JAR).toAbsolutePath() + "");
        tester.command().addAll(List.of(arguments));
        return Sandbox.run(tester.directory(directory.toFile()));
    }

    public static GameResult game(long seed, double score) {
        return new GameResult(
                seed, Parameters.sampleOfficial(seed), true, Status.ESCAPED, "", score, 10, 20, 300, 1234, 0.75);
    }

    public static String line(long seed) {
        return new ResultRecord(PROVENANCE, game(seed, 0.1)).toJson() + "\n";
    }

    public static Path file(String name, long first, long last, LongToDoubleFunction score) throws IOException {
        return Files.write(Sandbox.createDirectory().resolve(name), LongStream.rangeClosed(first, last)
                .mapToObj(seed -> new ResultRecord(PROVENANCE, game(seed, score.applyAsDouble(seed))).toJson())
                .toList());
    }
}
