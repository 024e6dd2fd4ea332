package view;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Encodes a looping GIF. Frames are delta-encoded: an unchanged pixel is transparent. */
final class GifEncoder {
    /** The payload of the NETSCAPE2.0 extension for an infinite loop count. */
    private static final byte[] LOOP_FOREVER = {1, 0, 0};

    private final ColorTable colors;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final ImageOutputStream out = new MemoryCacheImageOutputStream(bytes);
    private final ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageWriteParam writeParam = writer.getDefaultWriteParam();
    /** The color index of each pixel after the frames so far; null before the first frame. */
    private byte[] previousIndices;

    GifEncoder(ColorTable colors) throws IOException {
        this.colors = colors;
        writeParam.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        writer.setOutput(out);
        writer.prepareWriteSequence(null);
    }

    /** All frames must have the same size. */
    void addFrame(BufferedImage frame, int centiseconds) throws IOException {
        int[] pixels = Raster.getPixels(frame);
        boolean isFirst = previousIndices == null;
        previousIndices = isFirst ? new byte[pixels.length] : previousIndices;
        BufferedImage delta = new BufferedImage(
                frame.getWidth(), frame.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, colors.model);
        byte[] deltaIndices = ((DataBufferByte) delta.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < pixels.length; i++) {
            byte index = colors.findNearestIndex(pixels[i]);
            deltaIndices[i] = index == previousIndices[i] ? ColorTable.TRANSPARENT : index;
            previousIndices[i] = index;
        }
        IIOMetadata metadata = createMetadata(delta, centiseconds, isFirst);
        writer.writeToSequence(new IIOImage(delta, null, metadata), writeParam);
    }

    byte[] finish() throws IOException {
        writer.endWriteSequence();
        out.close();
        return bytes.toByteArray();
    }

    private IIOMetadata createMetadata(BufferedImage frame, int centiseconds, boolean isFirst) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), writeParam);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        appendNode(root, "GraphicControlExtension", "disposalMethod", "doNotDispose", "userInputFlag", "FALSE",
                "transparentColorFlag", "TRUE", "transparentColorIndex", "" + ColorTable.TRANSPARENT,
                "delayTime", "" + centiseconds);
        if (isFirst) {
            appendNode(appendNode(root, "ApplicationExtensions"), "ApplicationExtension",
                    "applicationID", "NETSCAPE", "authenticationCode", "2.0").setUserObject(LOOP_FOREVER);
        }
        metadata.mergeTree(root.getNodeName(), root);
        return metadata;
    }

    /** {@code attributes} alternates names and values. */
    private static IIOMetadataNode appendNode(IIOMetadataNode parent, String name, String... attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        for (int i = 0; i < attributes.length; i += 2) {
            node.setAttribute(attributes[i], attributes[i + 1]);
        }
        parent.appendChild(node);
        return node;
    }
}
