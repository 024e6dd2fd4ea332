package main;

import game.GameRecord;
import game.Parameter;
import game.ReplayFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import options.UsageException;
import view.NamedGame;

/** Reads the files of {@code -replay}: one game, or two that can be shown side by side. */
final class ReplayLoader {
    private ReplayLoader() {}

    static List<NamedGame> read(List<Path> files) throws IOException {
        if (files.size() > 2) {
            throw new UsageException("-replay takes one file, or two to show side by side, but got " + files.size()
                    + ": the third is '" + files.get(2) + "'");
        }
        List<NamedGame> games = new ArrayList<>();
        for (Path file : files) {
            GameRecord record = ReplayFile.read(file);
            String botName = record.getBotName();
            games.add(new NamedGame(file + (botName.isEmpty() ? "" : " (" + botName + ")"), record));
        }
        String difference = games.size() == 2 ? findDifference(games.get(0).record(), games.get(1).record()) : null;
        if (difference != null) {
            throw new UsageException(
                    "cannot show " + files.get(0) + " and " + files.get(1) + " side by side: " + difference);
        }
        return games;
    }

    /** Describes how the test cases of two games differ; null if they are equal. */
    private static String findDifference(GameRecord a, GameRecord b) {
        if (a.getSeed() != b.getSeed()) {
            return "they have different seeds, " + a.getSeed() + " and " + b.getSeed();
        }
        for (Parameter parameter : Parameter.values()) {
            String valueA = parameter.format(parameter.getValue(a.getParameters()));
            String valueB = parameter.format(parameter.getValue(b.getParameters()));
            if (!valueA.equals(valueB)) {
                return "their mazes differ in " + parameter.letter + ", " + valueA + " and " + valueB;
            }
        }
        return IntStream.range(0, a.getParameters().height())
                .filter(row -> !Arrays.equals(a.getMaze().getRow(row), b.getMaze().getRow(row)))
                .mapToObj(row -> "their mazes differ in row " + row).findFirst().orElse(null);
    }
}
