package view;

import static html.Json.createObject;

import game.GameRecord;
import game.IntList;
import game.Maze;
import html.Page;
import html.RouteEncoder;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Exports what the window shows to the HTML page of {@code -html}. tester/web/types/game.d.ts declares the data. */
public final class GamePage {
    private static final int MAX_CHART_INTERVALS = 200;
    private static final int FIRST_PASS_STRIDE = 32;

    private final Timeline timeline;

    private GamePage(Timeline timeline) {
        this.timeline = timeline;
    }

    /** The page is paused at {@code step}; with {@link OffscreenRenderer#LAST_STEP} it plays from the start. */
    public static void write(List<NamedGame> games, int step, Path file) throws IOException {
        Page.write("game", new GamePage(new Timeline(games)).export(step), file);
    }

    public static Map<String, Object> exportPalette() {
        return createObject("BACKGROUND", Palette.BACKGROUND, "PANEL", Palette.PANEL, "CONTROL", Palette.CONTROL,
                "TEXT", Palette.TEXT, "MUTED", Palette.MUTED, "ROCK", Palette.ROCK, "CORRIDOR", Palette.CORRIDOR,
                "RUBBLE", Palette.RUBBLE, "FLASH", Palette.FLASH, "COIN", Palette.COIN, "EXIT", Palette.EXIT,
                "BURIED_COIN", Palette.BURIED_COIN, "DRILLED", Palette.DRILLED, "ROUTE", Palette.ROUTE,
                "ACCENT", Palette.ACCENT, "NOTE", Palette.NOTE, "SECOND_GAME", Palette.getGameColor(1),
                "PATH_START", Palette.PATH_START, "PATH_END", Palette.PATH_END);
    }

    private Map<String, Object> export(int step) {
        Maze maze = timeline.getRecord().getMaze();
        History first = timeline.histories.get(0);
        Timeline.Event difference = timeline.findFirstDifference();
        return createObject("palette", exportPalette(),
                "pathColors", IntStream.of(Palette.PATH_SHADES).mapToObj(Color::new).toList(),
                "heading", timeline.getHeadingLines(),
                "width", maze.getGrid().width(), "height", maze.getGrid().height(),
                "stride", maze.getGrid().getStride(),
                "drillTime", timeline.getRecord().getParameters().drillTime(),
                "openCells", maze.getOpenCells(), "coinCells", first.coinCells, "exits", first.exits,
                "exitDirections", IntStream.of(first.exits).map(maze.getGrid()::findOutwardDirection).toArray(),
                "games", IntStream.range(0, timeline.histories.size()).mapToObj(this::exportGame).toList(),
                "figures", Stream.of(Figure.values()).map(this::exportFigure).toList(),
                "legend", Marker.getLegend(timeline.histories.stream().anyMatch(History::hasPlan)).stream()
                        .map(marker -> createObject("marker", marker.name(), "label", marker.label)).toList(),
                "actions", Stream.of(ViewerAction.values())
                        .filter(action -> timeline.isPair() || action != ViewerAction.FIRST_DIFFERENCE)
                        .map(action -> createObject("name", action.name(), "characters", action.characters,
                                "keyLabel", action.keyLabel, "description", action.description,
                                "markColor", action.eventType == null ? null : action.eventType.markColor)).toList(),
                "eventLabels", Stream.of(EventType.values()).collect(Collectors.toMap(Enum::name, type -> type.label)),
                "stepsPerSecond", timeline.getDefaultSpeed(),
                "initialStep", step == OffscreenRenderer.LAST_STEP ? null : step,
                "firstDifference", difference == null ? EventLog.NONE : difference.step());
    }

    private Map<String, Object> exportGame(int index) {
        History history = timeline.histories.get(index);
        List<GameRecord.Route> routes = history.record.getRoutes();
        RouteEncoder encoder = new RouteEncoder(history.record.getMaze().getGrid().getSize());
        Plan plan = new Plan(history.record, history.path);
        return createObject("name", timeline.getName(index), "letter", NamedGame.getLetter(index),
                "color", Palette.getGameColor(index),
                "stepCount", history.getStepCount(), "status", history.getOutcome(history.getStepCount()).name(),
                "path", exportLog(history.path), "drills", exportLog(history.drillSteps),
                "drillProgress", history.drillProgress.toArray(),
                "collapses", exportLog(history.collapses), "toggles", exportLog(history.toggles),
                "buriedCoins", exportLog(history.buriedCoins),
                "events", Stream.of(EventType.values())
                        .collect(Collectors.toMap(Enum::name, type -> exportLog(history.getLog(type)))),
                "notes", history.getNotes().stream().map(GameRecord.Note::text).toList(),
                "routes", createObject("steps", routes.stream().mapToInt(GameRecord.Route::step).toArray(),
                        "values", routes.stream().map(route -> encoder.encode(route.waypoints())).toList()),
                "remainingWaypoints", exportChanges(history, step -> {
                    plan.seek(step, step);
                    return plan.countRemainingWaypoints();
                }));
    }

    private Map<String, Object> exportFigure(Figure figure) {
        // These change at every step, and the page has their numbers.
        boolean hasTexts = figure != Figure.STEP && figure != Figure.POSITION;
        return createObject("name", figure.name(), "label", figure.getLabel(timeline),
                "texts", !hasTexts ? null : timeline.histories.stream()
                        .map(history -> exportChanges(history, createFormatter(figure, history))).toList(),
                "chart", figure.chartColor == null ? null : createObject("color", figure.chartColor,
                        "curves", timeline.histories.stream().map(history -> sampleCurve(figure, history)).toList()));
    }

    /**
     * Formatting every step would take most of the export's time. A number's text is monotonic, so a number between
     * two with the same text has that text too; a sparse first pass provides such bounds.
     */
    private IntFunction<Object> createFormatter(Figure figure, History history) {
        if (figure == Figure.PLAYER) {
            return step -> figure.format(timeline, history, step);
        }
        TreeMap<Double, String> texts = new TreeMap<>();
        IntFunction<Object> formatter = step -> {
            double value = figure.getValue(history, step);
            Map.Entry<Double, String> lower = texts.floorEntry(value);
            Map.Entry<Double, String> upper = texts.ceilingEntry(value);
            return lower != null && upper != null && lower.getValue().equals(upper.getValue()) ? lower.getValue()
                    : texts.computeIfAbsent(value, absent -> figure.format(timeline, history, step));
        };
        for (int step = 0; step <= history.getStepCount(); step += FIRST_PASS_STRIDE) {
            formatter.apply(step);
        }
        return formatter;
    }

    private static List<Float> sampleCurve(Figure figure, History history) {
        long stepCount = history.getStepCount();
        int intervalCount = (int) Math.max(1, Math.min(MAX_CHART_INTERVALS, stepCount));
        return IntStream.rangeClosed(0, intervalCount)
                .mapToObj(index -> (float) figure.getValue(history, (int) (stepCount * index / intervalCount)))
                .toList();
    }

    /** Evaluates {@code getValue} at each step in order, and keeps the steps at which the value changes. */
    private static Map<String, Object> exportChanges(History history, IntFunction<Object> getValue) {
        IntList steps = new IntList();
        List<Object> values = new ArrayList<>();
        for (int step = 0; step <= history.getStepCount(); step++) {
            Object value = getValue.apply(step);
            if (step == 0 || !value.equals(values.get(values.size() - 1))) {
                steps.add(step);
                values.add(value);
            }
        }
        return createObject("steps", steps.toArray(), "values", values);
    }

    private static Map<String, Object> exportLog(EventLog log) {
        return createObject("steps", log.steps().toArray(), "cells", log.cells().toArray());
    }
}
