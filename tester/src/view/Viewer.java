package view;

import java.util.List;

/** The window's model: playback, camera and the effect of each {@link ViewerAction}. It needs no display. */
final class Viewer {
    static final double ZOOM_FACTOR = 1.25;
    /** Following zooms in to at least this many pixels per cell. */
    static final double MIN_FOLLOW_SCALE = 8;

    private static final int PAN_PIXELS = 80;
    private static final int SHIFT_STEP_COUNT = 100;
    private static final int NO_GAME = -1;

    final Timeline timeline;
    final Playback playback;
    final Renderer renderer;
    final Camera camera;

    /** The index of the game whose player the camera follows. */
    private int followedIndex = NO_GAME;
    private boolean showPlan = true;
    /** The step to pause at once a running game reaches it; any user input cancels it. */
    private int pendingStep;
    private String message = "";
    private boolean needsRepaint;

    /** {@code width} and {@code height} are the initial size of the frame. */
    Viewer(List<NamedGame> games, Window.Settings settings, int width, int height) {
        timeline = new Timeline(games);
        boolean automatic = settings.delayMillis() == Window.Settings.AUTOMATIC_DELAY;
        playback = new Playback(
                timeline, automatic ? timeline.getDefaultSpeed() : 1000 / settings.delayMillis(), !settings.paused());
        renderer = new Renderer(timeline);
        renderer.resize(width, height);
        camera = renderer.camera;
        camera.fit(settings.framing().region());
        if (settings.framing().cellPixels() > 0) {
            camera.setScale(settings.framing().cellPixels());
            followedIndex = settings.framing().region() == null && camera.isMazeCropped() ? 0 : NO_GAME;
        }
        pendingStep = settings.step();
        tick(0);
    }

    FrameState getFrame() {
        return new FrameState(playback.getStep(), playback.getFlashSteps(), showPlan);
    }

    /** Why the last action had no effect; otherwise empty. */
    String getMessage() {
        return message;
    }

    /** Advances by {@code seconds} of wall time, and returns whether the window must be repainted. */
    boolean tick(double seconds) {
        FrameState previous = getFrame();
        boolean wasPlaying = playback.isPlaying();
        boolean changed = timeline.update() || needsRepaint;
        needsRepaint = false;
        playback.advance(seconds);
        if (pendingStep > playback.getStep()) {
            playback.seek(pendingStep, true);
        }
        if (followedIndex != NO_GAME) {
            camera.follow(getFollowedCell());
        }
        return changed || !getFrame().equals(previous) || playback.isPlaying() != wasPlaying;
    }

    /** Performs an action. {@code QUIT} and {@code GO_TO_STEP} are handled by the {@link Window}. */
    void perform(ViewerAction action, boolean shift) {
        registerInput();
        int stepCount = shift ? SHIFT_STEP_COUNT : 1;
        switch (action) {
            case PLAY -> playback.togglePlaying();
            case STEP_BACK -> playback.seek(playback.getStep() - stepCount, true);
            case STEP_FORWARD -> playback.seek(playback.getStep() + stepCount, true);
            case SPEED_UP -> playback.setSpeed(playback.getSpeed() * 2);
            case SLOW_DOWN -> playback.setSpeed(playback.getSpeed() / 2);
            case GO_TO_START -> playback.seek(0, false);
            case GO_TO_END -> playback.seek(timeline.getStepCount(), false);
            case ZOOM_IN -> camera.zoom(ZOOM_FACTOR, camera.getWidth() / 2.0, camera.getHeight() / 2.0);
            case ZOOM_OUT -> camera.zoom(1 / ZOOM_FACTOR, camera.getWidth() / 2.0, camera.getHeight() / 2.0);
            case PAN_UP -> pan(0, PAN_PIXELS);
            case PAN_LEFT -> pan(PAN_PIXELS, 0);
            case PAN_DOWN -> pan(0, -PAN_PIXELS);
            case PAN_RIGHT -> pan(-PAN_PIXELS, 0);
            case FIT -> {
                followedIndex = NO_GAME;
                camera.fit(null);
            }
            case FOLLOW -> followNextGame();
            case TOGGLE_PLAN -> showPlan = !showPlan;
            case NEXT_EVENT -> jumpToEvent(List.of(EventType.values()), "event", !shift);
            case NEXT_COIN, NEXT_HOLE, NEXT_NOTE, NEXT_PLAN_HIT ->
                jumpToEvent(List.of(action.eventType), action.eventType.label, !shift);
            case FIRST_DIFFERENCE -> reveal(timeline.findFirstDifference(), "No different move");
            default -> throw new IllegalArgumentException(action + " needs a window");
        }
    }

    /** {@link Playback#seek} as user input, including the steps that have just been recorded. */
    void seek(int step, boolean pause) {
        registerInput();
        timeline.update();
        playback.seek(step, pause);
    }

    void pan(int dx, int dy) {
        followedIndex = NO_GAME;
        camera.pan(dx, dy);
    }

    private void registerInput() {
        pendingStep = 0;
        message = "";
        needsRepaint = true;
    }

    private void jumpToEvent(List<EventType> types, String label, boolean forward) {
        reveal(timeline.findNearestEvent(types, playback.getStep(), forward),
                "No " + (forward ? "later " : "earlier ") + label);
    }

    /** Pauses at {@code event} and scrolls its cell into view; if it is null, shows {@code missingMessage}. */
    private void reveal(Timeline.Event event, String missingMessage) {
        if (event == null) {
            message = missingMessage;
            return;
        }
        playback.seek(event.step(), true);
        if (!camera.isVisible(event.cell())) {
            camera.centerOn(event.cell());
        }
    }

    /** Cycles through following each game's player and following none. */
    private void followNextGame() {
        followedIndex = followedIndex + 1 < timeline.histories.size() ? followedIndex + 1 : NO_GAME;
        if (followedIndex != NO_GAME) {
            camera.setScale(Math.max(MIN_FOLLOW_SCALE, camera.getScale()));
            camera.centerOn(getFollowedCell());
        }
    }

    private int getFollowedCell() {
        return timeline.histories.get(followedIndex).getPosition(playback.getStep());
    }
}
