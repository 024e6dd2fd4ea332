package view;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The fonts and colors of text, with measuring and drawing. */
enum TextStyle {
    TITLE(Font.BOLD, 20, Palette.TEXT),
    FIGURE(Font.BOLD, 13, Palette.TEXT),
    KEY(Font.BOLD, 11, Palette.TEXT),
    TEXT(Font.PLAIN, 13, Palette.TEXT),
    LABEL(Font.PLAIN, 13, Palette.MUTED),
    SMALL(Font.PLAIN, 11, Palette.MUTED);

    /** The pixels between text and the edge of its container. */
    static final int MARGIN = 16;

    final Font font;
    final Color color;

    TextStyle(int style, int size, Color color) {
        font = new Font(Font.SANS_SERIF, style, size);
        this.color = color;
    }

    static Graphics2D enableAntialiasing(Graphics2D g) {
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return g;
    }

    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }

    int measureWidth(Graphics2D g, String text) {
        return g.getFontMetrics(font).stringWidth(text);
    }

    /** Word-wraps {@code text} to lines of at most {@code width} pixels. */
    List<String> wrap(Graphics2D g, String text, int width) {
        List<String> lines = new ArrayList<>();
        for (String remainder = text; !remainder.isEmpty(); ) {
            int end = countFittingChars(g, remainder, width);
            int space = remainder.lastIndexOf(' ', end);
            end = end < remainder.length() && space > 0 ? space : end;
            lines.add(remainder.substring(0, end));
            remainder = remainder.substring(end).stripLeading();
        }
        return lines;
    }

    /** Truncates to {@code width} pixels, keeping the end, where two paths or commands usually differ. */
    String truncateStart(Graphics2D g, String text, int width) {
        String reversed = new StringBuilder(text).reverse().toString();
        return measureWidth(g, text) <= width ? text
                : "…" + text.substring(text.length() - countFittingChars(g, reversed, width - measureWidth(g, "…")));
    }

    /** Draws left-aligned at {@code x}, and returns the x coordinate of the end of the text. */
    int draw(Graphics2D g, String text, int x, int baseline) {
        return draw(g, text, color, x, baseline);
    }

    int draw(Graphics2D g, String text, Color textColor, int x, int baseline) {
        g.setFont(font);
        g.setColor(textColor);
        g.drawString(text, x, baseline);
        return x + measureWidth(g, text);
    }

    void drawRightAligned(Graphics2D g, String text, Color textColor, int right, int baseline) {
        draw(g, text, textColor, right - measureWidth(g, text), baseline);
    }

    /** The length of the longest prefix that fits {@code width} pixels, but at least one code point. */
    private int countFittingChars(Graphics2D g, String text, int width) {
        FontMetrics metrics = g.getFontMetrics(font);
        int end = 0;
        for (int usedWidth = 0; end < text.length(); end = text.offsetByCodePoints(end, 1)) {
            usedWidth += metrics.charWidth(text.codePointAt(end));
            if (usedWidth > width && end > 0) {
                break;
            }
        }
        return end;
    }
}
