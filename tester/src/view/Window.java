package view;

import game.Grid;
import game.ManualGame;
import java.awt.AWTError;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Toolkit;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;

/** The Swing frame around a {@link Viewer}. It only reads a bot's record, so pausing never blocks the bot. */
public final class Window {
    public enum DisplayState { NONE, UNREACHABLE, READY }

    /**
     * The initial state of the window.
     *
     * @param delayMillis the duration of a step
     * @param step the step to pause at, or 0
     * @param screen the number of the monitor from 1, or 0 for the default one
     * @param position the top left corner on that monitor, or null to center the window
     */
    public record Settings(boolean paused, double delayMillis, int step, Framing framing, int screen, Point position) {
        /** Selects a delay from the size of the maze. */
        public static final double AUTOMATIC_DELAY = -1;
    }

    static final int SINGLE_WIDTH = 1360;
    static final int PAIR_WIDTH = 1760;
    static final int PREFERRED_HEIGHT = 900;

    private static final int FRAME_MILLIS = 16;
    private static final int TITLE_BAR_HEIGHT = 40;
    private static final Map<Integer, Integer> DIRECTIONS_BY_KEY = Map.of(KeyEvent.VK_UP, Grid.NORTH,
            KeyEvent.VK_RIGHT, Grid.EAST, KeyEvent.VK_DOWN, Grid.SOUTH, KeyEvent.VK_LEFT, Grid.WEST);

    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private final ManualGame manualGame;
    private JFrame frame;
    private Viewer viewer;
    private MazeCanvas canvas;
    private ControlBar controlBar;
    private long lastTickNanos;

    /**
     * Opens a window on one game, or on two in the same maze, which may still be running.
     *
     * @param manualGame the game that the arrow keys play and that closing the window resigns, or null
     */
    public Window(List<NamedGame> games, Settings settings, ManualGame manualGame) {
        this.manualGame = manualGame;
        if (manualGame != null) {
            closed.thenRun(manualGame::resign);
        }
        SwingUtilities.invokeLater(() -> {
            try {
                createFrame(games, settings);
            } catch (RuntimeException | Error e) {
                System.err.println("tester: cannot open the window: " + e);
                closed.complete(null);
            }
        });
    }

    public static DisplayState getDisplayState() {
        try {
            boolean headless = GraphicsEnvironment.getLocalGraphicsEnvironment().isHeadlessInstance();
            return headless ? DisplayState.NONE : DisplayState.READY;
        } catch (AWTError | LinkageError e) {
            return DisplayState.UNREACHABLE;
        }
    }

    public void awaitClose() {
        closed.join();
    }

    private void createFrame(List<NamedGame> games, Settings settings) {
        GraphicsConfiguration screen = findScreen(settings.screen());
        Rectangle bounds = screen.getBounds();
        Insets insets = Toolkit.getDefaultToolkit().getScreenInsets(screen);
        int width = Math.min(games.size() > 1 ? PAIR_WIDTH : SINGLE_WIDTH, bounds.width - insets.left - insets.right);
        int height = Math.min(PREFERRED_HEIGHT, bounds.height - insets.top - insets.bottom - TITLE_BAR_HEIGHT);
        viewer = new Viewer(games, settings, width, height - ControlBar.BAR_HEIGHT);
        if (manualGame != null && settings.framing().equals(Framing.WHOLE_MAZE)
                && viewer.camera.getScale() < Viewer.MIN_FOLLOW_SCALE) {
            viewer.perform(ViewerAction.FOLLOW, false);
        }
        canvas = new MazeCanvas(viewer);
        canvas.setPreferredSize(new Dimension(width, height - ControlBar.BAR_HEIGHT));
        canvas.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                handleKey(event);
            }
        });
        controlBar = new ControlBar(viewer, canvas);
        Timer timer = new Timer(FRAME_MILLIS, event -> tick());
        frame = new JFrame("CollapsingMaze, seed " + games.get(0).record().getSeed() + ": "
                + games.stream().map(NamedGame::name).collect(Collectors.joining(" vs. ")), screen);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                timer.stop();
                closed.complete(null);
            }
        });
        frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        frame.add(canvas, BorderLayout.CENTER);
        frame.add(controlBar, BorderLayout.SOUTH);
        frame.setMinimumSize(new Dimension(Math.min(width, ControlBar.MIN_WIDTH),
                Math.min(height, PanelPainter.MIN_HEIGHT + ControlBar.BAR_HEIGHT)));
        refresh();
        frame.pack();
        Point offset = settings.position() != null ? settings.position()
                : new Point((bounds.width - frame.getWidth()) / 2, (bounds.height - frame.getHeight()) / 2);
        frame.setLocation(bounds.x + offset.x, bounds.y + offset.y);
        canvas.requestFocusInWindow();
        frame.setVisible(true);
        lastTickNanos = System.nanoTime();
        timer.start();
    }

    /** Returns the default screen if there is none with this {@code number}. */
    private static GraphicsConfiguration findScreen(int number) {
        GraphicsEnvironment environment = GraphicsEnvironment.getLocalGraphicsEnvironment();
        GraphicsDevice[] screens = environment.getScreenDevices();
        boolean exists = number >= 1 && number <= screens.length;
        return (exists ? screens[number - 1] : environment.getDefaultScreenDevice()).getDefaultConfiguration();
    }

    private void tick() {
        long now = System.nanoTime();
        if (viewer.tick(controlBar.slider.getValueIsAdjusting() ? 0 : (now - lastTickNanos) / 1e9)) {
            refresh();
            // X11 buffers drawing until the next input event, which would make playback stutter.
            Toolkit.getDefaultToolkit().sync();
        }
        lastTickNanos = now;
    }

    private void refresh() {
        canvas.refresh();
        controlBar.refresh(isAwaitingMove() ? "Move with the arrow keys" : viewer.getMessage());
    }

    private boolean isAwaitingMove() {
        return manualGame != null && !manualGame.isOver();
    }

    private void handleKey(KeyEvent event) {
        ViewerAction action = ViewerAction.forKey(event.getKeyCode(), event.getKeyChar());
        if (isAwaitingMove() && DIRECTIONS_BY_KEY.containsKey(event.getKeyCode())) {
            manualGame.move(DIRECTIONS_BY_KEY.get(event.getKeyCode()));
            viewer.seek(Integer.MAX_VALUE, true);
        } else if (action == ViewerAction.QUIT) {
            frame.dispose();
        } else if (action == ViewerAction.GO_TO_STEP) {
            controlBar.stepField.requestFocusInWindow();
        } else if (action != null) {
            viewer.perform(action, event.isShiftDown());
            if (action == ViewerAction.NEXT_EVENT || action.eventType != null) {
                // The tooltip could cover the event.
                canvas.setPointer(null);
            }
        }
    }
}
