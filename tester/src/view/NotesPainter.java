package view;

import game.GameRecord.Note;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Draws a bot's latest notes below its maze, the newest last. */
final class NotesPainter {
    private static final int MIN_LINE_COUNT = 4;
    private static final int LINE_HEIGHT = 19;
    private static final int PADDING = 7;
    /** The right edge of the step column and the left edge of the text column. */
    private static final int STEP_RIGHT = 72;
    private static final int TEXT_LEFT = 84;

    static final int HEIGHT = MIN_LINE_COUNT * LINE_HEIGHT + 2 * PADDING;

    /** {@code step} is empty on a continuation line. */
    private record Line(String step, String text, boolean latest) {}

    private NotesPainter() {}

    /** Draws at the bottom. The latest step's notes may cover half of {@code height}: no other frame shows them. */
    static void paint(Graphics2D g, int width, int height, History history, int step) {
        Deque<Line> lines = new ArrayDeque<>();
        int count = history.getLog(EventType.NOTE).countUpTo(step);
        for (int i = count - 1; i >= 0; i--) {
            Note note = history.getNotes().get(i);
            boolean latest = note.step() == history.getNotes().get(count - 1).step();
            List<String> wrapped = TextStyle.TEXT.wrap(g, note.text(), width - TEXT_LEFT - TextStyle.MARGIN);
            int maxLineCount = latest ? height / 2 / LINE_HEIGHT : MIN_LINE_COUNT;
            if (!lines.isEmpty() && lines.size() + wrapped.size() > maxLineCount) {
                break;
            }
            for (int part = wrapped.size() - 1; part >= 0; part--) {
                String label = part == 0 ? TextStyle.format("%,d", note.step()) : "";
                lines.addFirst(new Line(label, wrapped.get(part), latest));
            }
        }

        int top = height - Math.max(MIN_LINE_COUNT, lines.size()) * LINE_HEIGHT - 2 * PADDING;
        g.setColor(Palette.PANEL);
        g.fillRect(0, top, width, height - top);
        g.setColor(Palette.CONTROL);
        g.fillRect(0, top, width, 1);
        int baseline = top + PADDING + LINE_HEIGHT - 5;
        if (lines.isEmpty()) {
            TextStyle.LABEL.draw(g, "No notes so far", TextStyle.MARGIN, baseline);
        }
        for (Line line : lines) {
            Color stepColor = line.latest ? Palette.NOTE : Palette.MUTED;
            TextStyle.LABEL.drawRightAligned(g, line.step, stepColor, STEP_RIGHT, baseline);
            (line.latest ? TextStyle.TEXT : TextStyle.LABEL).draw(g, line.text, TEXT_LEFT, baseline);
            baseline += LINE_HEIGHT;
        }
    }
}
