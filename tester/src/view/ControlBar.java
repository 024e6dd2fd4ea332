package view;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.RenderingHints;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.math.BigInteger;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.JTextField;
import javax.swing.KeyStroke;
import javax.swing.plaf.basic.BasicButtonUI;

/** The bar at the bottom of the window: buttons, the step field, the timeline slider and the key legend. */
@SuppressWarnings("serial")
final class ControlBar extends JPanel {
    static final int BAR_HEIGHT = 108;
    static final int MIN_WIDTH = 1070;

    /** Wraps the key legend into two rows. */
    private static final int LEGEND_WIDTH = 860;
    private static final int CONTROL_HEIGHT = 30;

    final JTextField stepField = applyStyle(new JTextField(6), TextStyle.TEXT, Palette.ROCK);
    final JSlider slider = applyStyle(new JSlider(), TextStyle.TEXT, Palette.PANEL);

    private final Viewer viewer;
    private final JPanel controls = createPanel(new FlowLayout(FlowLayout.LEFT, 4, 12));
    private final JButton playButton;
    private final JLabel speedLabel = applyStyle(new JLabel(), TextStyle.LABEL, Palette.PANEL);
    private final JLabel totalLabel = applyStyle(new JLabel(), TextStyle.LABEL, Palette.PANEL);
    private final JLabel messageLabel = applyStyle(new JLabel(), TextStyle.TEXT, Palette.PANEL);

    /** {@code canvas} gets the keyboard focus back when the step field is confirmed or canceled. */
    ControlBar(Viewer viewer, JComponent canvas) {
        super(new BorderLayout());
        this.viewer = viewer;
        addButton("●◀", ViewerAction.NEXT_EVENT, true, "Previous event");
        addButton("❙◀", ViewerAction.STEP_BACK, false, "Step back");
        playButton = addButton("", ViewerAction.PLAY, false, "Play or pause");
        playButton.setBackground(Palette.ACCENT);
        playButton.setForeground(Palette.BACKGROUND);
        addButton("▶❙", ViewerAction.STEP_FORWARD, false, "Step forward");
        addButton("▶●", ViewerAction.NEXT_EVENT, false, "Next event");
        addButton("−", ViewerAction.SLOW_DOWN, false, "Halve the speed");
        addButton("+", ViewerAction.SPEED_UP, false, "Double the speed");
        addControl(speedLabel, 130).setBorder(BorderFactory.createEmptyBorder(0, 6, 0, 0));
        addStepField(canvas);
        addControl(totalLabel, 80);
        slider.setUI(new TimelineSliderUi(viewer.timeline));
        slider.setFocusable(false);
        slider.addChangeListener(event -> {
            if (slider.getValueIsAdjusting()) {
                viewer.seek(slider.getValue(), false);
            }
        });
        setBackground(Palette.PANEL);
        setPreferredSize(new Dimension(0, BAR_HEIGHT));
        setBorder(BorderFactory.createCompoundBorder(BorderFactory.createMatteBorder(1, 0, 0, 0, Palette.CONTROL),
                BorderFactory.createEmptyBorder(0, TextStyle.MARGIN - 4, 0, TextStyle.MARGIN - 4)));
        add(controls, BorderLayout.WEST);
        add(slider, BorderLayout.CENTER);
        messageLabel.setForeground(Palette.COIN);
        JPanel footer = new JPanel(new BorderLayout());
        footer.add(createKeyLegend(), BorderLayout.WEST);
        footer.add(messageLabel, BorderLayout.CENTER);
        add(footer, BorderLayout.SOUTH);
    }

    /** Updates the widgets from the viewer's state, except one that the user is editing. */
    void refresh(String message) {
        Playback playback = viewer.playback;
        int stepCount = viewer.timeline.getStepCount();
        double speed = playback.getSpeed();
        playButton.setText(playback.isPlaying() ? "❚❚" : "▶");
        speedLabel.setText(TextStyle.format(speed < 10 ? "%.2f steps/s" : "%,.0f steps/s", speed));
        totalLabel.setText(TextStyle.format("/ %,d%s", stepCount, viewer.timeline.isOver() ? "" : "+"));
        messageLabel.setText(message);
        if (!stepField.isFocusOwner()) {
            showStep();
        }
        if (!slider.getValueIsAdjusting()) {
            slider.getModel().setRangeProperties(playback.getStep(), 0, 0, Math.max(1, stepCount), false);
        }
        slider.repaint();
    }

    static <T extends JComponent> T applyStyle(T component, TextStyle style, Color background) {
        component.setFont(style.font);
        component.setForeground(style.color);
        component.setBackground(background);
        component.setOpaque(true);
        component.putClientProperty(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        return component;
    }

    private JButton addButton(String text, ViewerAction action, boolean shift, String tooltip) {
        JButton button = applyStyle(new JButton(text), TextStyle.FIGURE, Palette.CONTROL);
        button.setUI(new BasicButtonUI());
        button.setBorder(BorderFactory.createEmptyBorder());
        button.setFocusable(false);
        button.setToolTipText(tooltip);
        button.addActionListener(event -> viewer.perform(action, shift));
        return addControl(button, 34);
    }

    private void addStepField(JComponent canvas) {
        addControl(stepField, 76).setHorizontalAlignment(JTextField.CENTER);
        stepField.setCaretColor(Palette.TEXT);
        stepField.setSelectionColor(Palette.ACCENT);
        stepField.setBorder(BorderFactory.createLineBorder(Palette.CONTROL));
        stepField.addActionListener(event -> {
            // Thousands separators are ignored.
            String digits = stepField.getText().replaceAll("\\D", "");
            if (!digits.isEmpty()) {
                viewer.seek(new BigInteger(digits).min(BigInteger.valueOf(Integer.MAX_VALUE)).intValue(), true);
            }
            canvas.requestFocusInWindow();
        });
        stepField.registerKeyboardAction(
                event -> canvas.requestFocusInWindow(), KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0), WHEN_FOCUSED);
        stepField.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                stepField.selectAll();
            }

            @Override
            public void focusLost(FocusEvent event) {
                showStep();
            }
        });
    }

    private void showStep() {
        stepField.setText(TextStyle.format("%,d", viewer.playback.getStep()));
    }

    private <T extends JComponent> T addControl(T control, int width) {
        control.setPreferredSize(new Dimension(width, CONTROL_HEIGHT));
        controls.add(control);
        return control;
    }

    private JPanel createKeyLegend() {
        JPanel legend = createPanel(new FlowLayout(FlowLayout.LEFT, 4, 4));
        legend.setPreferredSize(new Dimension(LEGEND_WIDTH, BAR_HEIGHT / 2));
        ViewerAction.getLegend(viewer.timeline.isPair()).forEach((action, keyLabels) -> {
            JLabel keys = applyStyle(new JLabel(keyLabels), TextStyle.KEY, Palette.CONTROL);
            keys.setBorder(BorderFactory.createEmptyBorder(2, 5, 2, 5));
            JLabel description = applyStyle(new JLabel(action.description), TextStyle.SMALL, Palette.PANEL);
            description.setBorder(BorderFactory.createEmptyBorder(0, 5, 0, 9));
            if (action.eventType != null && action.eventType.markColor != null) {
                description.setForeground(action.eventType.markColor);
            }
            JPanel item = createPanel(new FlowLayout(FlowLayout.LEFT, 0, 0));
            item.add(keys);
            item.add(description);
            legend.add(item);
        });
        return legend;
    }

    private static JPanel createPanel(FlowLayout layout) {
        return applyStyle(new JPanel(layout), TextStyle.TEXT, Palette.PANEL);
    }
}
