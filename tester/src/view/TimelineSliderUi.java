package view;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseEvent;
import javax.swing.JSlider;
import javax.swing.plaf.basic.BasicSliderUI;

/**
 * The look of the timeline's slider, with marks for notes and plan hits: above and below the track for one game, and
 * for a pair, A's above and B's below.
 */
final class TimelineSliderUi extends BasicSliderUI {
    private static final int TRACK_HEIGHT = 6;
    private static final int LANE_HEIGHT = 8;
    private static final int THUMB_RADIUS = 7;

    private final Timeline timeline;

    TimelineSliderUi(Timeline timeline) {
        this.timeline = timeline;
    }

    /** The thumb's bounds span the lanes, so that a press at any height starts a drag. */
    @Override
    protected Dimension getThumbSize() {
        return new Dimension(4 * THUMB_RADIUS, TRACK_HEIGHT + 4 * LANE_HEIGHT + 4);
    }

    /** A press moves the thumb to the pointer, where Swing's default is to scroll by a block. */
    @Override
    protected TrackListener createTrackListener(JSlider owner) {
        return new TrackListener() {
            @Override
            public void mousePressed(MouseEvent event) {
                owner.setValueIsAdjusting(true);
                owner.setValue(valueForXPosition(event.getX()));
                super.mousePressed(event);
            }
        };
    }

    @Override
    public void paintTrack(Graphics graphics) {
        Graphics2D g = TextStyle.enableAntialiasing((Graphics2D) graphics);
        int top = getCenterY() - TRACK_HEIGHT / 2;
        g.setColor(Palette.CONTROL);
        g.fillRoundRect(trackRect.x, top, trackRect.width, TRACK_HEIGHT, TRACK_HEIGHT, TRACK_HEIGHT);
        g.setColor(Palette.ACCENT);
        int elapsedWidth = xPositionForValue(slider.getValue()) - trackRect.x;
        g.fillRoundRect(trackRect.x, top, elapsedWidth, TRACK_HEIGHT, TRACK_HEIGHT, TRACK_HEIGHT);
        for (int index = 0; index < timeline.histories.size(); index++) {
            History history = timeline.histories.get(index);
            int side = timeline.isPair() && index == 0 ? -1 : 1;
            paintMarks(g, history, EventType.PLAN_HIT, side);
            paintMarks(g, history, EventType.NOTE, timeline.isPair() ? 2 * side : -1);
            if (timeline.isPair()) {
                TextStyle.KEY.draw(g, NamedGame.getLetter(index), Palette.getGameColor(index),
                        xPositionForValue(history.getStepCount()) + 5, getCenterY() + side * (LANE_HEIGHT + 4) + 4);
            }
        }
    }

    @Override
    public void paintThumb(Graphics g) {
        g.setColor(Palette.TEXT);
        ((Graphics2D) g).fill(Marker.createCircle(thumbRect.getCenterX(), getCenterY(), THUMB_RADIUS));
    }

    /** Lanes are numbered from the track, negative upwards. Draws at most one mark per pixel column. */
    private void paintMarks(Graphics2D g, History history, EventType type, int lane) {
        int top = getCenterY() + lane * LANE_HEIGHT + Integer.signum(lane) - (LANE_HEIGHT - 2) / 2;
        int stepsPerPixel = timeline.getStepCount() / Math.max(1, trackRect.width);
        EventLog log = history.getLog(type);
        g.setColor(type.markColor);
        int step = log.findNearest(-1, true);
        for (; step != EventLog.NONE; step = log.findNearest(step + stepsPerPixel, true)) {
            g.fillRect(xPositionForValue(step), top, 2, LANE_HEIGHT - 2);
        }
    }

    private int getCenterY() {
        return trackRect.y + trackRect.height / 2;
    }
}
