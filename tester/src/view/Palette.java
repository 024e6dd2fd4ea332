package view;

import java.awt.Color;
import java.util.stream.IntStream;

/**
 * The colors of every view. They differ in lightness or along the blue-orange axis, which all common types of color
 * blindness preserve; each {@link Marker} also has a distinct shape.
 */
final class Palette {
    static final Color BACKGROUND = new Color(0x090B10);
    static final Color PANEL = new Color(0x181C26);
    static final Color CONTROL = new Color(0x2A3040);
    static final Color TEXT = new Color(0xECEFF4);
    static final Color MUTED = new Color(0x9AA4B8);

    static final Color ROCK = new Color(0x11141C);
    static final Color CORRIDOR = new Color(0x68707E);
    static final Color RUBBLE = new Color(0x5A2E14);
    static final Color FLASH = new Color(0xFF8C3A);
    static final Color COIN = new Color(0xFFE14D);
    static final Color BURIED_COIN = new Color(0xB07A3A);
    static final Color DRILLED = Color.WHITE;
    static final Color EXIT = new Color(0x3DDC97);
    static final Color ROUTE = new Color(0xFFB3E6);
    static final Color ACCENT = new Color(0x56B4E9);
    static final Color NOTE = new Color(0xC9F0FF);
    static final Color PATH_START = new Color(0x2F5BFF);
    static final Color PATH_END = new Color(0x8CF5FF);
    /** The RGB values of the player's path, for equal intervals of the elapsed steps. */
    static final int[] PATH_SHADES = IntStream.rangeClosed(1, 64)
            .map(shade -> blend(PATH_START.getRGB(), PATH_END.getRGB(), 255 * shade / 64)).toArray();

    private static final Color SECOND_GAME = new Color(0xF2B233);

    private Palette() {}

    /** The color of game {@code index} of a pair. */
    static Color getGameColor(int index) {
        return index == 0 ? ACCENT : SECOND_GAME;
    }

    /** Alpha-blends two RGB values; {@code opacity} is from 0 to 255. */
    static int blend(int background, int foreground, int opacity) {
        int weight = opacity + (opacity >> 7);
        int redBlue = (foreground & 0xFF00FF) * weight + (background & 0xFF00FF) * (256 - weight);
        int green = (foreground & 0xFF00) * weight + (background & 0xFF00) * (256 - weight);
        return (redBlue >>> 8 & 0xFF00FF) | (green >>> 8 & 0xFF00);
    }

    /** {@code opacity} is from 0 to 1. */
    static Color withOpacity(Color color, double opacity) {
        return new Color(color.getRed(), color.getGreen(), color.getBlue(), (int) (255 * opacity));
    }
}
