package view;

import game.GameRecord;
import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import testing.Assert;
import testing.Games;
import testing.Sandbox;
import testing.Test;

final class AnimationTest {
    private static ImageReader createReader(byte[] gif) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(gif)));
        return reader;
    }

    @Test
    static void compositedFramesMatchRenderedImages() throws IOException {
        Sandbox.assumeProgram("fc-list");
        GameRecord record = Fixtures.createLongGame();
        OffscreenRenderer renderer = new OffscreenRenderer(new Timeline(Fixtures.toNamedGames(record)),
                Framing.WHOLE_MAZE, new Dimension(300, 200), 0);
        List<BufferedImage> frames = List.of(0, record.getStepCount() / 2, record.getStepCount()).stream()
                .map(step -> renderer.render(new FrameState(step, 1, true))).toList();
        GifEncoder gif = new GifEncoder(new ColorTable(frames));
        for (BufferedImage frame : frames) {
            gif.addFrame(frame, 10);
        }
        ImageReader reader = createReader(gif.finish());
        BufferedImage composite = renderer.render(new FrameState(1, 1, true));
        for (int index = 0; index < frames.size(); index++) {
            composite.createGraphics().drawImage(reader.read(index), 0, 0, null);
            int[] decoded = Raster.getPixels(composite);
            int[] rendered = Raster.getPixels(frames.get(index));
            for (int i = 0; i < rendered.length; i++) {
                Assert.assertNear(rendered[i] >> 8 & 0xFF, decoded[i] >> 8 & 0xFF, 64);
            }
        }
    }

    @Test
    static void frameCountIsReducedToMeetSizeLimit() throws IOException {
        Sandbox.assumeProgram("fc-list");
        Timeline timeline =
                new Timeline(Fixtures.toNamedGames(Games.playRandomWalk(3, Games.HIGH_COLLAPSE_RATE, true)));
        byte[] gif = Animation.encode(timeline, Framing.WHOLE_MAZE, 150_000);
        int frames = createReader(gif).getNumImages(true);
        Assert.assertTrue(gif.length <= 150_000 && frames > 2 && frames < 100,
                gif.length + " bytes, " + frames + " frames");
    }
}
