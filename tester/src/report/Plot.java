package report;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import output.Png;

/** The image of {@code compare --plot}: for each maze parameter, a chart of the scores above a chart of the ratios. */
record Plot(PlotData data) {
    private static final int MARGIN = 24;
    private static final int LINE_HEIGHT = 24;
    private static final int COLUMN_WIDTH = 310;
    private static final int ROW_HEIGHT = 350;
    private static final int HEADING_HEIGHT = 40;
    private static final int AXIS_LABEL_SIZE = 56;

    void write(Path file) throws IOException {
        // An unreachable DISPLAY must not prevent writing a file.
        System.setProperty("java.awt.headless", "true");
        Png.write(this::render, file);
    }

    private BufferedImage render() {
        int top = MARGIN + LINE_HEIGHT * data.legend.size();
        BufferedImage image = new BufferedImage(2 * MARGIN + COLUMN_WIDTH * data.rows.get(0).panels().size(),
                top + data.rows.size() * ROW_HEIGHT + MARGIN, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setColor(Color.WHITE);
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 17));
        for (int index = 0; index < data.legend.size(); index++) {
            int y = MARGIN + LINE_HEIGHT * index + 12;
            Chart.drawMarker(graphics, index, MARGIN + 6, y - 6);
            Chart.drawText(graphics, data.legend.get(index), MARGIN + 22, y, 0);
        }
        for (PlotData.Row row : data.rows) {
            graphics.setFont(new Font(Font.SANS_SERIF, Font.BOLD, 17));
            Chart.drawText(graphics, row.title(), MARGIN, top + LINE_HEIGHT, 0);
            graphics.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 14));
            for (int index = 0; index < row.panels().size(); index++) {
                Rectangle area = new Rectangle(MARGIN + COLUMN_WIDTH * index + AXIS_LABEL_SIZE, top + HEADING_HEIGHT,
                        COLUMN_WIDTH - AXIS_LABEL_SIZE - MARGIN / 2, ROW_HEIGHT - HEADING_HEIGHT - AXIS_LABEL_SIZE);
                new Chart(row, row.panels().get(index), area).draw((Graphics2D) graphics.create());
            }
            top += ROW_HEIGHT;
        }
        return image;
    }
}
