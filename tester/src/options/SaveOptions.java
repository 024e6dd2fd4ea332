package options;

import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import output.AtomicFile;
import output.FileKind;

/** The options that save each game's files, shared by every command that plays. */
public final class SaveOptions {
    /** A file that is saved as {@code DIR/SEED.extension}. */
    public enum SeedFile {
        INPUT("in", "-saveSolInput -si", "write the bot's stdin to DIR/SEED.in (default DIR: .)"),
        OUTPUT("out", "-saveSolOutput -so", "write its stdout to DIR/SEED.out"),
        ERROR("err", "-saveSolError -se", "write its stderr to DIR/SEED.err"),
        REPLAY("replay", "-saveReplay", "write DIR/SEED.replay");

        private final String extension;
        private final String optionNames;
        private final String help;

        SeedFile(String extension, String optionNames, String help) {
            this.extension = extension;
            this.optionNames = optionNames;
            this.help = help;
        }
    }

    private final Map<SeedFile, Path> directories = new EnumMap<>(SeedFile.class);

    public void declare(OptionParser parser) {
        for (SeedFile type : SeedFile.values()) {
            parser.addOption(type.optionNames + " [DIR]", type.help, value -> setDirectory(parser, value, type));
        }
        parser.addOption("-saveAll -sa [DIR]", "write all four",
                value -> setDirectory(parser, value, SeedFile.values()));
    }

    public boolean savesAnything() {
        return !directories.isEmpty();
    }

    public boolean savesReplays() {
        return directories.containsKey(SeedFile.REPLAY);
    }

    /** Call before the first game, so that an unusable directory fails early. */
    public void createDirectories() throws IOException {
        for (Path directory : directories.values()) {
            AtomicFile.createDirectory(directory);
        }
    }

    /** The file to write, or null if {@code type} is not saved. Throws if it holds saved games of another kind. */
    public Path getFile(SeedFile type, long seed) {
        if (!directories.containsKey(type)) {
            return null;
        }
        Path file = directories.get(type).resolve(seed + "." + type.extension);
        OverwriteGuard.checkSeedFile(file, type == SeedFile.REPLAY ? FileKind.REPLAY : FileKind.UNKNOWN);
        return file;
    }

    private void setDirectory(OptionParser parser, OptionValue value, SeedFile... types) {
        for (SeedFile type : types) {
            directories.put(type, parser.getOverwriteGuard().addOutputDirectory(value, type.extension));
        }
    }
}
