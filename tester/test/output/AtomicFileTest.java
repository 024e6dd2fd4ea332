package output;

import batch.Fixtures;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

final class AtomicFileTest {
    private AtomicFileTest() {}

    @Test
    static void replacedFilesKeepTheirPermissions() throws Exception {
        Path directory = Sandbox.createDirectory();
        List<Path> files = List.of(directory.resolve("2.out"), directory.resolve("2.replay"));
        for (Path file : files) {
            Files.setPosixFilePermissions(Files.createFile(file), PosixFilePermissions.fromString("rw-------"));
        }
        Sandbox.runTester(
                Fixtures.arguments("-novis", Fixtures.bot(""), "-seed", "2", "-saveAll", directory.toString()))
                .assertStatus(0);
        for (Path file : files) {
            Assert.assertTrue(Files.size(file) > 0, file + " is replaced");
            Assert.assertEquals("rw-------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
        }
    }
}
