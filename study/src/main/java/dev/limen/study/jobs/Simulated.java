package dev.limen.study.jobs;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.stats.Estimate;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.trials.Trials;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Performance;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** {@code limen simulate}: every observer of a study, at every contrast and under every mask. */
public record Simulated(VisualStudy study, List<Run> runs, Optional<Trials> participants) implements Results {
    private static final long MAX_ROWS = 10_000_000;
    private static final List<String> KEYS = List.of("observer", "contrast", "mask");

    /** One observer at one contrast under one mask. */
    public record Run(String observer, double contrast, String mask, Performance performance) {
        private List<Object> keys() {
            return List.of(observer, contrast, mask);
        }
    }

    public static Simulated of(VisualStudy study, Workers workers) {
        checkRows(study);
        List<Run> runs = new ArrayList<>();
        study.observers().forEach((name, observer) -> {
            for (double contrast : study.contrasts()) {
                study.tasks().forEach((mask, task) -> {
                    Simulation simulation =
                            new Simulation(task.withContrast(contrast), observer, study.seed(), workers);
                    runs.add(new Run(name, contrast, mask, simulation.run(study.blocks())));
                });
            }
        });
        return new Simulated(study, List.copyOf(runs), Optional.empty());
    }

    /** With simulated participants' trials, which become trials.csv. */
    public Simulated with(Trials trials) {
        return new Simulated(study, runs, Optional.of(trials));
    }

    private static void checkRows(VisualStudy study) {
        long features = study.templates().features().size();
        long templates = features * study.templates().identities().size();
        long runs = (long) study.observers().size()
                * study.contrasts().size()
                * study.tasks().size();
        long rows = runs
                * (templates * templates + features * features * study.task().trialsPerBlock());
        if (rows > MAX_ROWS) {
            throw new InvalidInputException(String.format(
                    Locale.ROOT,
                    "the study would give %,d rows of results, and the limit is %,d; run fewer observers, contrasts or"
                            + " masks at a time",
                    rows,
                    MAX_ROWS));
        }
    }

    @Override
    public List<Table> tables() {
        Table.Builder scores = Table.named("performance", KEYS, "feature", "trial", "pc", "se", "n");
        Table.Builder weights = Table.named("weights", KEYS, "feature", "trial", "weighted_feature", "weight", "se");
        Table.Builder choices =
                Table.named("choices", KEYS, "feature", "trial", "response_feature", "proportion", "se");
        TemplateSet templates = study.templates();
        for (Run run : runs) {
            Performance performance = run.performance();
            for (String feature : templates.featuresAndAll()) {
                long blocks = performance.blocks(feature);
                for (int trial = 1; trial <= study.task().trialsPerBlock(); trial++) {
                    scores.row(run.keys(), feature, trial, cells(performance.score(feature, trial)), blocks);
                    for (String other : templates.features()) {
                        weights.row(
                                run.keys(), feature, trial, other, cells(performance.weight(feature, trial, other)));
                        choices.row(
                                run.keys(),
                                feature,
                                trial,
                                other,
                                cells(performance.choiceRate(feature, trial, other)));
                    }
                }
            }
        }
        List<Table> tables = new ArrayList<>(List.of(scores.build(), confusion()));
        if (templates.features().size() > 1) {
            tables.addAll(List.of(weights.build(), choices.build()));
        }
        participants.ifPresent(trials -> tables.add(trials.table("trials")));
        return tables;
    }

    private static List<Double> cells(Estimate estimate) {
        return List.of(estimate.value(), estimate.se());
    }

    private Table confusion() {
        Table.Builder table = Table.named(
                "confusion",
                KEYS,
                "feature",
                "identity",
                "response_feature",
                "response_identity",
                "count",
                "proportion");
        List<List<String>> names = study.templates().features().stream()
                .flatMap(feature -> study.templates().identities().stream().map(identity -> List.of(feature, identity)))
                .toList();
        for (Run run : runs) {
            long[][] counts = run.performance().confusions();
            for (int shown = 0; shown < counts.length; shown++) {
                double total = (double) Arrays.stream(counts[shown]).sum();
                for (int answer = 0; answer < counts.length; answer++) {
                    long count = counts[shown][answer];
                    table.row(run.keys(), names.get(shown), names.get(answer), count, (double) count / total);
                }
            }
        }
        return table.build();
    }

    @Override
    public Table summary() {
        List<Integer> trials = keyTrials(study.task());
        Table.Builder table = Table.named(
                "Proportion correct",
                KEYS,
                "feature",
                trials.stream().map(trial -> "trial " + trial).toList());
        List<String> features = study.templates().featuresAndAll();
        for (Run run : runs) {
            boolean brief = runs.size() * features.size() > 30;
            for (String feature : brief ? List.of(TemplateSet.ALL) : features) {
                table.row(
                        run.keys(),
                        feature,
                        trials.stream()
                                .map(trial -> run.performance().proportionCorrect(feature, trial))
                                .toList());
            }
        }
        return table.build();
    }

    /** The trials that a summary has room for: the first five and the last. */
    static List<Integer> keyTrials(LearningTask task) {
        return IntStream.rangeClosed(1, task.trialsPerBlock())
                .filter(trial -> trial <= 5 || trial == task.trialsPerBlock())
                .boxed()
                .toList();
    }
}
