package report;

import game.GameRecord;
import game.GameResult;
import game.ReplayFile;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import options.OptionParser;
import results.Results;
import view.GamePage;
import view.NamedGame;
import view.OffscreenRenderer;

/** The {@code --replays} option: game pages for the worst seeds of a {@link RunPage}, in a directory beside it. */
final class LinkedGames {
    private final List<Path> directories = new ArrayList<>();
    private final Set<Long> missingSeeds = new TreeSet<>();
    private Map<Long, String> linksBySeed = new HashMap<>();
    /** Distinguishes the pages of one seed for several challengers. */
    private int tableIndex;

    void declare(OptionParser parser) {
        parser.addOption("--replays DIR", "link the page's worst seeds to their games, from DIR/SEED.replay", value -> {
            directories.add(value.parsePath());
            if (!Files.isDirectory(value.parsePath())) {
                throw value.createError("a directory of replays");
            }
        });
    }

    boolean isRequested() {
        return !directories.isEmpty();
    }

    /** Writes the page of one game or a pair. Returns its relative URL, or null if a replay is missing. */
    String writePage(List<GameResult> games, List<Results> runs, Path runPage) throws IOException {
        long seed = games.get(0).seed();
        if (!isRequested() || linksBySeed.containsKey(seed)) {
            return linksBySeed.get(seed);
        }
        List<NamedGame> replays = new ArrayList<>();
        for (int index = 0; index < games.size(); index++) {
            GameRecord record = findReplay(games.get(index));
            if (record == null) {
                missingSeeds.add(seed);
            } else {
                replays.add(new NamedGame(runs.get(index).name(), record));
            }
        }
        if (replays.size() == games.size()) {
            String directory = runPage.getFileName().toString().replaceFirst("\\.\\w+$", "-games");
            String name = seed + (tableIndex > 0 ? "-" + (tableIndex + 1) : "") + ".html";
            GamePage.write(replays, OffscreenRenderer.LAST_STEP, runPage.resolveSibling(directory).resolve(name));
            linksBySeed.put(seed,
                    URLEncoder.encode(directory, StandardCharsets.UTF_8).replace("+", "%20") + "/" + name);
        }
        return linksBySeed.get(seed);
    }

    /** Returns the links that were written since the previous call. */
    Map<Long, String> takeLinks() {
        Map<Long, String> links = linksBySeed;
        linksBySeed = new HashMap<>();
        tableIndex++;
        return links;
    }

    void warnIfIncomplete() {
        if (!missingSeeds.isEmpty()) {
            System.err.println("tester: --replays has no replay with the same result for seeds " + missingSeeds);
        }
    }

    /** A replay of the same seed may be another bot's game, so its result must match. Returns null if none does. */
    private GameRecord findReplay(GameResult game) throws IOException {
        for (Path directory : directories) {
            Path file = directory.resolve(game.seed() + ".replay");
            GameRecord record = Files.exists(file) ? ReplayFile.read(file) : null;
            if (record != null && getIdentity(record.getResult()).equals(getIdentity(game))) {
                return record;
            }
        }
        return null;
    }

    private static List<Object> getIdentity(GameResult game) {
        return List.of(game.parameters(), game.status(), game.score(), game.steps(), game.diagnostics().movesDigest());
    }
}
