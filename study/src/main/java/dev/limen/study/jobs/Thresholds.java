package dev.limen.study.jobs;

import dev.limen.Workers;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.Threshold;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code limen threshold}: the contrast and energy that each observer of a study needs for a proportion correct. */
public record Thresholds(VisualStudy study, double pc, List<ObserverThreshold> rows) implements Results {
    private static final String UNREACHED = "no contrast gives this score";

    /** The threshold is empty where no contrast gives the score. */
    public record ObserverThreshold(
            String observer, Showing showing, String feature, int trial, Optional<Threshold> threshold) {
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

        private List<Object> keys() {
            return List.of(observer, mask(), feature, trial);
        }
    }

    public static Thresholds of(VisualStudy study, double pc, Workers workers) {
        List<ObserverThreshold> rows = new ArrayList<>();
        for (String name : study.observers().keySet()) {
            for (Showing showing : Showing.all(study)) {
                ScoreCurve curve = new Simulation(showing.task(study), study.observer(name), study.seed(), workers)
                        .curve(study.blocks());
                for (String feature : study.templates().featuresAndAll()) {
                    for (int trial = 1; trial <= study.task().trialsPerBlock(); trial++) {
                        rows.add(new ObserverThreshold(
                                name, showing, feature, trial, curve.threshold(feature, trial, pc)));
                    }
                }
            }
        }
        return new Thresholds(study, pc, List.copyOf(rows));
    }

    @Override
    public List<Table> tables() {
        Table.Builder table =
                ResultTable.THRESHOLDS.start(List.of(), study.display().isPresent());
        for (ObserverThreshold row : rows) {
            table.row(
                    row.keys(),
                    List.of(pc, row.contrast(), row.energyOverNoise(), row.se()),
                    PhysicalEnergy.cells(
                            study, row.showing().task(study).withContrast(1), List.of(row.contrast() * row.contrast())),
                    row.threshold().isPresent() ? "" : UNREACHED,
                    row.showing().cells());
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
