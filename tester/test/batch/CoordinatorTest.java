package batch;

import game.GameResult;
import game.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Phaser;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.LongStream;
import process.Command;
import results.Results;
import testing.Assert;
import testing.Sandbox;
import testing.Test;

final class CoordinatorTest {
    private static final int THREAD_COUNT = 12;

    /** Yields seeds 1 to {@code lastSeed}, but no second one until the first has completed. */
    private static final class PausingWorkload implements Workload<Long> {
        private final long lastSeed;
        private final List<Long> completedSeeds = new ArrayList<>();
        private final Thread coordinatorThread = Thread.currentThread();
        private long submittedCount;

        PausingWorkload(long lastSeed) {
            this.lastSeed = lastSeed;
        }

        @Override
        public Optional<Long> pollJob() {
            boolean paused = submittedCount == 1 && completedSeeds.isEmpty();
            return paused || submittedCount == lastSeed ? Optional.empty() : Optional.of(++submittedCount);
        }

        @Override
        public void accept(Long seed, List<GameResult> games) {
            Assert.assertEquals(coordinatorThread, Thread.currentThread());
            completedSeeds.add(games.get(0).seed());
        }
    }

    private CoordinatorTest() {}

    @Test
    static void everyWorkerResumesAfterTheSourcePauses() throws IOException {
        Phaser barrier = new Phaser(THREAD_COUNT);
        PausingWorkload workload = new PausingWorkload(1 + 3 * THREAD_COUNT);
        runWorkload(workload, seed -> {
            try {
                if (seed > 1) {
                    barrier.awaitAdvanceInterruptibly(barrier.arrive(), 60, TimeUnit.SECONDS);
                }
            } catch (InterruptedException | TimeoutException e) {
                throw new AssertionError("fewer than " + THREAD_COUNT + " jobs run concurrently", e);
            }
            return List.of(Fixtures.game(seed, 1));
        });
        Assert.assertEquals(LongStream.rangeClosed(1, workload.lastSeed).boxed().toList(),
                workload.completedSeeds.stream().sorted().toList());
    }

    @Test
    static void exceptionInAJobEndsTheRun() {
        Assert.assertEquals("the disk is full", Assert.assertThrows(IOException.class,
                () -> runWorkload(new PausingWorkload(Long.MAX_VALUE), seed -> {
                    throw new IOException("the disk is full");
                })).getMessage());
    }

    @Test
    static void earlyCrashIsAnErrorOnlyIfNoGameHasAMove() throws IOException {
        runWorkload(new PausingWorkload(50),
                seed -> List.of(seed == 1 || seed > 30 ? createCrash(seed) : Fixtures.game(seed, 1)));
        for (long lastSeed : new long[] {1, Long.MAX_VALUE}) {
            Assert.assertThrows(MoveCheck.NoMoveException.class,
                    () -> runWorkload(new PausingWorkload(lastSeed), seed -> List.of(createCrash(seed))));
        }
    }

    @Test
    static void botsArePinnedOnlyWhileEveryCoreHasAGame() throws Exception {
        int coreCount = LocalExecutor.CORE_COUNT;
        Assert.assumeTrue(coreCount > 1 && Command.find("taskset").isPresent(), "threads cannot be pinned here");
        // All bots wait for each other. One of them then also waits until its affinity changes.
        Path bot = Fixtures.bot("""
                get_cores() { sed -n 's/^Cpus_allowed_list:\\s*//p' /proc/$$/status; }
                initial=$(get_cores)
                echo "[DATA] cores = $initial" >&2
                echo >> "$0.starts"
                until [ $(wc -l < "$0.starts") -ge CORE_COUNT ]; do sleep 0.02; done
                if mkdir "$0.last"; then while [ $(get_cores) = $initial ]; do sleep 0.02; done; fi"""
                .replace("CORE_COUNT", "" + coreCount));
        Path file = Sandbox.createDirectory().resolve("games.jsonl");
        Sandbox.runTester(Fixtures.arguments("batch", bot, "--same-bot", "1", "" + coreCount, file.toString()))
                .assertStatus(0);
        Assert.assertEquals((long) coreCount, Results.read(file).games().values().stream()
                .map(game -> game.diagnostics().data().get("cores")).filter(cores -> cores.matches("\\d+"))
                .distinct().count());
    }

    private static void runWorkload(Workload<Long> workload, LocalExecutor.Task<Long> task) throws IOException {
        new Coordinator<>(new LocalExecutor<>(THREAD_COUNT, task), workload, List.of(new MoveCheck("bot")), false)
                .run();
    }

    private static GameResult createCrash(long seed) {
        return new GameResult(seed, Fixtures.game(seed, 0).parameters(), true, Status.CRASHED, "", 0, 0, 1, 0, 0, 1);
    }
}
