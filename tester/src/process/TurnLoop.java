package process;

import game.Game;
import game.GameRecord;
import game.Status;
import game.TestCase;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;

/**
 * Plays the turns with blocking writes and reads, which have the lowest latency. It can therefore block indefinitely,
 * so it runs on its own thread, and a {@link Watchdog} reads its clock and can {@link #cancel} it.
 */
final class TurnLoop implements Callable<Status> {
    private static final String[] DIRECTION_NAMES = {"north", "east", "south", "west"};

    private enum State { JUDGING, WAITING, CANCELED }

    final Game game;
    /** The kernel's id of the loop's thread; valid after the first step. */
    volatile String threadId;
    private final TestCase testCase;
    private final GameConfig config;
    private final GameRecord record;
    private final PausableClock clock;
    private final long timeLimitNanos;
    private final OutputStream botInput;
    private final Transcript inputTranscript;
    private final ReplyReader replies;
    private volatile boolean writing;
    // The lock guards these three fields and the game: once canceled, the loop takes no further step.
    private long completedWaitNanos;
    private long requestNanos;
    private State state = State.JUDGING;

    /** {@code record} may be null. */
    TurnLoop(TestCase testCase, GameConfig config, GameRecord record, PausableClock clock, OutputStream botInput,
            Transcript inputTranscript, ReplyReader replies) {
        game = new Game(testCase, config.rules().expected());
        this.testCase = testCase;
        this.config = config;
        this.record = record;
        this.clock = clock;
        this.inputTranscript = inputTranscript;
        this.botInput = botInput;
        this.replies = replies;
        int timeLimitMillis = config.rules().timeLimitMillis();
        timeLimitNanos = timeLimitMillis == 0 ? Long.MAX_VALUE : TimeUnit.MILLISECONDS.toNanos(timeLimitMillis);
    }

    @Override
    public Status call() throws BotFailure {
        threadId = ProcFs.getCurrentThreadId();
        // Unless it needs a reply, the setup is sent in one write with the first turn.
        String unsentSetup = config.layout().formatSetup(testCase);
        if (config.initReply()) {
            requestReply(unsentSetup);
            unsentSetup = "";
        }
        Status status = null;
        while (status == null) {
            String turn = config.layout()
                    .formatTurn(testCase.getMaze().getGrid(), game.getCollapsedCells(), game.getPosition());
            status = playStep(ReplyReader.parseDirection(requestReply(unsentSetup.concat(turn))));
            unsentSetup = "";
        }
        return status;
    }

    synchronized int getStepCount() {
        return game.getStepCount();
    }

    /** The total time spent waiting for the bot so far. */
    long getBotMillis() {
        return TimeUnit.NANOSECONDS.toMillis(getTotalWaitNanos());
    }

    /** How long the current turn has waited for its reply. */
    synchronized long getCurrentWaitNanos() {
        return state == State.WAITING ? clock.getNanos() - requestNanos : 0;
    }

    boolean isOverTimeLimit() {
        return getTotalWaitNanos() > timeLimitNanos;
    }

    /** Stops the clock and the game. The loop ends at its next step, if it ever unblocks. */
    synchronized void cancel() {
        completedWaitNanos = getTotalWaitNanos();
        state = State.CANCELED;
    }

    /** The failure for an exceeded time limit, with the likely cause. */
    synchronized BotFailure createTimeoutFailure() {
        String detail = "the bot used more than " + TimeUnit.NANOSECONDS.toMillis(timeLimitNanos) + " ms";
        if (getCurrentWaitNanos() > timeLimitNanos / 2) {
            if (writing) {
                detail += "; it is not reading its input";
            } else if (replies.isMidLine()) {
                detail += "; its reply lacks a newline";
            } else if (game.getStepCount() == 0) {
                detail += "; it never replied (does it flush its output?)";
            }
        }
        return new BotFailure(Status.TIMED_OUT, detail);
    }

    private synchronized long getTotalWaitNanos() {
        return completedWaitNanos + getCurrentWaitNanos();
    }

    private String requestReply(String text) throws BotFailure {
        byte[] message = text.getBytes(StandardCharsets.ISO_8859_1);
        inputTranscript.write(message, message.length);
        startClock();
        writing = true;
        try {
            botInput.write(message);
            botInput.flush();
        } catch (IOException brokenPipe) {
            // A bot that has exited is judged by its output, so that the outcome does not depend on a race.
        }
        writing = false;
        String reply = replies.readReply();
        stopClock();
        if (reply.isEmpty()) {
            throw new BotFailure(Status.CRASHED, "the bot closed its output");
        }
        return reply;
    }

    private synchronized void startClock() throws BotFailure {
        setState(State.WAITING);
        requestNanos = clock.getNanos();
    }

    private synchronized void stopClock() throws BotFailure {
        completedWaitNanos = getTotalWaitNanos();
        setState(State.JUDGING);
    }

    private void setState(State newState) throws BotFailure {
        if (state == State.CANCELED || completedWaitNanos > timeLimitNanos) {
            state = State.CANCELED;
            throw createTimeoutFailure();
        }
        state = newState;
    }

    private synchronized Status playStep(int direction) throws BotFailure {
        setState(State.JUDGING);
        Status status = game.step(direction);
        if (status == Status.INVALID_REPLY) {
            throw new BotFailure(status, "the bot moved " + DIRECTION_NAMES[direction] + ", off the map");
        }
        if (record != null) {
            record.addStep(direction, game.getCollapsedCells());
        }
        return status;
    }
}
