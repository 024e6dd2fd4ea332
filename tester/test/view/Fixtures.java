package view;

import game.GameRecord;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import testing.Games;

/** Games, viewers and helpers shared by the tests of this package. */
final class Fixtures {
    static final int WIDTH = 1100;
    static final int HEIGHT = 600;

    private Fixtures() {}

    /** The longest of several random walks, so that it has coins, holes and collapses. */
    static GameRecord createLongGame() {
        return IntStream.rangeClosed(1, 20)
                .mapToObj(seed -> Games.playRandomWalk(seed, Games.HIGH_COLLAPSE_RATE, false))
                .max(Comparator.comparingInt(GameRecord::getStepCount)).orElseThrow();
    }

    static List<NamedGame> toNamedGames(GameRecord... records) {
        return Arrays.stream(records).map(record -> new NamedGame("", record)).toList();
    }

    /** Settings for 10 steps per second. */
    static Window.Settings createSettings(boolean paused, int step, Framing framing) {
        return new Window.Settings(paused, 100, step, framing, 0, null);
    }

    static Viewer createViewer(boolean paused, GameRecord... records) {
        return new Viewer(toNamedGames(records), createSettings(paused, 0, Framing.WHOLE_MAZE), WIDTH, HEIGHT);
    }

    /** An upper-case letter is typed with Shift. */
    static void typeKey(Viewer viewer, char character) {
        viewer.perform(ViewerAction.forKey(KeyEvent.getExtendedKeyCodeForChar(character), character),
                Character.isUpperCase(character));
    }

    /** The pixels of the leftmost {@code width} columns. */
    static int[] getPixels(BufferedImage image, int width) {
        return image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
    }
}
