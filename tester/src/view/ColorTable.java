package view;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Color quantization for a GIF: 255 colors chosen from sample frames, and one transparent index. */
final class ColorTable {
    static final byte TRANSPARENT = 0;

    private static final int SIZE = 256;
    private static final int RGB = 0xFFFFFF;

    final IndexColorModel model;

    /** A cache of the index for each RGB value; {@link #TRANSPARENT} means not computed. */
    private final byte[] indices = new byte[RGB + 1];

    /** Weighted farthest-point sampling: each new color has the largest frequency times squared error so far. */
    ColorTable(List<BufferedImage> samples) {
        Map<Integer, Integer> counts = new TreeMap<>();
        for (BufferedImage sample : samples) {
            for (int pixel : Raster.getPixels(sample)) {
                counts.merge(pixel & RGB, 1, Integer::sum);
            }
        }
        int[] candidates = counts.keySet().stream().mapToInt(Integer::intValue).toArray();
        int[] weights = counts.values().stream().mapToInt(Integer::intValue).toArray();
        long[] errors = new long[candidates.length];
        Arrays.fill(errors, Long.MAX_VALUE);
        int[] colors = new int[SIZE];
        int worstCandidate = 0;
        for (int index = 1; index < SIZE; index++) {
            colors[index] = candidates[worstCandidate];
            worstCandidate = 0;
            for (int i = 0; i < candidates.length; i++) {
                long error = (long) weights[i] * computeSquaredDistance(candidates[i], colors[index]);
                errors[i] = Math.min(errors[i], error);
                worstCandidate = errors[i] > errors[worstCandidate] ? i : worstCandidate;
            }
        }
        model = new IndexColorModel(Byte.SIZE, SIZE, colors, 0, false, TRANSPARENT, DataBuffer.TYPE_BYTE);
    }

    byte findNearestIndex(int pixel) {
        int rgb = pixel & RGB;
        if (indices[rgb] == TRANSPARENT) {
            indices[rgb] = ((byte[]) model.getDataElements(pixel | ~RGB, null))[0];
        }
        return indices[rgb];
    }

    private static int computeSquaredDistance(int a, int b) {
        int red = (a >> 16) - (b >> 16);
        int green = (a >> 8 & 0xFF) - (b >> 8 & 0xFF);
        int blue = (a & 0xFF) - (b & 0xFF);
        return red * red + green * green + blue * blue;
    }
}
