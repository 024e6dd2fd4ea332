package stats;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Partitions a sample into quantile groups of about equal size. */
public final class Quantiles {
    private Quantiles() {}

    /** At most {@code count} groups in ascending key order, none empty. Items with equal keys share a group. */
    public static <T> List<List<T>> splitGroups(List<T> items, ToDoubleFunction<T> key, int count) {
        List<T> sorted = items.stream().sorted(Comparator.comparingDouble(key)).toList();
        List<List<T>> groups = new ArrayList<>();
        for (int start = 0; start < sorted.size(); ) {
            int end = start + Math.max(1, (sorted.size() - start) / (count - groups.size()));
            double last = key.applyAsDouble(sorted.get(end - 1));
            while (end < sorted.size() && key.applyAsDouble(sorted.get(end)) == last) {
                end++;
            }
            groups.add(sorted.subList(start, end));
            start = end;
        }
        return groups;
    }
}
