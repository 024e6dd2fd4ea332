package process;

import game.BotDiagnostics;
import game.GameRecord;
import game.GameResult;
import game.Status;
import game.TestCase;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import options.SaveOptions.SeedFile;
import output.Shell;
import output.TextFile;

/** Plays one game: (bot, test case, configuration) to result. Any number of threads may call it concurrently. */
public final class GameRunner {
    /** Above the size of any transcript. */
    private static final int MAX_REPLIES_MEGABYTES = 257;

    private GameRunner() {}

    /**
     * Plays a game and saves its files. Any behavior of the bot ends in a result, with its process tree killed. This
     * never returns during JVM shutdown, so a game that Ctrl-C interrupts has no result.
     *
     * @throws IOException if the bot cannot be started, a file cannot be written, or the thread is interrupted
     */
    public static GameResult play(Command bot, TestCase testCase, GameConfig config) throws IOException {
        GameRecord record = config.saves().savesReplays()
                ? new GameRecord(testCase, config.rules().expected(), Shell.join(bot.arguments()))
                : null;
        GameResult result = play(bot, testCase, config, record);
        config.saveReplay(record);
        return result;
    }

    /** Also appends each step to {@code record}, unless that is null, and leaves saving the replay to the caller. */
    public static GameResult play(Command bot, TestCase testCase, GameConfig config, GameRecord record)
            throws IOException {
        PausableClock clock = new PausableClock();
        try (Transcript input = new Transcript(config.saves().getFile(SeedFile.INPUT, testCase.getSeed()), clock);
                Transcript output = new Transcript(config.saves().getFile(SeedFile.OUTPUT, testCase.getSeed()), clock);
                Transcript error = new Transcript(config.saves().getFile(SeedFile.ERROR, testCase.getSeed()), clock)) {
            BotProcess child = BotProcess.start(bot);
            StderrReader stderr = new StderrReader(child.process.getErrorStream(), error, config.stderr(), record);
            TurnLoop loop = new TurnLoop(testCase, config, record, clock, child.process.getOutputStream(), input,
                    new ReplyReader(child.process.getInputStream(), output));
            Watchdog watchdog = new Watchdog(child, loop, stderr, clock, config.rules().memoryLimitMegabytes());
            GameResult result;
            try {
                result = loop.game.createResult(watchdog.superviseGame(), "", loop.getBotMillis());
            } catch (BotFailure e) {
                if (e.exitStatus != null && loop.getStepCount() == 0) {
                    StartDiagnosis.requireStarted(bot, e.exitStatus, stderr.getTail());
                }
                result = loop.game.createResult(e.status, e.getMessage(), loop.getBotMillis());
            }
            input.commit();
            output.commit();
            error.commit();
            String stderrTail = result.detail().isEmpty() ? "" : stderr.getTail();
            return finishRecord(record, result.withDiagnostics(new BotDiagnostics(
                    loop.game.getMovesDigest(), child.tree.getPeakKilobytes(), stderrTail, stderr.getData())));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the game was interrupted");
        }
    }

    /** Plays the replies in {@code file} in place of a bot. Of the transcripts, only the input is saved. */
    public static GameResult judgeReplies(Path file, TestCase testCase, GameConfig config, GameRecord record)
            throws IOException {
        byte[] replies =
                TextFile.read(file, MAX_REPLIES_MEGABYTES).replace('\r', '\n').getBytes(StandardCharsets.UTF_8);
        PausableClock clock = new PausableClock();
        try (Transcript input = new Transcript(config.saves().getFile(SeedFile.INPUT, testCase.getSeed()), clock)) {
            TurnLoop loop = new TurnLoop(testCase, config, record, clock, OutputStream.nullOutputStream(), input,
                    new ReplyReader(new ByteArrayInputStream(replies), new Transcript(null, clock)));
            GameResult result;
            try {
                result = loop.game.createResult(loop.call(), "", 0);
            } catch (BotFailure e) {
                String detail = e.status == Status.CRASHED ? file + " ends before the game is over" : e.getMessage();
                result = loop.game.createResult(e.status, detail, 0);
            }
            input.commit();
            return finishRecord(record, result);
        }
    }

    private static GameResult finishRecord(GameRecord record, GameResult result) {
        if (record != null) {
            record.finish(result);
        }
        return result;
    }
}
