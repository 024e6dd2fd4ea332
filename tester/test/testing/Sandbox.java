package testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import process.Command;

/** Temporary files and child processes for tests, which run in the root of the repository after {@code make build}. */
public final class Sandbox {
    /** The release build of the bot. */
    public static final String BOT = "target/release/collapsing-maze";
    /** The tester under test. */
    public static final String JAR = "target/tester.jar";
    public static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** Long enough that only a hang reaches it, even on a loaded machine. */
    private static final long PROCESS_TIMEOUT_SECONDS = 300;
    private static final long CONDITION_TIMEOUT_SECONDS = 60;
    private static final long POLL_MILLIS = 20;
    private static final List<Path> DIRECTORIES = new ArrayList<>();

    /** The exit status and output of a process. */
    public record ProcessResult(int status, String out, String err) {
        /** Fails, showing stdout and stderr, unless the exit status is {@code expected}. */
        public void assertStatus(int expected) {
            Assert.assertTrue(status == expected,
                    "expected status " + expected + ", got " + status + ":\n" + out + err);
        }
    }

    private Sandbox() {}

    /** A new directory, with a space in its path, that is deleted after the test. */
    public static synchronized Path createDirectory() throws IOException {
        Path directory = Files.createTempDirectory("collapsing maze ");
        DIRECTORIES.add(directory);
        return directory;
    }

    /** An executable shell script. */
    public static Path createScript(String body) throws IOException {
        Path script = Files.writeString(createDirectory().resolve("bot.sh"), "#!/bin/sh\n" + body + "\n");
        Assert.assertTrue(script.toFile().setExecutable(true), "cannot make " + script + " executable");
        return script;
    }

    /** Runs {@code java -jar tester.jar} with these arguments. */
    public static ProcessResult runTester(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-jar", JAR));
        command.addAll(List.of(arguments));
        return run(new ProcessBuilder(command));
    }

    public static ProcessResult run(String... command) throws IOException, InterruptedException {
        return run(new ProcessBuilder(command));
    }

    public static ProcessResult run(ProcessBuilder builder) throws IOException, InterruptedException {
        Path directory = createDirectory();
        Path out = directory.resolve("out");
        Path err = directory.resolve("err");
        Process process = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        process.getOutputStream().close();
        if (!process.waitFor(PROCESS_TIMEOUT_SECONDS, TimeUnit.SECONDS)) {
            process.destroyForcibly();
            throw new AssertionError(builder.command() + " hangs");
        }
        return new ProcessResult(process.exitValue(), Files.readString(out), Files.readString(err));
    }

    /** Waits until a condition holds, and fails with {@code message} if it never does. */
    public static void waitUntil(String message, BooleanSupplier condition) throws InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(CONDITION_TIMEOUT_SECONDS);
        while (!condition.getAsBoolean()) {
            Assert.assertTrue(System.nanoTime() < deadline, message);
            Thread.sleep(POLL_MILLIS);
        }
    }

    /** Skips the test unless a program is installed. */
    public static void assumeProgram(String name) {
        Assert.assumeTrue(Command.find(name).isPresent(), name + " is not installed");
    }

    static synchronized void deleteDirectories() throws IOException {
        for (Path directory : DIRECTORIES) {
            try (Stream<Path> paths = Files.walk(directory)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.deleteIfExists(path);
                }
            }
        }
        DIRECTORIES.clear();
    }
}
