package process;

import game.GameRecord;
import game.GameRecord.Note;
import game.ReplayFile;
import game.TestCase;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import testing.Assert;
import testing.Games;
import testing.Sandbox;
import testing.Test;

final class StderrReaderTest {
    private static GameRecord parseLines(String... lines) throws IOException {
        GameRecord record = new GameRecord(new TestCase(1, Games.HIGH_COLLAPSE_RATE), false, "");
        InputStream text = new ByteArrayInputStream(String.join("\n", lines).getBytes(StandardCharsets.UTF_8));
        new StderrReader(text, new Transcript(null, null), null, record).run();
        return record;
    }

    @Test
    static void recordsNotesInOrderAsPlainText() throws IOException {
        GameRecord record = parseLines("[NOTE] 7 <b>%s</b>  é\r", "[NOTE]\t2\tred \u001b[31m", "[NOTE] 7 again");
        Assert.assertEquals(List.of("2 red  [31m", "7 <b>%s</b>  é", "7 again"),
                record.getNotes().stream().map(note -> note.step() + " " + note.text()).toList());
    }

    @Test
    static void forwardsBytesUnchangedExceptRoutes() throws IOException, InterruptedException {
        String visible = "\u00ff\u0085[ROUTE] 1\r[ROUTE] 2\n[NOTE] 1 $1 \\\n" + "x".repeat(600_000) + "\n";
        byte[] bytes = ("[ROUTE] 0" + " 1 1".repeat(50_000) + "\n" + visible).getBytes(StandardCharsets.ISO_8859_1);
        ByteArrayOutputStream terminal = new ByteArrayOutputStream();
        StderrReader reader = new StderrReader(
                new ByteArrayInputStream(bytes), new Transcript(null, null), new PrintStream(terminal), null);
        reader.run();
        reader.finish(new PausableClock());
        Assert.assertTrue(visible.equals(terminal.toString(StandardCharsets.ISO_8859_1)), "the forwarded text differs");
    }

    @Test
    static void ignoresMalformedLines() throws IOException {
        GameRecord record = parseLines("[NOTE]", "[NOTE] 3", "[NOTE] -1 early", "[NOTE] soon enough", "[NOTES] 1 other",
                "[NOTE] 99999999999 late", "[ROUTE]", "[ROUTE] 1 2", "[ROUTE] 1 99 99");
        Assert.assertEquals(List.of(), record.getNotes());
        Assert.assertEquals(List.of(), record.getRoutes());
    }

    @Test
    static void truncatesNotesWithNotice() throws IOException {
        GameRecord record = parseLines("[NOTE] 0 " + "x".repeat(100_000), "[NOTE] 1 more\n".repeat(100_010));
        List<Note> notes = record.getNotes();
        Assert.assertEquals("x".repeat(299) + "…", notes.get(0).text());
        Assert.assertEquals(100_000, notes.size());
        Assert.assertContains(notes.get(notes.size() - 1).text(), "Later notes are not kept");
    }

    @Test
    static void acceptsAllTaggedLinesOfDefaultBot() throws IOException, InterruptedException {
        Path directory = Sandbox.createDirectory();
        Sandbox.ProcessResult run =
                Sandbox.runTester("-exec", Sandbox.BOT + " --verbose --effort 0.1", "-seed", "2,4", "-W", "60",
                "-H", "60", "-p", "0.01", "-expected", "-novis", "-no", "-saveAll", directory.toString());
        run.assertStatus(0);
        for (int seed = 2; seed <= 4; seed++) {
            GameRecord record = ReplayFile.read(directory.resolve(seed + ".replay"));
            List<String> lines = Files.readAllLines(directory.resolve(seed + ".err"));
            Assert.assertEquals(lines.stream().filter(line -> line.startsWith("[NOTE]")).toList(),
                    record.getNotes().stream().map(note -> "[NOTE] " + note.step() + " " + note.text()).toList());
            Assert.assertEquals(lines.stream().filter(line -> line.startsWith("[ROUTE]")).count(),
                    (long) record.getRoutes().size());
            Assert.assertTrue(!record.getRoutes().isEmpty() && !record.getNotes().isEmpty(), "no routes or no notes");
            for (GameRecord.Route route : record.getRoutes()) {
                int[] cells = route.waypoints();
                Assert.assertTrue(cells.length > 0 && record.getMaze().isExit(cells[cells.length - 1]),
                        "the route of step " + route.step() + " on seed " + seed + " does not end at an exit");
            }
        }
    }
}
