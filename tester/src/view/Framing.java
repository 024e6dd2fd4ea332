package view;

import java.awt.Rectangle;

/**
 * The part of the maze that the window or an image shows, and its scale.
 *
 * @param cellPixels the side of a cell, or 0 to fit the region
 * @param region the columns (x) and rows (y) to show, or null for the whole maze
 */
public record Framing(int cellPixels, Rectangle region) {
    static final Framing WHOLE_MAZE = new Framing(0, null);
}
