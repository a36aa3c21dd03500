package dev.limen.study.jobs;

import dev.limen.Workers;
import dev.limen.stats.Measure;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.vision.BayesianObserver;
import dev.limen.vision.Observer;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.Threshold;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** {@code limen threshold}: the contrast and energy that each observer of a study needs for a proportion correct. */
public record Thresholds(VisualStudy study, double pc, List<ObserverThreshold> rows) implements Results {
    private static final String UNREACHED = "no contrast gives this score";

    /** The threshold is empty where no contrast gives the score. */
    public record ObserverThreshold(
            String observer,
            Showing showing,
            String feature,
            int trial,
            Optional<Threshold> threshold,
            Optional<Threshold> ideal) {
        public String mask() {
            return showing.mask();
        }

        public double contrast() {
            return threshold.map(found -> found.contrast().value()).orElse(Double.NaN);
        }

        public double se() {
            return threshold.map(found -> found.contrast().se()).orElse(Double.NaN);
        }

        public double energyOverNoise() {
            return threshold.map(Threshold::energyOverNoise).orElse(Double.NaN);
        }

        /** The ideal observer's threshold energy over this one's (Eq. 6 of Peterson et al. 2009). */
        public double efficiency() {
            return ideal.map(Threshold::energyOverNoise).orElse(Double.NaN) / energyOverNoise();
        }

        private List<Object> keys() {
            return List.of(observer, mask(), feature, trial);
        }
    }

    public static Thresholds of(VisualStudy study, double pc, Workers workers) {
        List<ObserverThreshold> rows = new ArrayList<>();
        Map<List<Object>, ScoreCurve> curves = new HashMap<>();
        BiFunction<Observer, Showing, ScoreCurve> curve = (observer, showing) -> curves.computeIfAbsent(
                List.of(isIdeal(observer) ? Observer.ideal() : observer, showing),
                key -> new Simulation(showing.task(study), observer, study.seed(), workers).curve(study.blocks()));
        for (String name : study.observers().keySet()) {
            for (Showing showing : Showing.all(study)) {
                ScoreCurve own = curve.apply(study.observer(name), showing);
                ScoreCurve ideal = curve.apply(Observer.ideal(), showing);
                for (String feature : study.templates().featuresAndAll()) {
                    for (int trial = 1; trial <= study.task().trialsPerBlock(); trial++) {
                        rows.add(new ObserverThreshold(
                                name,
                                showing,
                                feature,
                                trial,
                                own.threshold(feature, trial, pc),
                                ideal.threshold(feature, trial, pc)));
                    }
                }
            }
        }
        return new Thresholds(study, pc, List.copyOf(rows));
    }

    /** A study's ideal observer has an internal noise of 0 for each feature, where the library's has none. */
    private static boolean isIdeal(Observer observer) {
        return observer instanceof BayesianObserver bayesian
                && bayesian.isScaleInvariant()
                && bayesian.withInternalNoiseSd(Map.of()).equals(Observer.ideal());
    }

    @Override
    public List<Table> tables() {
        Table.Builder table =
                ResultTable.THRESHOLDS.start(List.of(), study.display().isPresent());
        for (ObserverThreshold row : rows) {
            Measure square = Measure.bare(row.contrast() * row.contrast(), "");
            List<Measure> energy =
                    PhysicalEnergy.cells(study, row.showing().task(study).withContrast(1), square);
            table.row(
                    row.keys(),
                    List.of(pc, row.contrast(), row.energyOverNoise(), row.se()),
                    energy.stream().map(Measure::value).toList(),
                    row.threshold().isPresent() ? "" : UNREACHED,
                    row.showing().cells(),
                    row.efficiency());
        }
        return List.of(table.build());
    }

    @Override
    public Table summary() {
        Table.Builder table = Table.named(
                "Thresholds for a proportion correct of " + Table.format(pc, 6),
                List.of("observer", "mask", "feature", "trial"),
                Showing.varied(study),
                List.of("contrast", "energy_over_noise"));
        List<Integer> trials = Simulated.keyTrials(study.task());
        for (ObserverThreshold row : rows) {
            if (trials.contains(row.trial())
                    && (rows.size() <= 30 || row.feature().equals(TemplateSet.ALL))) {
                table.row(row.keys(), row.showing().variedCells(study), row.contrast(), row.energyOverNoise());
            }
        }
        return table.build();
    }

    @Override
    public List<String> notes() {
        long missing = rows.stream().filter(row -> row.threshold().isEmpty()).count();
        return missing == 0 ? List.of() : List.of(missing + " thresholds are empty: " + UNREACHED + ".");
    }
}
