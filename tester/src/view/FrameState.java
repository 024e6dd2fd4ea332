package view;

/**
 * The inputs of one frame, apart from the camera.
 *
 * @param step the number of moves made
 * @param flashSteps the number of steps over which a collapse's highlight fades, at least 1
 * @param showPlan whether the bot's plan is overlaid
 */
record FrameState(int step, int flashSteps, boolean showPlan) {
    /** This frame for one game of a pair, which may have ended before {@code step}. */
    FrameState clampTo(History history) {
        return step <= history.getStepCount() ? this : new FrameState(history.getStepCount(), 1, showPlan);
    }
}
