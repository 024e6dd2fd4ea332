package view;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;

/** An image whose pixels are written directly. A frame has too many small shapes for a Java 2D call each. */
final class Raster {
    final BufferedImage image;
    final int[] pixels;
    final int width;
    final int height;

    /** {@code type} is one of BufferedImage's int types. */
    Raster(int width, int height, int type) {
        this.width = width;
        this.height = height;
        image = new BufferedImage(width, height, type);
        pixels = getPixels(image);
    }

    /** The backing array of an image of one of the int types. */
    static int[] getPixels(BufferedImage image) {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    /** Alpha-blends {@code rgb} into a pixel; {@code opacity} is from 0 to 255. */
    void blend(int index, int rgb, int opacity) {
        pixels[index] = Palette.blend(pixels[index], rgb, opacity);
    }

    void setPixel(int x, int y, int rgb) {
        if (contains(x, y)) {
            pixels[y * width + x] = rgb;
        }
    }

    /** {@code right} and {@code bottom} are exclusive. */
    void fillRect(int left, int top, int right, int bottom, int rgb) {
        int fromX = Math.max(0, left);
        int toX = Math.min(width, right);
        for (int y = Math.max(0, top), toY = Math.min(height, bottom); y < toY && fromX < toX; y++) {
            for (int x = fromX; x < toX; x++) {
                pixels[y * width + x] = rgb;
            }
        }
    }

    /** Wu's antialiasing algorithm, with {@code thickness} measured along the minor axis. */
    void drawLine(double x1, double y1, double x2, double y2, int thickness, int rgb) {
        boolean steep = Math.abs(y2 - y1) > Math.abs(x2 - x1);
        double from = steep ? y1 : x1;
        double to = steep ? y2 : x2;
        double slope = from == to ? 0 : (steep ? x2 - x1 : y2 - y1) / (to - from);
        int end = (int) Math.min(steep ? height : width, Math.round(Math.max(from, to)));
        for (int major = (int) Math.max(0, Math.round(Math.min(from, to))); major < end; major++) {
            // Fixed point with 8 fractional bits. The coverages of the two border pixels sum to 1.
            int edge = (int) (256 * ((steep ? x1 : y1) + slope * (major + 0.5 - from) - thickness / 2.0));
            for (int layer = 0; layer <= thickness; layer++) {
                int x = steep ? (edge >> 8) + layer : major;
                int y = steep ? major : (edge >> 8) + layer;
                if (contains(x, y)) {
                    blend(y * width + x, rgb, layer == 0 ? ~edge & 255 : layer == thickness ? edge & 255 : 255);
                }
            }
        }
    }
}
