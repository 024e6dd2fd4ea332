package process;

import game.GameRecord;
import game.ReplayFile;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import options.GameOptions;
import options.SaveOptions;
import output.AtomicFile;

/**
 * Everything about a game besides its bot and its test case.
 *
 * @param rules the scoring mode and the limits
 * @param initReply whether the tester waits for a reply to the setup message
 * @param stderr where the bot's stderr is forwarded, or null
 */
public record GameConfig(GameOptions rules, SaveOptions saves, Layout layout, boolean initReply, PrintStream stderr) {
    /** The default layout, without stderr forwarding. */
    public GameConfig(GameOptions rules, SaveOptions saves) {
        this(rules, saves, Layout.DEFAULT, false, null);
    }

    /** Saves the replay of a finished game, if one is requested; otherwise {@code record} may be null. */
    public void saveReplay(GameRecord record) throws IOException {
        if (saves.savesReplays()) {
            Path file = saves.getFile(SaveOptions.SeedFile.REPLAY, record.getSeed());
            AtomicFile.write(file, out -> ReplayFile.write(record, out));
        }
    }
}
