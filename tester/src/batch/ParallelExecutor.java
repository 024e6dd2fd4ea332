package batch;

import game.GameResult;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import results.ResultRecord;

/**
 * Plays jobs on other machines. It groups them into chunks by guided self-scheduling, and {@link GnuParallel} runs each
 * chunk in a new JVM on a free core. A retried chunk repeats its results, of which only the first is reported.
 */
final class ParallelExecutor implements GameExecutor<Job> {
    /** Long enough to amortize a login and the startup of a JVM. */
    private static final double MAX_CHUNK_SECONDS = 30;
    private static final double MIN_CHUNK_SECONDS = 4;
    /** The most jobs in all chunks for each completed job. The tuner must not run far ahead of its results. */
    private static final double MAX_GROWTH = 30;
    private static final double MAX_ADAPTIVE_GROWTH = 0.25;
    /** A chunk is part of a command line, whose length is limited. */
    private static final int MAX_CHUNK_CHARACTERS = 20_000;

    private final List<BotRunner> bots;
    private final GnuParallel parallel;
    private final Map<Long, Job> pendingJobs = new LinkedHashMap<>();
    /** The pending jobs that are in no chunk yet. */
    private final Deque<Job> backlog = new ArrayDeque<>();
    /** The pending seeds of each enqueued chunk. */
    private final List<Set<Long>> chunks = new ArrayList<>();
    private final Set<String> printedMessages = new HashSet<>();
    /** The host and index of each bot that has made a move there. */
    private final Set<String> verifiedBots = new HashSet<>();
    private int slotCount;
    private int completedCount;
    private int completedCountAtStart;
    private double completedSeconds;
    /** Whether the bots' arguments vary from job to job, and so may depend on earlier results. */
    private boolean adaptive;
    private Iterator<String> output;

    ParallelExecutor(GnuParallel parallel, List<BotRunner> bots) {
        this.parallel = parallel;
        this.bots = bots;
    }

    @Override
    public boolean hasCapacity() {
        return backlog.size() < getMaxChunkCount() * computeChunkSize(MAX_CHUNK_SECONDS);
    }

    @Override
    public void submit(Job job) {
        pendingJobs.put(job.seed(), job);
        backlog.add(job);
        adaptive |= job.bots().stream().anyMatch(bot -> !bot.addedArguments().isEmpty());
    }

    @Override
    public Optional<Completion<Job>> awaitCompletion() throws IOException, InterruptedException {
        if (slotCount == 0) {
            slotCount = parallel.prepareHosts(bots);
            return requireHost(slotCount > 0);
        }
        while (!backlog.isEmpty() && chunks.size() < getMaxChunkCount()) {
            enqueueChunk();
        }
        if (output == null) {
            output = parallel.startChunks().iterator();
            completedCountAtStart = completedCount;
        }
        if (output.hasNext()) {
            return parseLine(output.next());
        }
        // Unless it has failed, parallel became idle and exited before it saw the latest chunks. It is restarted.
        output = null;
        chunks.clear();
        backlog.clear();
        backlog.addAll(pendingJobs.values());
        return requireHost(parallel.finishChunks() && completedCount > completedCountAtStart);
    }

    @Override
    public void close() {
        parallel.close();
    }

    private static Optional<Completion<Job>> requireHost(boolean available) throws IOException {
        if (!available) {
            throw new IOException("no host is left to play the remaining seeds; the same command resumes");
        }
        return Optional.empty();
    }

    /** One for each slot, and a few that wait, so that a slot that becomes free finds one. */
    private int getMaxChunkCount() {
        return slotCount + slotCount / 8 + 1;
    }

    /** The expected number of jobs in {@code seconds}, limited while few jobs, mostly short ones, have completed. */
    private double computeChunkSize(double seconds) {
        double limit = (adaptive ? MAX_ADAPTIVE_GROWTH : MAX_GROWTH) * completedCount / getMaxChunkCount();
        return completedCount == 0 ? 1 : Math.max(1, Math.min(limit, seconds * completedCount / completedSeconds));
    }

    /** The backlog holds a full chunk for each slot until the workload ends. Then it drains, and the chunks shrink. */
    private void enqueueChunk() throws IOException {
        double size = Math.min(computeChunkSize(MAX_CHUNK_SECONDS),
                Math.max(computeChunkSize(MIN_CHUNK_SECONDS), (double) backlog.size() / getMaxChunkCount()));
        Set<Long> seeds = new HashSet<>();
        StringBuilder operands = new StringBuilder();
        while (!backlog.isEmpty() && seeds.size() < size && operands.length() < MAX_CHUNK_CHARACTERS) {
            seeds.add(backlog.peek().seed());
            operands.append(ChunkCommand.encodeJob(backlog.remove())).append(' ');
        }
        chunks.add(seeds);
        parallel.enqueueChunk(operands);
    }

    private Optional<Completion<Job>> parseLine(String line) throws IOException {
        String[] fields = line.split("\t");
        List<ResultRecord> records;
        try {
            records = Stream.of(fields).skip(2).map(ResultRecord::parse).toList();
        } catch (IllegalArgumentException e) {
            records = List.of();
        }
        if (records.size() != bots.size()) {
            if (printedMessages.add(line)) {
                System.err.println(line);
            }
            return Optional.empty();
        } else if (!records.get(0).provenance().signature().equals(bots.get(0).provenance().signature())) {
            throw new IOException("the host '" + fields[0] + "' plays under other rules: check its version of Java");
        }
        List<GameResult> games = records.stream().map(ResultRecord::result).toList();
        Job job = pendingJobs.remove(games.get(0).seed());
        if (job == null) {
            return Optional.empty();
        }
        for (int i = 0; i < games.size(); i++) {
            requireWorkingBot(fields[0], job, i, games.get(i));
        }
        chunks.removeIf(seeds -> seeds.remove(job.seed()) && seeds.isEmpty());
        completedCount++;
        completedSeconds += Double.parseDouble(fields[1]);
        return Optional.of(new Completion<>(job, games));
    }

    /** A host that lacks a library or has another architecture would otherwise contribute zeros as scores. */
    private void requireWorkingBot(String host, Job job, int index, GameResult game) throws IOException {
        if (game.hasMove()) {
            verifiedBots.add(host + "\t" + index);
        } else if (!verifiedBots.contains(host + "\t" + index)
                && job.bots().get(index).replay(job.seed()).hasMove()) {
            throw new IOException("the bot moves on this machine, but not on the host '" + host + "'; "
                    + MoveCheck.describeFailure(game));
        }
    }
}
