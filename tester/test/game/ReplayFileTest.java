package game;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import testing.Assert;
import testing.Games;
import testing.Sandbox;
import testing.Test;

final class ReplayFileTest {
    /** Each outcome, as the first release saved it. Never change these files. */
    private static final List<Status> VERSION_ONE_OUTCOMES =
            List.of(Status.ESCAPED, Status.CRUSHED, Status.TIMED_OUT, Status.CRASHED, Status.INVALID_REPLY);

    private static String readVersionOne(Status status) throws IOException {
        return Files.readString(Path.of("tester/test/game/replays/1-" + status.label.replace(' ', '-') + ".replay"));
    }

    private static String serialize(GameRecord record) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ReplayFile.write(record, bytes);
        return bytes.toString(StandardCharsets.UTF_8);
    }

    private static GameRecord read(String text) throws IOException {
        return ReplayFile.read(Files.writeString(Sandbox.createDirectory().resolve("game.replay"), text));
    }

    private static String getReadError(String text) {
        return Assert.assertThrows(IOException.class, () -> read(text)).getMessage();
    }

    /** The text with one line of moves deleted, or one digit of it changed or deleted, in every possible way. */
    private static List<String> corruptMoves(String text) {
        List<String> corrupted = new ArrayList<>();
        for (int from = text.indexOf("\nmoves "); from >= 0; from = text.indexOf("\nmoves ", from + 1)) {
            int to = text.indexOf('\n', from + 1);
            corrupted.add(text.substring(0, from) + text.substring(to));
            for (int index = from; index < to; index++) {
                if (Character.isDigit(text.charAt(index))) {
                    corrupted.add(text.substring(0, index) + (char) (text.charAt(index) ^ 1)
                            + text.substring(index + 1));
                    corrupted.add(text.substring(0, index) + text.substring(index + 1));
                }
            }
        }
        return corrupted;
    }

    @Test
    static void replayRoundTrips() throws IOException {
        for (int seed = 1; seed <= 20; seed++) {
            GameRecord saved = Games.playRandomWalk(seed, Games.HIGH_COLLAPSE_RATE, seed % 2 == 0);
            saved.addRoute(new GameRecord.Route(1, saved.getMaze().getOpenCells()));
            saved.addNote(new GameRecord.Note(3, "end\noutcome crushed\u2028é %s  " + "😀".repeat(400)));
            saved.addNote(new GameRecord.Note(0, "first"));
            GameRecord loaded = read(serialize(saved));
            Assert.assertEquals(saved.getResult(), loaded.getResult());
            Assert.assertEquals(saved.getNotes(), loaded.getNotes());
            Assert.assertEquals(saved.getMaze().getOpenCells(), loaded.getRouteAt(1).waypoints());
            for (int step = 1; step <= saved.getStepCount(); step++) {
                Assert.assertEquals(saved.getDirection(step), loaded.getDirection(step));
                Assert.assertEquals(saved.getCollapsedCells(step), loaded.getCollapsedCells(step));
            }
        }
    }

    @Test
    static void versionOneLoadsWithEveryOutcomeAndRoundTrips() throws IOException {
        for (Status status : VERSION_ONE_OUTCOMES) {
            GameRecord record = read(readVersionOne(status));
            Assert.assertEquals(status, record.getResult().status());
            Assert.assertEquals(record.getResult(), read(serialize(record)).getResult());
        }
    }

    @Test
    static void versionOneLoadsWithBomCrlfAndBlankLines() throws IOException {
        String text = readVersionOne(Status.ESCAPED);
        for (String variant : List.of(text, "\uFEFF" + text.replace("\n", " \r\n\r\n"), "\n" + text.strip())) {
            GameRecord record = read(variant);
            GameResult result = record.getResult();
            Assert.assertEquals(new Parameters(12, 7, 3, 2, 2, 0.1, 0.3), result.parameters());
            Assert.assertEquals("escaped 9 40 0.11539647551585248",
                    result.status().label + " " + result.coins() + " " + result.steps() + " " + result.score());
            Assert.assertEquals(2, record.getRouteAt(5).waypoints().length);
        }
    }

    @Test
    static void versionTwoLoadsWithNotesAndRoutes() throws IOException {
        GameRecord record = ReplayFile.read(Path.of("tester/test/game/replays/2-escaped.replay"));
        Assert.assertEquals("escaped 13 31 0.13850098906513453",
                record.getResult().status().label + " " + record.getResult().coins() + " "
                + record.getStepCount() + " " + record.getResult().score());
        Assert.assertEquals(List.of(11, 7, ""),
                List.of(record.getNoteCount(), record.getRoutes().size(), record.getBotName()));
        Assert.assertEquals(record.getResult(), read(serialize(record)).getResult());
    }

    @Test
    static void botNameRoundTripsAsOneLine() throws IOException {
        GameRecord source = read(readVersionOne(Status.CRASHED));
        TestCase testCase = new TestCase(source.getSeed(), source.getParameters(), source.getMaze());
        GameRecord record = new GameRecord(testCase, false, "python3 bôt.py\nseed 5");
        record.finish(new Game(testCase, false).createResult(Status.CRASHED, "", 0)
                .withDiagnostics(new BotDiagnostics("0", 0, "", Map.of())));
        Assert.assertEquals("python3 bôt.py seed 5", read(serialize(record)).getBotName());
    }

    @Test
    static void errorsNameLineAndCause() throws IOException {
        String text = readVersionOne(Status.ESCAPED);
        Assert.assertContains(getReadError(text.replace("replay 1", "replay 4")),
                "version 4, which needs a newer tester");
        Assert.assertContains(getReadError("7\n#######\n"), "is not a replay");
        Assert.assertContains(getReadError(text.replace("\nend\n", "\n")), "truncated");
        Assert.assertContains(getReadError(text + text), "line 33: unexpected text after 'end'");
        Assert.assertContains(getReadError(text.replace("W 12", "W 99999")), "line 3: W is out of range");
        Assert.assertContains(getReadError(text.replaceFirst("moves 1", "moves 3")), "line 17: a move leaves the map");
        Assert.assertContains(getReadError(text.replace("moves 00 5 8", "moves 00 5 7")),
                "line 21: the replay is corrupt: step 18");
        Assert.assertContains(getReadError(text.replaceAll("moves.*\n", "")),
                "after its 0 moves the player is still in the maze");
        Assert.assertContains(getReadError(text.replace("score 0.115", "score 0.116")), "its score is 0.116");
        Assert.assertContains(getReadError(text.replace("survival 0.55", "survival 0.56")), "its survival is 0.56");
        Assert.assertContains(getReadError(text.replace("scoring expected", "scoring real")), "the replay is corrupt");
    }

    @Test
    static void outcomeInconsistentWithMovesIsRejected() throws IOException {
        for (Status saved : VERSION_ONE_OUTCOMES) {
            for (Status claimed : VERSION_ONE_OUTCOMES) {
                if (claimed != saved && !(claimed.isFailure() && saved.isFailure())) {
                    String text = readVersionOne(saved).replace("outcome " + saved.label, "outcome " + claimed.label);
                    Assert.assertContains(getReadError(text), "its outcome is '" + claimed.label + "'");
                }
            }
            Assert.assertContains(getReadError(readVersionOne(saved).replaceFirst("\nscore .*", "\nscore 0.5")),
                    "its score is 0.5");
        }
    }

    @Test
    static void outOfMemoryMayFollowLastMove() throws IOException {
        String text = readVersionOne(Status.CRUSHED).replace("outcome crushed", "outcome out of memory");
        Assert.assertEquals(Status.OUT_OF_MEMORY, read(text).getResult().status());
    }

    @Test
    static void everyDeletedOrChangedMoveOrCollapseIsRejected() throws IOException {
        List<String> texts = new ArrayList<>(List.of(readVersionOne(Status.ESCAPED)));
        for (Status status : VERSION_ONE_OUTCOMES) {
            texts.add(serialize(read(readVersionOne(status))));
        }
        // Without collapses, only the digest distinguishes two walks.
        texts.add(serialize(Games.playRandomWalk(1, new Parameters(6, 5, 1, 0, 1, 0, 0), false)));
        Path file = Sandbox.createDirectory().resolve("corrupted.replay");
        for (String text : texts) {
            Assert.assertTrue(!corruptMoves(text).isEmpty(), "a game without moves");
            for (String corrupted : corruptMoves(text)) {
                Assert.assertThrows(IOException.class, () -> ReplayFile.read(Files.writeString(file, corrupted)));
            }
        }
    }

    @Test
    static void corruptFileGivesSameResultOrOneLineError() throws IOException {
        String original = serialize(read(readVersionOne(Status.ESCAPED)));
        GameResult expected = read(original).getResult();
        Path file = Sandbox.createDirectory().resolve("corrupted.replay");
        Random random = new Random(1);
        for (int trial = 0; trial < 1500; trial++) {
            byte[] bytes = original.getBytes(StandardCharsets.UTF_8);
            bytes[random.nextInt(bytes.length)] = (byte) "0123459 \n-#^.x\0".charAt(random.nextInt(15));
            try {
                GameResult result = ReplayFile.read(Files.write(file, bytes)).getResult();
                Assert.assertEquals(List.of(expected.status(), expected.coins(), expected.steps()),
                        List.of(result.status(), result.coins(), result.steps()));
                Assert.assertNear(expected.score(), result.score(), 1e-9);
            } catch (IOException e) {
                Assert.assertEquals(1L, e.getMessage().lines().count());
            }
        }
    }
}
