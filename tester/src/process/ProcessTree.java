package process;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * A bot's process and its descendants, and on Linux their resident memory.
 *
 * <p>An orphan is reparented, so it is no longer a descendant. On Linux the bot therefore leads its own session, by
 * whose id orphans are still found.
 */
final class ProcessTree {
    /** A process can fork between being listed and being killed, so killing takes several passes. */
    private static final int MAX_KILL_PASSES = 100;
    /** Up to this much outside the largest process, shared pages count repeatedly: reading PSS slows the bot. */
    private static final long PSS_THRESHOLD_KILOBYTES = 32 << 10;

    private final ProcessHandle root;
    /** A handle, unlike a pid, is never reused for another process. */
    private final Map<String, ProcessHandle> members = new HashMap<>();
    /** All pids at the last scan, so that each process is examined at most once. */
    private Set<String> knownPids;
    private String previousLastPid;
    private long idleSampleCount;
    private long previousKilobytes;
    private long peakKilobytes;

    /** {@code earlierPids} were listed before {@code root} started. */
    ProcessTree(ProcessHandle root, Set<String> earlierPids) {
        this.root = root;
        addMember(root);
        knownPids = earlierPids;
    }

    /** The peak over all samples; 0 without procfs. */
    synchronized long getPeakKilobytes() {
        return peakKilobytes;
    }

    /** Call on every tick. The kernel keeps each process's high-water mark, so a spike between two samples counts. */
    synchronized void sampleMemory() {
        // Listing /proc dominates the cost, so it is skipped while the kernel allocates no pid. It is listed once
        // more after each change, since a pid is allocated shortly before its process is visible.
        String lastPid = ProcFs.read("sys", "kernel/ns_last_pid");
        idleSampleCount = !lastPid.isEmpty() && lastPid.equals(previousLastPid) ? idleSampleCount + 1 : 0;
        previousLastPid = lastPid;
        long total = 0;
        long largest = 0;
        for (String pid : idleSampleCount > 1 || !ProcFs.EXISTS ? members.keySet() : listPids()) {
            String status = ProcFs.read(pid, "status");
            long resident = ProcFs.getKilobytes(status, "VmRSS");
            total += resident;
            largest = Math.max(largest, resident);
            peakKilobytes = Math.max(peakKilobytes, ProcFs.getKilobytes(status, "VmHWM"));
        }
        if (total - largest > PSS_THRESHOLD_KILOBYTES && total > peakKilobytes) {
            // The proportional set size counts a page that forked processes share only once.
            total = members.keySet().stream()
                    .mapToLong(pid -> ProcFs.getKilobytes(ProcFs.read(pid, "smaps_rollup"), "Pss")).sum();
        }
        // A total must persist for two samples: until it calls exec, a child reports all of its parent's memory.
        peakKilobytes = Math.max(peakKilobytes, Math.min(total, previousKilobytes));
        previousKilobytes = total;
    }

    /** Scans for new and exited members. */
    synchronized Set<String> listPids() {
        if (ProcFs.EXISTS) {
            Set<String> pids = ProcFs.listPids();
            // In pid order, so that a parent is normally added before its children.
            pids.stream().filter(pid -> !knownPids.contains(pid)).map(Long::valueOf).sorted()
                    .filter(this::isMember).forEach(pid -> ProcessHandle.of(pid).ifPresent(this::addMember));
            members.keySet().retainAll(pids);
            knownPids = pids;
        } else if (root.isAlive()) {
            root.descendants().forEach(this::addMember);
        }
        return Set.copyOf(members.keySet());
    }

    /** Unlike Process.destroyForcibly, this leaves the pipes open, so that buffered stderr can be read. */
    synchronized void kill() {
        boolean anyAlive = true;
        for (int pass = 0; anyAlive && pass < MAX_KILL_PASSES; pass++) {
            anyAlive = false;
            for (String pid : listPids()) {
                String[] stat = ProcFs.readStat(members.get(pid).pid());
                members.get(pid).destroyForcibly();
                anyAlive |= stat != null && !stat[ProcFs.STATE].equals("Z");
            }
        }
        root.destroyForcibly();
    }

    private void addMember(ProcessHandle process) {
        members.put(Long.toString(process.pid()), process);
    }

    private boolean isMember(long pid) {
        String[] stat = ProcFs.readStat(pid);
        return stat != null
                && (Long.parseLong(stat[ProcFs.SESSION]) == root.pid() || members.containsKey(stat[ProcFs.PARENT]));
    }
}
