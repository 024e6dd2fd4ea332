package view;

import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import output.AtomicFile;
import output.Fonts;

/** Renders finished games from start to end as a GIF of a few seconds. */
public final class Animation {
    /** Within the attachment limits of mail, chat and code hosting services. */
    private static final int MAX_BYTES = 3_000_000;
    /** Each maze is scaled to fit these bounds. */
    private static final Dimension MAZE_BOUNDS = new Dimension(800, 640);
    private static final int MAX_INTERVALS = 100;
    private static final int DURATION_CENTISECONDS = 1000;
    private static final int LAST_FRAME_CENTISECONDS = 250;
    /** Keeps a game of a few steps from being stretched to the full duration. */
    private static final int MAX_FRAME_CENTISECONDS = 40;
    private static final int FLASH_FRAMES = 3;

    private Animation() {}

    public static void write(List<NamedGame> games, Framing framing, Path file) throws IOException {
        byte[] bytes = Fonts.render(() -> encode(new Timeline(games), framing, MAX_BYTES));
        AtomicFile.write(file, out -> out.write(bytes));
    }

    /** Reduces the number of frames, down to two, until the GIF has at most {@code maxBytes}. */
    static byte[] encode(Timeline timeline, Framing framing, int maxBytes) throws IOException {
        OffscreenRenderer renderer = new OffscreenRenderer(timeline, framing, MAZE_BOUNDS, 0);
        int intervals = Math.min(MAX_INTERVALS, timeline.getStepCount());
        while (true) {
            byte[] bytes = encodeFrames(renderer, timeline.getStepCount(), intervals);
            if (bytes.length <= maxBytes || intervals <= 1) {
                return bytes;
            }
            // Frames further apart differ more, so the size is sublinear in the frame count.
            intervals = Math.max(1, (int) (intervals * Math.pow(0.95 * maxBytes / bytes.length, 2)));
        }
    }

    private static byte[] encodeFrames(OffscreenRenderer renderer, int stepCount, int intervals) throws IOException {
        int divisor = Math.max(1, intervals);
        int flashSteps = Math.max(1, FLASH_FRAMES * (stepCount / divisor));
        IntFunction<BufferedImage> frames = index -> renderer.render(
                new FrameState((int) ((long) stepCount * index / divisor), index == intervals ? 1 : flashSteps, true));
        GifEncoder gif = new GifEncoder(new ColorTable(List.of(frames.apply(intervals / 3), frames.apply(intervals))));
        for (int index = 0; index < intervals; index++) {
            gif.addFrame(frames.apply(index), Math.min(MAX_FRAME_CENTISECONDS, DURATION_CENTISECONDS / divisor));
        }
        gif.addFrame(frames.apply(intervals), LAST_FRAME_CENTISECONDS);
        return gif.finish();
    }
}
