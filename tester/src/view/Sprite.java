package view;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A {@link Marker} rendered once, to be blitted to a raster many times. */
final class Sprite {
    final int side;

    private final Raster target;
    /** For each non-transparent pixel: its index in the sprite, its offset in the target, and its ARGB value. */
    private final int[] pixelIndices;
    private final int[] offsets;
    private final int[] colors;

    Sprite(Marker marker, double size, Raster target) {
        this.target = target;
        side = (int) Math.ceil(size);
        Raster source = new Raster(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = TextStyle.enableAntialiasing(source.image.createGraphics());
        marker.paint(g, side / 2.0, side / 2.0, size);
        g.dispose();
        pixelIndices = IntStream.range(0, side * side).filter(index -> source.pixels[index] >>> 24 > 0).toArray();
        offsets = Arrays.stream(pixelIndices).map(index -> index / side * target.width + index % side).toArray();
        colors = Arrays.stream(pixelIndices).map(index -> source.pixels[index]).toArray();
    }

    void blit(int left, int top) {
        if (left <= -side || top <= -side || left >= target.width || top >= target.height) {
            return;
        }
        boolean unclipped = target.contains(left, top) && target.contains(left + side - 1, top + side - 1);
        int origin = top * target.width + left;
        for (int i = 0; i < pixelIndices.length; i++) {
            if (unclipped || target.contains(left + pixelIndices[i] % side, top + pixelIndices[i] / side)) {
                target.blend(origin + offsets[i], colors[i], colors[i] >>> 24);
            }
        }
    }
}
