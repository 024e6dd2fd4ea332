package output;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Supplier;
import javax.imageio.ImageIO;

/** Writes PNG files, for game frames and comparison plots. */
public final class Png {
    private Png() {}

    public static boolean hasPngExtension(Path path) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(".png");
    }

    /** Renders an image and saves it. */
    public static void write(Supplier<BufferedImage> renderer, Path file) throws IOException {
        BufferedImage image = Fonts.render(renderer::get);
        // Encoded in memory, since ImageIO hides the cause when a stream fails.
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.setUseCache(false);
        ImageIO.write(image, "png", bytes);
        AtomicFile.write(file, bytes::writeTo);
    }
}
