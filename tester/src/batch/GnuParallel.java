package batch;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import output.Shell;
import results.BuildArchive;

/**
 * The invocations of GNU parallel for one run. They share a bundle: a temporary directory with the jar, the bots' files
 * and a script that starts {@link ChunkCommand}. A remote host has a copy of it in its home directory.
 */
final class GnuParallel {
    private static final String SSH =
            "ssh -o BatchMode=yes -o ConnectTimeout=10 -o ServerAliveInterval=10 -o ServerAliveCountMax=6";
    /** The empty line terminates any partial line from a failed attempt at the same chunk. */
    private static final String SCRIPT = """
            [ "$(locale charmap 2>/dev/null)" != ANSI_X3.4-1968 ] || export LC_ALL=C.UTF-8
            echo
            exec java -XX:ActiveProcessorCount=1 -jar "${0%%/*}/tester.jar" %s %s $1
            """;
    private static final int EXIT_TIMEOUT_SECONDS = 5;

    private final String logins;
    private final String jobsPerHost;
    private final Path bundle = Files.createTempDirectory("collapsing-maze-").toRealPath();
    /** The bundle's path as a shell word for any host: the variable is set only on this machine. */
    private final String bundleWord = "\"${BUNDLE_PARENT:-.}\"/" + bundle.getFileName();
    private final ShutdownHook hook = new ShutdownHook(this::terminate);
    private Process process;
    private int hostCount;
    private int chunkCount;

    GnuParallel(String logins, String jobsPerHost) throws IOException {
        this.logins = logins;
        this.jobsPerHost = jobsPerHost;
    }

    /** Transfers the bundle, and returns the number of job slots. {@code --basefile} would fail if a host is down. */
    int prepareHosts(List<BotRunner> bots) throws IOException, InterruptedException {
        StringBuilder arguments = new StringBuilder(Shell.join(bots.get(0).options().toArguments()));
        for (BotRunner bot : bots) {
            arguments.append(" --bot ").append(ChunkCommand.encodeBot(new BuildArchive(bundle).copyBot(bot.files())));
            bot.fingerprint().requireUnchanged();
        }
        Files.copy(Shell.getJarPath(), bundle.resolve("tester.jar"));
        Files.writeString(bundle.resolve("run"), SCRIPT.formatted(ChunkCommand.NAME, arguments));
        Path log = Files.createFile(bundle.resolve("joblog"));
        start("--nonall", "--jobs", "0", "--tag", "--joblog", log.toString(), "--transferfile",
                bundle.getParent() + "/./" + bundle.getFileName(), "sh " + bundleWord + "/run")
                .filter(line -> !line.matches(".*(\t|--transferfile ignored.*)")).distinct()
                .forEach(System.err::println);
        int failedCount = process.waitFor();
        hostCount = Files.readAllLines(log).size() - 1;
        // No option prints the slot count, and parallel allocates no more slots than it has input lines at startup.
        Path input = Files.writeString(bundle.resolve("probe"), "1\n".repeat(RunOptions.MAX_JOBS));
        return failedCount >= hostCount ? 0 : start("--arg-file", input.toString(), "--dry-run", "--line-buffer",
                "--halt", "now,success=1", "--tagstring", "{= $_ = $Global::max_jobs_running =}", "true")
                .filter(line -> line.matches("\\d+\t.*")).mapToInt(line -> Integer.parseInt(line.split("\t")[0]))
                .max().orElse(0);
    }

    /**
     * Appends a chunk to the queue file. On a pipe, parallel would block for input instead of retrying failed jobs. The
     * line has 16 bytes, so that it never spans two pages and is never read in part.
     */
    void enqueueChunk(CharSequence operands) throws IOException {
        String name = String.format(Locale.ROOT, "%015d", chunkCount++);
        Files.writeString(bundle.resolve(name), operands);
        Files.writeString(bundle.resolve("queue"), name + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    /** The output ends when parallel is idle at the end of the queue, or a chunk has failed twice on every host. */
    Stream<String> startChunks() throws IOException {
        // Without exec, the exit of the shell would cut short the JVM's delay between SIGTERM and SIGKILL.
        return start("--arg-file", bundle + "/queue", "--line-buffer", "--retries", Integer.toString(2 * hostCount),
                "--halt", "now,fail=1", "exec sh " + bundleWord + "/run {= $_ = qx(cat \"\\$BUNDLE\"/$_) =}")
                .filter(line -> !line.matches("\\s*|parallel: This job failed:|exec sh .*"));
    }

    /** Call at the end of the output. Empties the queue, and returns whether all started chunks succeeded. */
    boolean finishChunks() throws IOException {
        Files.delete(bundle.resolve("queue"));
        return awaitExit() && process.exitValue() == 0;
    }

    void close() {
        hook.cancel();
        terminate();
    }

    /** Terminates the jobs, and deletes the bundle here and on every host that responds. */
    private synchronized void terminate() {
        // Parallel ignores SIGTERM while it counts the slots.
        for (int attempt = 0; attempt < 2 && process != null; attempt++) {
            process.toHandle().destroy();
            awaitExit();
        }
        try {
            new ProcessBuilder("rm", "-rf", bundle.toString()).start().onExit().join();
            start("--nonall", "--jobs", "0", "rm -rf " + bundleWord);
            awaitExit();
        } catch (IOException e) {
            System.err.println("tester: cannot delete " + bundle);
        }
    }

    /** Returns the lines of stdout and stderr. {@code --sshdelay} keeps the logins below the MaxStartups of sshd. */
    private synchronized Stream<String> start(String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder("parallel", "--plain", "--sshlogin", logins, "--jobs", jobsPerHost,
                "--sshdelay", "0.05", "--termseq", "TERM,3000,KILL,25");
        builder.command().addAll(List.of(arguments));
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.matches("PARALLEL(?!_SSH$|_HOME$).*|parallel_bash_environment"));
        environment.putIfAbsent("PARALLEL_SSH", SSH);
        environment.putAll(Map.of("PARALLEL_SHELL", "/bin/sh",
                "BUNDLE", bundle.toString(), "BUNDLE_PARENT", bundle.getParent().toString()));
        process = builder.redirectErrorStream(true).start();
        process.getOutputStream().close();
        // Parallel repeats this warning forever if no host accepts a login.
        return process.inputReader(StandardCharsets.UTF_8).lines().takeWhile(line -> !line.contains("no job slots"));
    }

    private boolean awaitExit() {
        return !process.onExit().completeOnTimeout(process, EXIT_TIMEOUT_SECONDS, TimeUnit.SECONDS).join().isAlive();
    }
}
