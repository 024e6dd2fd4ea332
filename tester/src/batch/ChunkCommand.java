package batch;

import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import options.GameOptions;
import options.OptionParser;
import options.SaveOptions;
import output.Shell;
import results.BotFiles;
import results.ResultRecord;

/**
 * The job that GNU parallel runs on a host. An operand is {@code SEED:ARGUMENTS:...}, with the additional arguments of
 * each {@code --bot}. For each operand, it prints the host, the elapsed seconds and the result lines, joined by tabs.
 */
public final class ChunkCommand {
    public static final String NAME = "chunk";

    private ChunkCommand() {}

    /** Returns the exit status. */
    public static int run(String[] args) throws IOException {
        GameOptions options = new GameOptions();
        List<String> encodedBots = new ArrayList<>();
        List<String> encodedJobs = new ArrayList<>();
        OptionParser parser = new OptionParser("batch --help").onOperand(encodedJobs::add);
        options.declare(parser);
        parser.addOption("--bot LIST", null, value -> encodedBots.add(value.text())).parse(args);
        List<BotRunner> bots = new ArrayList<>();
        for (String encodedBot : encodedBots) {
            bots.add(new BotRunner(decodeBot(encodedBot), options, new SaveOptions()));
        }
        for (String encodedJob : encodedJobs) {
            String[] fields = encodedJob.split(":", -1);
            List<BotRunner> variants = new ArrayList<>();
            bots.forEach(bot -> variants.add(bot.withArguments(decodeList(fields[variants.size() + 1]).toList())));
            long startNanos = System.nanoTime();
            String results = new Job(Long.parseLong(fields[0]), variants).play().stream()
                    .map(game -> new ResultRecord(bots.get(0).provenance(), game).toJson())
                    .collect(Collectors.joining("\t"));
            double seconds = (System.nanoTime() - startNanos) / 1e9;
            System.out.println(System.getenv("PARALLEL_SSHHOST") + "\t" + seconds + "\t" + results);
        }
        return 0;
    }

    static String encodeJob(Job job) {
        return job.seed() + job.bots().stream().map(bot -> ":" + encodeList(bot.addedArguments()))
                .collect(Collectors.joining());
    }

    static String encodeBot(BotFiles bot) {
        return encodeList(List.of(bot.directory().toString())) + encodeList(bot.arguments());
    }

    /** Replaces the sender's path of the bundle by this host's, which is also the fallback working directory. */
    private static BotFiles decodeBot(String encoded) throws IOException {
        Path bundle = Shell.getJarPath().getParent();
        List<String> fields = decodeList(encoded).map(field -> field.replaceAll(
                "[^:]*" + bundle.getFileName(), Matcher.quoteReplacement(bundle.toString()))).toList();
        Path directory = Path.of(fields.get(0));
        return new BotFiles(fields.subList(1, fields.size()), Files.isDirectory(directory) ? directory : bundle);
    }

    /** Percent-encoding, with a comma before each element: no character is special to parallel or to a shell. */
    private static String encodeList(List<String> elements) {
        return elements.stream().map(element -> "," + URLEncoder.encode(element, StandardCharsets.UTF_8))
                .collect(Collectors.joining()).replace("*", "%2A");
    }

    private static Stream<String> decodeList(String encoded) {
        return Stream.of(encoded.split(",", -1)).skip(1).map(field -> URLDecoder.decode(field, StandardCharsets.UTF_8));
    }
}
