package output;

import game.GameResult;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import options.OptionParser;
import options.UsageException;

/**
 * TopCoder's two files of {@code SEED=SCORE} lines: the scores of this run, and each seed's best score so far.
 *
 * <p>That format has no header, so the settings under which the bests were scored are in a sidecar file. It is also
 * the lock file for concurrent testers.
 */
public final class ScoreFiles {
    private static final int RELATIVE_DECIMALS = 5;
    /** Enough for a million seeds. */
    private static final int MAX_MEGABYTES = 64;

    private Path scoresFile;
    private Path bestsFile;
    private String settings = "";
    private Map<Long, Double> bests = new TreeMap<>();

    public void declare(OptionParser parser) {
        parser.addOption("-saveScores -ss FILE", "write a SEED=SCORE line for each game",
                value -> scoresFile = parser.getOverwriteGuard().addOutput(value, FileKind.SCORES));
        parser.addOption("-bests -bs FILE", "keep each seed's best score in FILE, and report scores relative to it",
                value -> bestsFile = parser.getOverwriteGuard().addOutput(value, FileKind.SCORES));
    }

    /** Validates the files before the first game. {@code gameSettings} are the scoring mode and the overrides. */
    public void prepare(String gameSettings) throws IOException {
        settings = gameSettings;
        if (scoresFile != null) {
            AtomicFile.requireWritable(scoresFile);
            if (Files.isRegularFile(scoresFile) && Files.exists(getSettingsPath(scoresFile))) {
                throw new UsageException("-saveScores would overwrite '" + scoresFile + "', which is a -bests file");
            }
        }
        if (bestsFile != null) {
            if (Files.exists(bestsFile) && !Files.isRegularFile(bestsFile)) {
                throw new UsageException("-bests '" + bestsFile + "' is not a regular file");
            }
            AtomicFile.requireWritable(bestsFile);
            mergeBests(List.of());
        }
    }

    /** The suffix of a game's line; empty without {@code -bests}. */
    public String formatRelativeScore(GameResult game) {
        return bestsFile == null
                ? ""
                : ", Relative = " + Decimals.formatFixed(getRelativeScore(game), RELATIVE_DECIMALS);
    }

    /** Saves the files unless there is no game. Returns the line that compares the games with the bests, if any. */
    public String save(Collection<GameResult> games) throws IOException {
        if (scoresFile != null && !games.isEmpty()) {
            AtomicFile.write(scoresFile, games.stream().sorted(Comparator.comparingLong(GameResult::seed))
                    .map(game -> formatLine(game.seed(), game.score())).collect(Collectors.joining()));
        }
        if (bestsFile == null || games.isEmpty()) {
            return "";
        }
        long improvedCount = mergeBests(games);
        double mean = games.stream().mapToDouble(this::getRelativeScore).average().orElseThrow();
        return "Relative score = " + Decimals.formatFixed(mean, RELATIVE_DECIMALS) + " of the bests in " + bestsFile
                + "; new bests: " + improvedCount + "\n";
    }

    /** A seed whose best score is 0, such as seed 1, is a tie unless the bot failed. */
    private double getRelativeScore(GameResult game) {
        double best = Math.max(game.score(), bests.getOrDefault(game.seed(), 0.0));
        return best > 0 ? game.score() / best : game.status().isFailure() ? 0 : 1;
    }

    /** Rereads the bests under the lock and merges {@code games} into them. Returns the number of new bests. */
    private long mergeBests(Collection<GameResult> games) throws IOException {
        try (FileChannel sidecar = FileChannel.open(getSettingsPath(bestsFile),
                StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            sidecar.lock();
            Map<Long, Double> previous = readBests();
            String savedSettings = TextFile.decode(Channels.newInputStream(sidecar).readAllBytes()).strip();
            if (!previous.isEmpty() && !savedSettings.isEmpty() && !savedSettings.equals(settings)) {
                throw new UsageException("-bests '" + bestsFile + "' holds scores for '" + savedSettings
                        + "', but these games use '" + settings + "'; use the same options or another file");
            }
            bests = new TreeMap<>(previous);
            games.forEach(game -> bests.merge(game.seed(), game.score(), Math::max));
            if (!games.isEmpty()) {
                sidecar.truncate(0).write(ByteBuffer.wrap((settings + "\n").getBytes(StandardCharsets.UTF_8)));
                AtomicFile.write(bestsFile, bests.entrySet().stream()
                        .map(best -> formatLine(best.getKey(), best.getValue())).collect(Collectors.joining()));
            }
            return bests.keySet().stream().filter(seed -> bests.get(seed) > previous.getOrDefault(seed, 0.0)).count();
        }
    }

    private static Path getSettingsPath(Path file) throws IOException {
        return Path.of(AtomicFile.resolveTarget(file) + ".settings");
    }

    private Map<Long, Double> readBests() throws IOException {
        Map<Long, Double> scores = new TreeMap<>();
        String text = Files.exists(bestsFile) ? TextFile.read(bestsFile, MAX_MEGABYTES) : "";
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).isBlank() && !parseLine(lines.get(i), scores)) {
                throw new UsageException(bestsFile + ", line " + (i + 1) + ": expected SEED=SCORE, as in 2=0.0931");
            }
        }
        return scores;
    }

    /** Adds the line to {@code scores}, and returns whether it is valid. */
    private static boolean parseLine(String line, Map<Long, Double> scores) {
        String[] fields = line.split("=", -1);
        try {
            double score = fields.length == 2 ? new BigDecimal(fields[1].strip()).doubleValue() : Double.NaN;
            scores.merge(Long.parseLong(fields[0].strip()), score, Math::max);
            return Double.isFinite(score);
        } catch (NumberFormatException e) {
            return false;
        }
    }

    /** With full precision, so that a repeated game is not a new best. */
    private static String formatLine(long seed, double score) {
        return seed + "=" + BigDecimal.valueOf(score).toPlainString() + "\n";
    }
}
