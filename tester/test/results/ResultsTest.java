package results;

import batch.Fixtures;
import game.BotDiagnostics;
import game.GameResult;
import game.Parameters;
import game.Status;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

final class ResultsTest {
    private static final String TWO_GAMES = Fixtures.line(1) + Fixtures.line(2);

    private ResultsTest() {}

    /** Release 0.1.0 wrote the fixture. Never regenerate it. */
    @Test
    static void versionOneLoadsEveryField() throws IOException {
        Results results = Results.read(Path.of("tests/data/results-v1.jsonl"));
        Assert.assertEquals(
                new Provenance("./bot --effort 0.1", "61918bd3fe176bc9", false, "-W 100", "", "/home/me/maze"),
                results.provenance());
        Assert.assertEquals(
                List.of(Status.ESCAPED, Status.CRUSHED, Status.TIMED_OUT, Status.CRASHED, Status.INVALID_REPLY),
                results.games().values().stream().map(GameResult::status).toList());
        Parameters parameters = new Parameters(100, 210, 24, 15, 2, 0.055303806575227585, 0.08780019518261352);
        Assert.assertEquals(new GameResult(2, parameters, false, Status.ESCAPED, "", 0.0952, 68, 151, 1076, 45, 0.408),
                results.games().get(2L));
        Assert.assertEquals("the bot replied \"north\"", results.games().get(6L).detail());
    }

    @Test
    static void arbitraryTextRoundTrips() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            StringBuilder text = new StringBuilder();
            random.ints(20, 0, trial % 2 == 0 ? 128 : 65_536).forEach(c -> text.append((char) c));
            String value = text.toString();
            BotDiagnostics diagnostics =
                    new BotDiagnostics("1f", random.nextInt(1 << 22), value, Map.of(value, value));
            ResultRecord game = new ResultRecord(
                    new Provenance(value, "0", true, "", "", value),
                            Fixtures.game(2, random.nextDouble() / 1e9).withDiagnostics(diagnostics));
            Assert.assertEquals(game, ResultRecord.parse(game.toJson()));
        }
    }

    @Test
    static void reformattedFileGivesTheSameGames() throws IOException {
        for (String text : List.of(
                "\uFEFF" + TWO_GAMES.replace("\n", "\r\n\r\n"),
                TWO_GAMES.strip(),
                TWO_GAMES + TWO_GAMES,
                TWO_GAMES.replace("\":", "\" : ").replace("0.1,", "1e-1 ,"),
                TWO_GAMES.replace("}", ",\"tags\":[\"a]\",{\"b\":null}],\"seen\":true}"))) {
            Assert.assertEquals(read(TWO_GAMES).games(), read(text).games());
        }
    }

    @Test
    static void corruptLineIsParsedOrRefusedWithItsNumber() throws IOException {
        Random random = new Random(1);
        String alphabet = "{}[]\",:\\u-.e09 ";
        for (int trial = 0; trial < 3000; trial++) {
            StringBuilder line = new StringBuilder(Fixtures.line(2));
            line.setCharAt(random.nextInt(line.length() - 1), alphabet.charAt(random.nextInt(alphabet.length())));
            try {
                Assert.assertEquals(1, read(line.toString()).games().size());
            } catch (IOException error) {
                Assert.assertContains(error.getMessage(), "line 1 of sample");
            }
        }
    }

    @Test
    static void fileTruncatedAtAnyByteResumesToTheSameContent() throws IOException {
        Path path = Sandbox.createDirectory().resolve("games.jsonl");
        for (int length = 0; length <= TWO_GAMES.length(); length++) {
            Files.writeString(path, TWO_GAMES.substring(0, length));
            try (ResultsFile file = ResultsFile.open(path, Fixtures.PROVENANCE)) {
                file.add(Fixtures.game(1, 0.1));
                file.add(Fixtures.game(2, 0.1));
            }
            Assert.assertEquals(TWO_GAMES, Files.readString(path));
        }
    }

    @Test
    static void foreignFileIsRefusedAndUnchanged() throws IOException {
        assertRefused("notes without a line break", "line 1");
        assertRefused("{\"seed\":1,\"score\":2}\n", "no number \"version\"");
        assertRefused(TWO_GAMES.replace("\"version\":1", "\"version\":2").strip(), "format version 2");
        assertRefused(Fixtures.line(1).substring(0, 50) + "\n" + Fixtures.line(2), "line 1");
        assertRefused(TWO_GAMES.replace("\n", "\r"), "expected the end of the line");
        assertRefused(TWO_GAMES.strip() + " my note", "line 2");
        assertRefused(TWO_GAMES.replace("\"seed\":2", "\"seed\":-2"), "\"seed\" is out of range");
        assertRefused("x".repeat(2 << 20), "longer than");
        assertRefused(TWO_GAMES.replace("./bot", "./other") + ResultRecord.LINE_PREFIX, "another bot (./other)");
        assertRefused(TWO_GAMES.replace("abcdef", "000000"), "another build");
        assertRefused(TWO_GAMES.replace(Fixtures.PROVENANCE.rules(), "00000000"), "under other rules");
        assertRefused(TWO_GAMES.replace("expected", "real"), "for real scores");
        assertRefused(TWO_GAMES.replace("\"overrides\":\"", "\"overrides\":\"-W 100"), "other tester options (-W 100)");
        assertRefused(TWO_GAMES + Fixtures.line(3).replace("./bot", "./other"), "mixes two batches: line 3");
    }

    @Test
    static void externalModificationLosesNoGame() throws Exception {
        Path path = Sandbox.createDirectory().resolve("games.jsonl");
        Path other = path.resolveSibling("other");
        List<Assert.Action> edits = List.of(
                () -> Files.delete(path),
                () -> Files.writeString(path, ""),
                () -> Files.writeString(path, TWO_GAMES.substring(0, 60)),
                () -> Files.move(Files.writeString(other, Fixtures.line(2)), path, StandardCopyOption.REPLACE_EXISTING),
                () -> Files.writeString(path, Fixtures.line(2), StandardOpenOption.APPEND));
        for (Assert.Action edit : edits) {
            Files.writeString(path, TWO_GAMES);
            try (ResultsFile file = ResultsFile.open(path, Fixtures.PROVENANCE)) {
                edit.run();
                file.add(Fixtures.game(3, 0.1));
                Assert.assertEquals(Set.of(1L, 2L, 3L), Results.read(path).games().keySet());
                file.add(Fixtures.game(4, 0.1));
                edit.run();
            }
            Assert.assertEquals(Set.of(1L, 2L, 3L, 4L), Results.read(path).games().keySet());
        }
    }

    @Test
    static void editThatKeepsTheLengthIsRestoredOnClose() throws IOException {
        Path path = Files.writeString(Sandbox.createDirectory().resolve("games.jsonl"), TWO_GAMES);
        try (ResultsFile file = ResultsFile.open(path, Fixtures.PROVENANCE)) {
            Files.writeString(path, TWO_GAMES.replace("\"seed\":2", "\"seed\":1"));
            file.add(Fixtures.game(3, 0.1));
        }
        Assert.assertEquals(Set.of(1L, 2L, 3L), Results.read(path).games().keySet());
    }

    @Test
    static void foreignContentIsPreservedAndGamesAreRescued() throws IOException {
        Path path = Files.writeString(Sandbox.createDirectory().resolve("games.jsonl"), TWO_GAMES);
        try (ResultsFile file = ResultsFile.open(path, Fixtures.PROVENANCE)) {
            Files.writeString(path, "my notes\n");
            Assert.assertContains(
                    Assert.assertThrows(IOException.class, () -> file.add(Fixtures.game(3, 0.1))).getMessage(),
                    "3 games are now in " + path + ".rescued");
        }
        Assert.assertEquals("my notes\n", Files.readString(path));
        Assert.assertEquals(TWO_GAMES + Fixtures.line(3), Files.readString(Path.of(path + ".rescued")));
    }

    @Test
    static void removalDoesNotOverwriteAReplacedFile() throws IOException {
        Path path = Files.writeString(Sandbox.createDirectory().resolve("games.jsonl"), TWO_GAMES);
        try (ResultsFile file = ResultsFile.open(path, Fixtures.PROVENANCE)) {
            Files.delete(path);
            Files.writeString(path, "my notes\n");
            Assert.assertThrows(IOException.class, () -> file.remove(Set.of(1L)));
        }
        Assert.assertEquals("my notes\n", Files.readString(path));
        Assert.assertEquals(TWO_GAMES, Files.readString(Path.of(path + ".rescued")));
    }

    @Test
    static void mixedMarkerReachesAReplacedFile() throws IOException {
        Path path = Files.writeString(Sandbox.createDirectory().resolve("games.jsonl"), TWO_GAMES);
        try (ResultsFile file = ResultsFile.open(path, Fixtures.PROVENANCE)) {
            Files.delete(path);
            Files.writeString(path, TWO_GAMES);
            file.markMixed();
        }
        Assert.assertThrows(ProvenanceMismatchException.class, () -> Results.read(path));
    }

    /** Windows would refuse our own writes to a locked range. */
    @Test
    static void lockDoesNotCoverTheContent() throws IOException {
        Path path = Files.writeString(Sandbox.createDirectory().resolve("games.jsonl"), TWO_GAMES);
        try (ResultsFile file = ResultsFile.open(path, Fixtures.PROVENANCE);
                FileChannel channel = FileChannel.open(file.path(), StandardOpenOption.WRITE)) {
            Assert.assertTrue(channel.tryLock(0, 1L << 40, false) != null, "the content can be locked");
            Assert.assertThrows(OverlappingFileLockException.class,
                    () -> channel.tryLock(1L << 40, Long.MAX_VALUE - (1L << 40), false));
        }
    }

    @Test
    static void fingerprintWithoutDependenciesIsCompatibleWithOneThatHasThem() throws IOException {
        String extended = Fixtures.line(3).replace("abcdef", "abcdef-1111");
        Assert.assertEquals(3, read(TWO_GAMES + extended).games().size());
        assertRefused(TWO_GAMES + extended + Fixtures.line(4).replace("abcdef", "abcdef-2222"), "line 4");
    }

    private static void assertRefused(String text, String cause) throws IOException {
        Path path = Files.writeString(Sandbox.createDirectory().resolve("games.jsonl"), text);
        Assert.assertContains(
                Assert.assertThrows(IOException.class, () -> ResultsFile.open(path, Fixtures.PROVENANCE).close())
                        .getMessage(),
                cause);
        Assert.assertEquals(text, Files.readString(path));
    }

    private static Results read(String text) throws IOException {
        return Results.read("sample", new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }
}
