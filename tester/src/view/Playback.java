package view;

/** The window's current step, speed and play state. */
final class Playback {
    /** In steps per second. */
    private static final double MAX_SPEED = 1 << 20;
    private static final double MIN_SPEED = 1.0 / 64;
    private static final double FLASH_SECONDS = 0.5;
    /** At a low speed, a collapse still fades over several steps. */
    private static final int MIN_FLASH_STEPS = 3;

    private final Timeline timeline;
    private double time;
    private double speed;
    private boolean playing;

    Playback(Timeline timeline, double speed, boolean playing) {
        this.timeline = timeline;
        this.playing = playing;
        setSpeed(speed);
    }

    int getStep() {
        return (int) time;
    }

    double getSpeed() {
        return speed;
    }

    void setSpeed(double stepsPerSecond) {
        speed = Math.max(MIN_SPEED, Math.min(MAX_SPEED, stepsPerSecond));
    }

    boolean isPlaying() {
        return playing;
    }

    int getFlashSteps() {
        // A paused frame does not depend on the speed.
        return playing ? Math.max(MIN_FLASH_STEPS, (int) (speed * FLASH_SECONDS)) : MIN_FLASH_STEPS;
    }

    /** Plays or pauses. At the end of a finished game, playback restarts. */
    void togglePlaying() {
        playing = !playing;
        if (playing && isAtEnd()) {
            time = 0;
        }
    }

    /** Advances by {@code seconds} of wall time, but not past the last step that has been played. */
    void advance(double seconds) {
        if (playing) {
            time = Math.min(timeline.getStepCount(), time + seconds * speed);
            playing = !isAtEnd();
        }
    }

    /** Goes to {@code step}, which is clamped to the steps played so far. */
    void seek(int step, boolean pause) {
        time = Math.max(0, Math.min(timeline.getStepCount(), step));
        playing &= !pause;
    }

    private boolean isAtEnd() {
        return timeline.isOver() && getStep() == timeline.getStepCount();
    }
}
