package batch;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import output.Shell;
import process.Command;
import results.ResultRecord;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

/** {@code --hosts} over real ssh connections, with the system's GNU parallel and with the current release. */
final class HostsTest {
    /** Installed by .ci/run. */
    private static final Path CURRENT_PARALLEL = Path.of("target/conda/bin/parallel");
    private static final Path SYSTEM_PARALLEL = Command.find("parallel").orElse(new File("parallel")).toPath();
    private static final int SEED_COUNT = 12;
    /** On the second host, the second game hangs. The first host waits for that, and this machine does neither. */
    private static final String HANG_ON_SECOND_HOST = """
            case $HOST_NAME in
                first) until [ -s "$CLUSTER_DIRECTORY/pid" ]; do sleep 0.1; done ;;
                second) if ! mkdir "$HOME/played" && [ ! -e "$CLUSTER_DIRECTORY/pid" ]; then
                    echo $$ > "$CLUSTER_DIRECTORY/pid"
                    exec sleep 600
                fi ;;
            esac
            # Fails unless this is the copy in the host's home directory.
            [ -z "$HOST_NAME" ] || [ "${0#"$HOME"}" != "$0" ] || exit 1""";

    private HostsTest() {}

    @Test
    static void systemParallelRetriesJobsOfKilledHost() throws Exception {
        checkKilledHost(SYSTEM_PARALLEL);
    }

    @Test
    static void currentParallelRetriesJobsOfKilledHost() throws Exception {
        checkKilledHost(CURRENT_PARALLEL);
    }

    @Test
    static void systemParallelTerminatesBotsOnInterruptAndResumes() throws Exception {
        checkInterrupt(SYSTEM_PARALLEL);
    }

    @Test
    static void currentParallelTerminatesBotsOnInterruptAndResumes() throws Exception {
        checkInterrupt(CURRENT_PARALLEL);
    }

    @Test
    static void tunerArgumentsReachHostsVerbatim() throws Exception {
        String text = "it's \"{}\" {= die =} $(exit) `exit` * a,b:c %41 \\ ;";
        Path bot = Fixtures.bot("[ \"$1\" = " + Shell.quote(text) + " ] && [ -z \"$2\" ] || exit 1\nshift 2");
        bot = Files.move(bot, bot.resolveSibling("it's {} {.} $x"));
        try (SshCluster cluster = new SshCluster(SYSTEM_PARALLEL)) {
            String[] arguments = Fixtures.arguments("tune", bot, "--pairs", "2", "--first-seed", "5",
                    "--archive", cluster.directory + "/local", "column=3:2:1:8");
            arguments[2] += " " + Shell.join(List.of(text, ""));
            Sandbox.ProcessResult expected = Sandbox.runTester(arguments);
            expected.assertStatus(0);
            arguments[arguments.length - 2] = cluster.directory + "/remote";
            ProcessBuilder tester = cluster.createTester(arguments);
            tester.command().addAll(List.of("--hosts", "1/first, 1/:"));
            Sandbox.ProcessResult actual = Sandbox.run(tester);
            actual.assertStatus(0);
            Assert.assertEquals(expected.out(), actual.out());
        }
    }

    @Test
    static void hostWithOtherRulesIsRefused() throws Exception {
        try (SshCluster cluster = new SshCluster(SYSTEM_PARALLEL)) {
            cluster.installProgram("first", "java", Shell.quote(Sandbox.JAVA) + " \"$@\" | sed 's/\"rules\":\"/&0/'");
            assertRefused(cluster, Fixtures.bot(""), "the host 'first' plays under other rules");
        }
    }

    @Test
    static void hostOnWhichBotCannotRunIsRefused() throws Exception {
        try (SshCluster cluster = new SshCluster(SYSTEM_PARALLEL)) {
            Path bot = Fixtures.bot("[ -z \"$HOST_NAME\" ] || { echo no module named numpy >&2; exit 1; }");
            Assert.assertContains(assertRefused(cluster, bot, "but not on the host 'first'"), "no module named numpy");
        }
    }

    @Test
    static void batchFailsIfNoHostIsReachable() throws Exception {
        try (SshCluster cluster = new SshCluster(SYSTEM_PARALLEL)) {
            cluster.killHost("first");
            assertRefused(cluster, Fixtures.bot(""), "no host is left");
        }
    }

    @Test
    static void batchFailsIfChunkFailsOnEveryHost() throws Exception {
        try (SshCluster cluster = new SshCluster(SYSTEM_PARALLEL)) {
            cluster.installProgram("first", "java", "case $* in *' 1:'*) echo out of memory >&2; exit 1; esac");
            Assert.assertContains(assertRefused(cluster, Fixtures.bot(""), "no host is left"), "out of memory");
        }
    }

    /** Also covers the login file, and settings that would otherwise change the output or prevent the jobs. */
    private static void checkKilledHost(Path parallel) throws Exception {
        try (SshCluster cluster = new SshCluster(parallel)) {
            Path settings = Files.createDirectory(cluster.directory.resolve(".parallel"));
            Files.writeString(settings.resolve("sshloginfile"), "1/first\n1/second\n");
            Files.writeString(settings.resolve("config"), "--dry-run\n");
            Path bot = Fixtures.bot(HANG_ON_SECOND_HOST);
            ProcessBuilder builder = createBatch(cluster, bot, "..");
            builder.environment().put("PARALLEL", "--tag --dry-run");
            builder.environment().put("PARALLEL_ENV", "exit 1");
            builder.environment().put("PARALLEL_SHELL", "/bin/false");
            Process tester = builder.start();
            try {
                awaitHangingBot(cluster, tester);
                cluster.killHost("second");
                Sandbox.waitUntil("the batch did not end", () -> !tester.isAlive());
            } finally {
                tester.destroy();
            }
            Assert.assertTrue(tester.exitValue() == 0, Files.readString(cluster.directory.resolve("err")));
            assertSameGamesAsLocal(cluster, bot);
            assertNoBundle(cluster, "first", "tmp");
        }
    }

    /** The resumed batch starts with one host down, and lets parallel count the cores. */
    private static void checkInterrupt(Path parallel) throws Exception {
        try (SshCluster cluster = new SshCluster(parallel)) {
            Path bot = Fixtures.bot(HANG_ON_SECOND_HOST);
            Process tester = createBatch(cluster, bot, "1/second").start();
            ProcessHandle hangingBot;
            try {
                hangingBot = awaitHangingBot(cluster, tester);
                Sandbox.waitUntil("no game was saved", () -> getResultsPath(cluster).toFile().length() > 0);
            } finally {
                tester.destroy();
            }
            Sandbox.waitUntil("the tester did not exit", () -> !tester.isAlive());
            Sandbox.waitUntil("the remote bot still runs", () -> hangingBot.info().command().isEmpty());
            Assert.assertContains(Files.readString(cluster.directory.resolve("err")), "Stopped with 1 of");
            cluster.killHost("second");
            Sandbox.ProcessResult resumed = Sandbox.run(createBatch(cluster, bot, "first,second"));
            resumed.assertStatus(0);
            Assert.assertContains(resumed.out(), "already holds 1 of");
            assertSameGamesAsLocal(cluster, bot);
            assertNoBundle(cluster, "first", "second", "tmp");
        }
    }

    private static ProcessBuilder createBatch(SshCluster cluster, Path bot, String hosts) throws IOException {
        return cluster.createTester(Fixtures.arguments("batch", bot, "-timeLimit", "600000", "--hosts", hosts,
                "1", Integer.toString(SEED_COUNT), getResultsPath(cluster).toString()));
    }

    private static Path getResultsPath(SshCluster cluster) {
        return cluster.directory.resolve("games.jsonl");
    }

    private static ProcessHandle awaitHangingBot(SshCluster cluster, Process tester) throws Exception {
        Path pid = cluster.directory.resolve("pid");
        Sandbox.waitUntil("the second host did not play", () -> pid.toFile().length() > 0 || !tester.isAlive());
        Assert.assertTrue(tester.isAlive(), Files.readString(cluster.directory.resolve("err")));
        return ProcessHandle.of(Long.parseLong(Files.readString(pid).strip())).orElseThrow();
    }

    /** Returns stderr. */
    private static String assertRefused(SshCluster cluster, Path bot, String message) throws Exception {
        Sandbox.ProcessResult run = Sandbox.run(createBatch(cluster, bot, "1/first"));
        run.assertStatus(2);
        Assert.assertContains(run.err(), message);
        Assert.assertEquals(0L, getResultsPath(cluster).toFile().length());
        return run.err();
    }

    private static void assertSameGamesAsLocal(SshCluster cluster, Path bot) throws Exception {
        String local = Sandbox.runTester(Fixtures.arguments("batch", bot, "1", SEED_COUNT + "", "-")).out();
        List<String> expected = summarizeGames(local.lines().toList());
        Assert.assertEquals(SEED_COUNT, expected.size());
        Assert.assertEquals(expected, summarizeGames(Files.readAllLines(getResultsPath(cluster))));
    }

    private static List<String> summarizeGames(List<String> lines) {
        return lines.stream().map(line -> ResultRecord.parse(line).result())
                .map(game -> game.seed() + " " + game.status() + " " + game.score()).sorted().toList();
    }

    private static void assertNoBundle(SshCluster cluster, String... directories) throws InterruptedException {
        for (String directory : directories) {
            Sandbox.waitUntil("a bundle remains in " + directory, () -> Stream.of(
                    cluster.directory.resolve(directory).toFile().list()).noneMatch(name -> name.contains("maze")));
        }
    }
}
