package report;

import game.GameResult;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import options.UsageException;
import results.Column;
import results.Results;
import stats.Estimate;

/** The numbers of the plots against each maze parameter, for {@link Plot} and {@link RunPage} to draw. */
final class PlotData {
    private static final List<Column> AXES = Breakdown.by("D,p,T,q,size", List.of()).columns();
    private static final List<String> AXIS_TITLES =
            List.of("D: collapse depth", "p: collapse rate", "T: drill time", "q: coin rate", "size: W x H");
    private static final int MAX_GROUP_COUNT = 6;
    private static final int MIN_SEEDS_IN_GROUP = 15;
    private static final int MAX_TICK_COUNT = 5;
    /** A few games score many times the mean, so the score axis ends at this quantile. */
    private static final double SCORE_AXIS_QUANTILE = 0.95;

    /** An estimate for the games around {@code x}. */
    record Point(double x, Estimate y) {}

    /** The points of the run at {@code index}, and the games to draw as dots. */
    record Series(int index, List<Point> points, List<GameResult> dots) {}

    /** The first and the last tick are the ends of the axis. */
    record Panel(String title, Column axis, List<Double> xTicks, List<Series> series) {}

    /** A panel for each axis, all with one y scale. */
    record Row(String title, boolean isRatio, List<Double> yTicks, List<Panel> panels) {}

    final List<String> legend = new ArrayList<>();
    /** The scores, and for two or more runs the ratios. */
    final List<Row> rows = new ArrayList<>();
    /** Each run against the first, on the seeds that all runs have, so that the series are comparable. */
    private final List<Comparison> comparisons;

    /** The first run is the baseline. */
    PlotData(List<Results> runs) {
        Results baseline = runs.get(0);
        List<Long> seeds = baseline.games().keySet().stream()
                .filter(seed -> runs.stream().allMatch(run -> run.games().containsKey(seed))).toList();
        if (seeds.isEmpty()) {
            throw new UsageException("cannot plot these files: no seed is in all of them");
        }
        comparisons = runs.stream().map(run -> new Comparison(baseline, run, seeds)).toList();
        legend.add(baseline.name() + ": the baseline, on " + seeds.size() + " seeds");
        for (Comparison comparison : comparisons.subList(1, runs.size())) {
            String ratio = comparison.estimateRatio().format(Comparison.RATIO_DECIMALS).replace("+-", "\u00B1 ");
            legend.add(comparison.challenger().name() + ": " + ratio + " times the baseline");
        }
        addRow("Score (" + baseline.provenance().mode() + "): single games, and means with 95% intervals", false,
                comparisons.stream().mapToDouble(comparison ->
                        comparison.getChallengerGames().stream().mapToDouble(GameResult::score).sorted()
                                .toArray()[(int) (SCORE_AXIS_QUANTILE * seeds.size())]));
        if (runs.size() > 1) {
            addRow("Ratio to the baseline, with 95% intervals", true, DoubleStream.of(1));
        }
    }

    /** The y axis covers the points' intervals and {@code includedValues}. */
    private void addRow(String title, boolean isRatio, DoubleStream includedValues) {
        List<Panel> panels = new ArrayList<>();
        for (Column axis : AXES) {
            DoubleSummaryStatistics range = summarizeAxis(axis, comparisons.get(0).getBaselineGames());
            panels.add(new Panel(AXIS_TITLES.get(panels.size()), axis, computeTicks(range.getMin(), range.getMax()),
                    IntStream.range(isRatio ? 1 : 0, comparisons.size())
                            .mapToObj(index -> createSeries(axis, index, isRatio)).toList()));
        }
        DoubleStream bounds = panels.stream().flatMap(panel -> panel.series.stream())
                .flatMap(series -> series.points.stream())
                .flatMapToDouble(point -> DoubleStream.of(point.y.low(), point.y.value(), point.y.high()));
        DoubleSummaryStatistics range =
                DoubleStream.concat(bounds, includedValues).filter(Double::isFinite).summaryStatistics();
        double low = isRatio ? Math.max(0, range.getMin()) : 0;
        rows.add(new Row(title, isRatio, computeTicks(low, range.getMax()), panels));
    }

    /** A point for each quantile range of the games along {@code axis}. */
    private Series createSeries(Column axis, int index, boolean isRatio) {
        Comparison comparison = comparisons.get(index);
        List<GameResult> games = comparison.getChallengerGames();
        List<Point> points = Breakdown.splitIntoRanges(axis, games, MAX_GROUP_COUNT, MIN_SEEDS_IN_GROUP).stream()
                .map(range -> new Point(summarizeAxis(axis, range).getAverage(),
                        isRatio ? comparison.restrictTo(range).estimateRatio() : new Summary(range).estimateMean()))
                .toList();
        return new Series(index, points, isRatio ? List.of() : games);
    }

    private static DoubleSummaryStatistics summarizeAxis(Column axis, List<GameResult> games) {
        return games.stream().mapToDouble(axis::getNumber).summaryStatistics();
    }

    /** Ticks that cover {@code low} to {@code high}, spaced by 1, 2 or 5 times a power of ten. */
    private static List<Double> computeTicks(double low, double high) {
        if (high <= low) {
            return low == 0 ? computeTicks(0, 1) : computeTicks(low / 2, low * 1.5);
        }
        double minTick = (high - low) / MAX_TICK_COUNT;
        double power = Math.pow(10, Math.floor(Math.log10(minTick)));
        double tick = power * (minTick <= power ? 1 : minTick <= 2 * power ? 2 : minTick <= 5 * power ? 5 : 10);
        return LongStream.rangeClosed((long) Math.floor(low / tick), (long) Math.ceil(high / tick))
                .mapToObj(multiple -> multiple * tick).toList();
    }
}
