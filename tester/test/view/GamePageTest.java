package view;

import static html.Json.createObject;

import game.GameRecord;
import game.Grid;
import game.Status;
import game.TestCase;
import html.Browser;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import testing.Games;
import testing.Sandbox;
import testing.Test;

/** Writes game pages, and what the window shows of the same games, for tester/web/test/game.test.js to compare. */
final class GamePageTest {
    private static final int NOTE_STEP = 9;
    private static final int INITIAL_STEP = 17;

    private GamePageTest() {}

    @Test
    static void pagesMatchWindowInBrowser() throws Exception {
        Browser.assumeInstalled();
        GameRecord record = findGame(true, game -> game.getStepCount() > 250 && game.getStepCount() < 500);
        addRoutes(record);
        record.addNote(new GameRecord.Note(NOTE_STEP, Browser.MARKUP));
        record.addNote(new GameRecord.Note(2 * NOTE_STEP, "second"));
        Map<String, List<NamedGame>> gamesByFile = Map.of(
                "single.html", List.of(new NamedGame("bot", record)),
                "crushed.html", List.of(
                        new NamedGame("bot", findGame(false, game -> game.getResult().status() == Status.CRUSHED))),
                "no-moves.html", List.of(new NamedGame("bot", copyFirstSteps(record, 0))),
                "pair.html", List.of(new NamedGame(Browser.MARKUP, record), new NamedGame("b", diverge(record))));
        Path directory = Sandbox.createDirectory();
        Map<String, Object> figures = createObject();
        for (String file : gamesByFile.keySet()) {
            int step = file.equals("pair.html") ? OffscreenRenderer.LAST_STEP : INITIAL_STEP;
            GamePage.write(gamesByFile.get(file), step, directory.resolve(file));
            figures.put(file, formatFigures(new Timeline(gamesByFile.get(file))));
        }

        History history = new History(record);
        int stepCount = history.getStepCount();
        Browser.runTests("game.test.js", directory, createObject(
                "markup", Browser.MARKUP, "noteStep", NOTE_STEP, "initialStep", INITIAL_STEP, "stepCount", stepCount,
                "firstDifference", INITIAL_STEP + 1, "width", record.getMaze().getGrid().width(),
                "palette", GamePage.exportPalette(), "actions", List.of(ViewerAction.values()), "figures", figures,
                "eventSteps", Stream.of(EventType.values()).collect(Collectors.toMap(
                        Enum::name, type -> toList(history.getLog(type).steps().toArray()))),
                "cells", IntStream.of(stepCount, stepCount / 2, 0, 31, stepCount - 9, 100)
                        .mapToObj(step -> describeCells(history, step)).toList()));
    }

    /** Each route has some of the player's next cells, and then the previous route's end with a segment reversed. */
    private static void addRoutes(GameRecord record) {
        History history = new History(record);
        Random random = new Random(1);
        List<Integer> tail = new ArrayList<>(toList(history.coinCells));
        for (int step = 5; step < history.getStepCount(); step += 20) {
            int start = random.nextInt(tail.size());
            Collections.reverse(tail.subList(start, start + random.nextInt(tail.size() - start)));
            IntStream head = IntStream.range(step, step + 25).filter(s -> s % 3 == 0).map(history::getPosition);
            record.addRoute(
                    new GameRecord.Route(step, IntStream.concat(head, tail.stream().mapToInt(c -> c)).toArray()));
        }
    }

    private static GameRecord findGame(boolean expected, Predicate<GameRecord> condition) {
        return IntStream.range(1, 999).mapToObj(seed -> Games.playRandomWalk(seed, Games.HIGH_COLLAPSE_RATE, expected))
                .filter(condition).findFirst().orElseThrow();
    }

    private static GameRecord copyFirstSteps(GameRecord record, int stepCount) {
        GameRecord copy =
                new GameRecord(new TestCase(record.getSeed(), record.getParameters(), record.getMaze()), true, "bot");
        IntStream.rangeClosed(1, stepCount)
                .forEach(s -> copy.addStep(record.getDirection(s), record.getCollapsedCells(s)));
        copy.finish(record.getResult());
        return copy;
    }

    /** A game that ends with another move after {@link #INITIAL_STEP} equal ones. */
    private static GameRecord diverge(GameRecord record) {
        GameRecord copy = copyFirstSteps(record, INITIAL_STEP);
        copy.addStep(record.getDirection(INITIAL_STEP + 1) == 1 ? 2 : 1, new int[0]);
        return copy;
    }

    /** The rows of the panel at the first and the last steps, and at random ones. */
    private static List<Map<String, Object>> formatFigures(Timeline timeline) {
        int stepCount = timeline.getStepCount();
        IntStream steps = IntStream.concat(IntStream.of(stepCount, 0), new Random(1).ints(15, 0, stepCount + 1));
        return steps.distinct().mapToObj(step -> createObject("step", step, "rows", Stream.of(Figure.values())
                .map(figure -> Stream.concat(Stream.of(figure.getLabel(timeline)), timeline.histories.stream()
                        .map(history -> figure.format(timeline, history, Math.min(step, history.getStepCount()))))
                        .toList())
                .toList())).toList();
    }

    private static Map<String, Object> describeCells(History history, int step) {
        Grid grid = history.record.getMaze().getGrid();
        CellStates states = new CellStates(history);
        Plan plan = new Plan(history.record, history.path);
        states.seek(step);
        plan.seek(step, step);
        List<List<String>> tooltips = new ArrayList<>();
        for (int index = 0; index < grid.width() * grid.height(); index++) {
            int cell = grid.getCell(index / grid.width(), index % grid.width());
            CellHistory text = CellHistory.of(history, states, plan, cell, step);
            tooltips.add(Stream.concat(Stream.of(text.position(), text.contents()), text.events().stream()).toList());
        }
        return createObject("step", step, "tooltips", tooltips, "waypoints", toList(plan.getRemainingWaypoints()));
    }

    private static List<Integer> toList(int[] values) {
        return IntStream.of(values).boxed().toList();
    }
}
