package batch;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import output.Shell;
import process.Command;
import testing.Assert;
import testing.Sandbox;

/**
 * The hosts "first" and "second": two sshd processes on loopback, with temporary keys, configuration and home
 * directories. A session has the variables HOST_NAME and CLUSTER_DIRECTORY.
 */
final class SshCluster implements AutoCloseable {
    private static final String SSHD = "/usr/sbin/sshd";
    private static final String SERVER_CONFIG = """
            ListenAddress 127.0.0.1:%1$d
            HostKey "%2$s/key"
            AuthorizedKeysFile "%2$s/key.pub"
            PidFile none
            StrictModes no
            PasswordAuthentication no
            KbdInteractiveAuthentication no
            PermitUserRC no
            SetEnv "HOME=%2$s/%3$s" HOST_NAME=%3$s "CLUSTER_DIRECTORY=%2$s" "PATH=%2$s/%3$s/bin:%4$s"
            ForceCommand cd && eval "$SSH_ORIGINAL_COMMAND"
            """;
    private static final String CLIENT_CONFIG = """
            Host %3$s
            HostName 127.0.0.1
            Port %1$d
            HostKeyAlias cluster
            UserKnownHostsFile "%2$s/known_hosts"
            IdentityFile "%2$s/key"
            IdentityAgent none
            KexAlgorithms curve25519-sha256
            """;

    /** Also the home directory of the tester. */
    final Path directory;
    private final Path parallelLink;
    private final String searchPath;
    private final Map<String, Process> servers = new HashMap<>();

    /** {@code parallel} is the GNU parallel to use on all machines. */
    SshCluster(Path parallel) throws IOException, InterruptedException {
        List.of(SSHD, "ssh", "ssh-keygen", "rsync", parallel.toString()).forEach(Sandbox::assumeProgram);
        directory = Sandbox.createDirectory();
        // GNU parallel fails if its own path has a space, as that of the checkout may.
        parallelLink = Path.of(System.getProperty("java.io.tmpdir"), "parallel-" + UUID.randomUUID());
        searchPath = Files.createSymbolicLink(parallelLink, parallel.toAbsolutePath().getParent())
                + ":" + System.getenv("PATH");
        Sandbox.run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", directory + "/key").assertStatus(0);
        String publicKey = Files.readString(directory.resolve("key.pub"));
        Files.writeString(directory.resolve("known_hosts"), "cluster " + publicKey);
        installProgram("", "ssh", "exec " + Shell.join(
                List.of(Command.find("ssh").orElseThrow().getPath(), "-F", directory + "/ssh_config")) + " \"$@\"");
        // Debian's sshd requires this empty directory when it runs as root. Its service would create it.
        new File("/run/sshd").mkdir();
        startServer("first");
        startServer("second");
    }

    /** Puts a shell script first on the PATH of a host, or of the tester if {@code host} is empty. */
    void installProgram(String host, String name, String body) throws IOException {
        Path bin = Files.createDirectories(directory.resolve(host).resolve("bin"));
        Files.move(Sandbox.createScript(body), bin.resolve(name));
    }

    /** The tester, with its stdout and stderr in the files "out" and "err" unless they are redirected again. */
    ProcessBuilder createTester(String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(Sandbox.JAVA, "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + Files.createDirectories(directory.resolve("tmp")), "-jar", Sandbox.JAR);
        builder.command().addAll(List.of(arguments));
        builder.environment().keySet().removeIf(name -> name.startsWith("PARALLEL") || name.startsWith("XDG_"));
        builder.environment().putAll(Map.of("HOME", directory.toString(), "PATH", directory + "/bin:" + searchPath));
        return builder.redirectOutput(directory.resolve("out").toFile())
                .redirectError(directory.resolve("err").toFile());
    }

    /** Sends SIGKILL to the server and to all processes of its sessions. */
    void killHost(String host) {
        Process server = servers.get(host);
        List<ProcessHandle> descendants = server.descendants().toList();
        server.destroyForcibly().onExit().join();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    @Override
    public void close() throws IOException {
        servers.keySet().forEach(this::killHost);
        Files.delete(parallelLink);
    }

    private void startServer(String host) throws IOException, InterruptedException {
        int port;
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            port = socket.getLocalPort();
        }
        Files.createDirectory(directory.resolve(host));
        Path config = Files.writeString(
                directory.resolve(host + ".conf"), SERVER_CONFIG.formatted(port, directory, host, searchPath));
        Files.writeString(directory.resolve("ssh_config"), CLIENT_CONFIG.formatted(port, directory, host),
                StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        File log = directory.resolve(host + ".log").toFile();
        Process server = new ProcessBuilder(SSHD, "-D", "-e", "-f", config.toString()).redirectError(log).start();
        servers.put(host, server);
        Sandbox.waitUntil("sshd printed nothing", () -> log.length() > 0);
        Assert.assertContains(Files.readString(log.toPath()), "Server listening");
    }
}
