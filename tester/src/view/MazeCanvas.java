package view;

import java.awt.AWTEvent;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JToolTip;

/** Shows the {@link Renderer}'s frame, with drag to pan, wheel to zoom, and a tooltip for the cell under the mouse. */
@SuppressWarnings("serial")
final class MazeCanvas extends JComponent {
    private static final int TOOLTIP_OFFSET = 18;

    private final Viewer viewer;
    /** A child component instead of a popup, so that it is updated during playback. */
    private final JToolTip tooltip = new JToolTip();
    /** The last mouse position, or null if no cell is to be described. */
    private Point pointer;
    /** The last mouse position of a drag, or null if it began outside the viewports. */
    private Point dragOrigin;

    MazeCanvas(Viewer viewer) {
        this.viewer = viewer;
        setOpaque(true);
        ControlBar.applyStyle(tooltip, TextStyle.TEXT, Palette.CONTROL);
        tooltip.setBorder(BorderFactory.createEmptyBorder(8, 8, 8, 8));
        add(tooltip);
        enableEvents(AWTEvent.MOUSE_EVENT_MASK | AWTEvent.MOUSE_MOTION_EVENT_MASK | AWTEvent.MOUSE_WHEEL_EVENT_MASK);
    }

    void setPointer(Point point) {
        pointer = point;
        refresh();
    }

    /** Updates the tooltip from the viewer's state, and schedules a repaint. */
    void refresh() {
        CellHistory cell = viewer.renderer.describeCell(pointer, viewer.getFrame());
        tooltip.setVisible(cell != null);
        if (cell != null) {
            tooltip.setTipText(TextStyle.format("<html><b>%s</b><br>%s<br><font color=#%06x>%s", cell.position(),
                    cell.contents(), Palette.MUTED.getRGB() & 0xFFFFFF, String.join("<br>", cell.events())));
            tooltip.setSize(tooltip.getPreferredSize());
            tooltip.setLocation(alignTooltip(pointer.x, tooltip.getWidth(), getWidth()),
                    alignTooltip(pointer.y, tooltip.getHeight(), getHeight()));
        }
        repaint();
    }

    @Override
    protected void paintComponent(Graphics g) {
        viewer.renderer.resize(getWidth(), getHeight());
        viewer.renderer.paint((Graphics2D) g, viewer.getFrame(), pointer);
    }

    @Override
    protected void processEvent(AWTEvent event) {
        super.processEvent(event);
        if (event instanceof MouseEvent mouseEvent) {
            handleMouse(mouseEvent);
        }
    }

    private void handleMouse(MouseEvent event) {
        Point viewportPoint = viewer.renderer.toViewport(event.getPoint());
        if (event instanceof MouseWheelEvent wheel && viewportPoint != null) {
            double factor = Math.pow(Viewer.ZOOM_FACTOR, -wheel.getPreciseWheelRotation());
            viewer.camera.zoom(factor, viewportPoint.x, viewportPoint.y);
            refresh();
        } else if (event.getID() == MouseEvent.MOUSE_PRESSED) {
            dragOrigin = viewportPoint == null ? null : event.getPoint();
            requestFocusInWindow();
        } else if (event.getID() == MouseEvent.MOUSE_DRAGGED && dragOrigin != null) {
            viewer.pan(event.getX() - dragOrigin.x, event.getY() - dragOrigin.y);
            dragOrigin = event.getPoint();
            setPointer(null);
        } else if (event.getID() == MouseEvent.MOUSE_MOVED || event.getID() == MouseEvent.MOUSE_EXITED) {
            setPointer(event.getID() == MouseEvent.MOUSE_MOVED ? event.getPoint() : null);
        }
    }

    /** On one axis: after the pointer if {@code size} fits within {@code extent}, otherwise before it. */
    private static int alignTooltip(int pointer, int size, int extent) {
        int after = pointer + TOOLTIP_OFFSET;
        return after + size <= extent ? after : Math.max(0, pointer - TOOLTIP_OFFSET - size);
    }
}
