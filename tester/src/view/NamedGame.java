package view;

import game.GameRecord;

/** A game to show, with the name for its titles. */
public record NamedGame(String name, GameRecord record) {
    /** The label of game {@code index} of a pair. */
    public static String getLetter(int index) {
        return index == 0 ? "A" : "B";
    }
}
