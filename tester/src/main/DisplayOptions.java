package main;

import game.GameRecord;
import game.Grid;
import game.ManualGame;
import game.TestCase;
import html.Page;
import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import options.OptionParser;
import options.OptionValue;
import options.OverwriteGuard;
import options.UsageException;
import output.AtomicFile;
import output.FileKind;
import output.Png;
import view.Animation;
import view.Framing;
import view.GamePage;
import view.NamedGame;
import view.OffscreenRenderer;
import view.Window;

/** The options for the window, images, pages and replays, and the code that applies them to a command's games. */
final class DisplayOptions {
    private static final int MAX_DELAY_MILLIS = 60_000;
    private static final int MAX_CELL_PIXELS = 64;
    private static final int MAX_REGION_PIXELS = 4096;
    private static final int MAX_COORDINATE = 99_999;

    /** An output option whose {@code path} is either a file, or a directory with a file for each seed. */
    private record SeedOutput(Path path, boolean isFile, FileKind kind) {
        Path resolveFile(long seed) {
            Path file = isFile ? path : path.resolve(seed + "." + kind.name().toLowerCase(Locale.ROOT));
            OverwriteGuard.checkSeedFile(file, kind);
            return file;
        }
    }

    private final List<Path> replays = new ArrayList<>();
    private OverwriteGuard guard;
    private boolean windowEnabled = true;
    private boolean manual;
    private boolean paused;
    private double delayMillis = Window.Settings.AUTOMATIC_DELAY;
    private int cellPixels;
    private Rectangle region;
    private int screen;
    private Point windowPosition;
    private int step = OffscreenRenderer.LAST_STEP;
    private Path gifFile;
    private SeedOutput png;
    private SeedOutput html;
    private Window window;

    void declare(OptionParser parser) {
        guard = parser.getOverwriteGuard();
        parser.addText("Display; a window opens for a single seed if there is a display");
        parser.addFlag("-novis -nv", "do not open a window", () -> windowEnabled = false);
        parser.addFlag("-manual", "play in the window with the arrow keys, without a bot", () -> manual = true);
        parser.addOption("-replay FILE", "show a saved game; -replay A B shows two of one seed side by side",
                value -> replays.add(guard.addInput(value.parsePath())));
        parser.addOption("-png DIR", "write each game's last frame to DIR/SEED.png; for one seed, also -png FILE.png",
                value -> png = parseOutput(value, FileKind.PNG));
        parser.addOption("-saveVis [DIR]", "TopCoder's name for -png", value -> png = parseOutput(value, FileKind.PNG));
        parser.addOption("-html DIR", "write an interactive page to DIR/SEED.html; for one seed, also -html FILE.html",
                value -> html = parseOutput(value, FileKind.HTML));
        parser.addOption("-gif FILE", "write a short animation of one seed",
                value -> gifFile = guard.addOutput(value, FileKind.GIF));
        parser.addOption("-step N", "show the frame after N moves in -png and -html, and pause the window there",
                value -> step = value.parseInt(0, OffscreenRenderer.LAST_STEP - 1));
        parser.addOption("-size -sz PIXELS", "the side of a cell (default 0: fit); a cropped view follows the player",
                value -> cellPixels = value.parseInt(0, MAX_CELL_PIXELS));
        parser.addOption("-region R1,C1,R2,C2", "show the cells between two corners, given as row and column",
                this::parseRegion);
        parser.addOption("-delay -dl MS", "the duration of a step, such as 100 or 0.5",
                value -> delayMillis = value.parseDouble(0, MAX_DELAY_MILLIS));
        parser.addFlag("-pause -ps", "start paused", () -> paused = true);
        parser.addOption("-screen N", "open the window on monitor N, counted from 1",
                value -> screen = value.parseInt(0, Integer.MAX_VALUE));
        parser.addOption("-windowPos X,Y", "the window's top left corner on that monitor", value -> {
            int[] coordinates = parseIntegers(value, 2, -MAX_COORDINATE, "X,Y such as 100,50");
            windowPosition = new Point(coordinates[0], coordinates[1]);
        });
        parser.addFlag("-noReplay -noAntialiasing -paintInfo", "ignored; TopCoder's tester has them", () -> { });
        parser.addOption("-infoScale PERCENT", "ignored likewise", value -> value.parseInt(0, Integer.MAX_VALUE));
    }

    boolean hasReplay() {
        return !replays.isEmpty();
    }

    boolean hasPairOfReplays() {
        return replays.size() == 2;
    }

    boolean isManual() {
        return manual;
    }

    /** Accepts an operand as another replay file if it follows {@code -replay}; returns whether it did. */
    boolean acceptOperand(String operand) {
        return hasReplay() && replays.add(guard.addInput(Path.of(operand)));
    }

    List<NamedGame> readReplays() throws IOException {
        return ReplayLoader.read(replays);
    }

    /** Rejects incompatible options. Call after parsing. */
    void validate(boolean multipleSeeds) {
        windowEnabled &= !multipleSeeds;
        if (multipleSeeds && (png != null && png.isFile || html != null && html.isFile)) {
            throw new UsageException(
                    (png != null && png.isFile ? "-png" : "-html") + " must be a directory for several seeds");
        } else if (multipleSeeds && gifFile != null) {
            throw new UsageException("-gif needs a single seed");
        } else if (manual && !windowEnabled) {
            throw new UsageException("-manual needs the window, so a single seed and no -novis");
        } else if (hasStep() && !windowEnabled && png == null && html == null) {
            throw new UsageException("-step needs -png, -html or the window");
        } else if (region != null && Math.max(region.width, region.height) * cellPixels > MAX_REGION_PIXELS) {
            throw new UsageException("-region of " + region.width + " x " + region.height + " cells at -size "
                    + cellPixels + " exceeds the limit of " + MAX_REGION_PIXELS + " pixels per side");
        }
    }

    /** Call before any game. If it returns false, this JVM cannot draw: call {@link #restartHeadless}. */
    boolean prepare() throws IOException {
        if (!windowEnabled) {
            System.setProperty("java.awt.headless", "true");
        } else if (manual && Window.getDisplayState() != Window.DisplayState.READY) {
            throw new UsageException("-manual needs a display, and none is available");
        } else if (Window.getDisplayState() == Window.DisplayState.UNREACHABLE) {
            return false;
        }
        for (SeedOutput output : Arrays.asList(png, html)) {
            if (output != null) {
                AtomicFile.createDirectory(output.isFile ? output.path.getParent() : output.path);
            }
        }
        if (gifFile != null) {
            AtomicFile.createDirectory(gifFile.getParent());
        }
        return true;
    }

    boolean needsRecord() {
        return windowEnabled || png != null || html != null || gifFile != null;
    }

    /** Call when a game, or a pair of games, starts. The records may be null unless {@link #needsRecord}. */
    void startDisplay(List<NamedGame> games) {
        if (windowEnabled && Window.getDisplayState() == Window.DisplayState.READY) {
            openWindow(games, null);
        }
    }

    /** Replaces {@link #startDisplay}. Returns when the user has finished the game or closed the window. */
    NamedGame playManually(TestCase testCase, boolean expected) {
        ManualGame manualGame = new ManualGame(testCase, expected);
        NamedGame game = new NamedGame(manualGame.record.getBotName(), manualGame.record);
        openWindow(List.of(game), manualGame);
        manualGame.awaitEnd();
        return game;
    }

    /** Writes the requested images and pages. Call after the results have been printed. */
    void writeOutputs(List<NamedGame> games) throws IOException {
        if (!needsRecord()) {
            return;
        }
        long seed = games.get(0).record().getSeed();
        int stepCount = games.stream().mapToInt(game -> game.record().getStepCount()).max().orElseThrow();
        if (hasStep() && step > stepCount) {
            System.err.println("tester: seed " + seed + " ends at step " + stepCount + ", so -step shows that step");
        }
        if (windowEnabled && window == null && png == null && html == null && (gifFile == null || hasStep())) {
            // There is no display, and no other output shows the game.
            Path directory = Files.createTempDirectory("collapsing-maze-");
            png = new SeedOutput(directory, false, FileKind.PNG);
            html = new SeedOutput(directory, false, FileKind.HTML);
        }
        if (png != null) {
            Path file = png.resolveFile(seed);
            OffscreenRenderer.writePng(games, step, createFraming(games.get(0).record()), file);
            System.out.println("Picture: " + file);
        }
        if (html != null) {
            Path file = html.resolveFile(seed);
            GamePage.write(games, step, file);
            System.out.println("Page: " + file);
        }
        if (gifFile != null) {
            Animation.write(games, createFraming(games.get(0).record()), gifFile);
            System.out.println("Animation: " + gifFile);
        }
    }

    void awaitClose() {
        if (window != null) {
            window.awaitClose();
        }
    }

    /** Restarts the tester headless: a JVM that has failed to connect to its display cannot even render a PNG. */
    static int restartHeadless(String[] args) throws IOException, InterruptedException {
        System.err.println("tester: cannot connect to the display, so there is no window");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Djava.awt.headless=true",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(args));
        Process child = new ProcessBuilder(command).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(child::destroy));
        return child.waitFor();
    }

    private boolean hasStep() {
        return step != OffscreenRenderer.LAST_STEP;
    }

    private void openWindow(List<NamedGame> games, ManualGame manualGame) {
        window = new Window(games, new Window.Settings(paused || hasStep() || manual, delayMillis,
                hasStep() ? step : 0, createFraming(games.get(0).record()), screen, windowPosition), manualGame);
    }

    private Framing createFraming(GameRecord record) {
        Grid grid = record.getMaze().getGrid();
        if (region != null && !grid.contains(region.y, region.x)) {
            throw new UsageException("-region starts at row " + region.y + ", column " + region.x + ", but seed "
                    + record.getSeed() + " has " + grid.height() + " rows and " + grid.width() + " columns");
        }
        return new Framing(cellPixels, region);
    }

    private SeedOutput parseOutput(OptionValue value, FileKind kind) {
        Path path = value.parsePath();
        boolean isFile = kind == FileKind.PNG ? Png.hasPngExtension(path) : Page.hasHtmlExtension(path);
        return new SeedOutput(isFile ? guard.addOutput(value, kind)
                : guard.addOutputDirectory(value, kind.name().toLowerCase(Locale.ROOT)), isFile, kind);
    }

    private void parseRegion(OptionValue value) {
        int[] corners = parseIntegers(value, 4, 0, "two corners as row and column, such as 0,0,39,59");
        region = new Rectangle(corners[1], corners[0], 1, 1).union(new Rectangle(corners[3], corners[2], 1, 1));
    }

    /** Parses exactly {@code count} comma-separated integers of at least {@code min}. */
    private static int[] parseIntegers(OptionValue value, int count, int min, String expectedForm) {
        String[] parts = value.text().split(",", -1);
        if (parts.length != count) {
            throw value.createError(expectedForm);
        }
        return Arrays.stream(parts).mapToInt(part -> value.withText(part).parseInt(min, MAX_COORDINATE)).toArray();
    }
}
