package dev.limen.study.jobs;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.stats.Estimate;
import dev.limen.study.VisualProtocol;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.trials.ModelParticipant;
import dev.limen.study.trials.Trials;
import dev.limen.vision.Fovea;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Performance;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code limen simulate}: every observer of a study, at every contrast and noise level, under every mask. */
public record Simulated(VisualStudy study, List<ObserverRun> runs, Optional<Table> participants, List<String> remarks)
        implements Results {
    private static final long MAX_ROWS = 10_000_000;
    private static final List<String> KEYS = List.of("observer", "contrast", "mask");

    /** One observer at one contrast, in one way of showing the stimuli. */
    public record ObserverRun(String observer, double contrast, Showing showing, Performance performance) {
        public String mask() {
            return showing.mask();
        }

        private List<Object> keys() {
            return List.of(observer, contrast, mask());
        }
    }

    /** What a run is of. */
    public record ObserverCase(String observer, double contrast, Showing showing) {}

    public static Simulated of(VisualStudy study, Workers workers) {
        return of(study, cases(study), workers);
    }

    /** Some of the study's {@link #cases}. Each gives what it does among all the others. */
    public static Simulated of(VisualStudy study, List<ObserverCase> cases, Workers workers) {
        List<ObserverRun> runs = new ArrayList<>();
        for (ObserverCase one : cases) {
            LearningTask task = one.showing().task(study).withContrast(one.contrast());
            Simulation simulation = new Simulation(task, study.observer(one.observer()), study.seed(), workers);
            runs.add(new ObserverRun(one.observer(), one.contrast(), one.showing(), simulation.run(study.blocks())));
        }
        return new Simulated(study, List.copyOf(runs), Optional.empty(), List.of());
    }

    /** Every run of a study, in the tables' order. */
    public static List<ObserverCase> cases(VisualStudy study) {
        checkRows(study);
        List<ObserverCase> cases = new ArrayList<>();
        for (String observer : study.observers().keySet()) {
            // An observer from a jar is checked now, before anything is simulated.
            study.observer(observer);
            for (double contrast : study.contrasts()) {
                Showing.all(study).forEach(showing -> cases.add(new ObserverCase(observer, contrast, showing)));
            }
        }
        return cases;
    }

    /** With simulated participants' trials, which become trials.csv. */
    public Simulated with(Trials trials) {
        return new Simulated(
                study,
                runs,
                Optional.of(trials.table("trials")),
                study
                        .learners()
                        .map(plan -> plan.leftOut("of trials.csv, because they need the sessions of [experiment]"))
                        .stream()
                        .toList());
    }

    /** The same, with participants who go through the experiment. */
    public Simulated with(VisualProtocol protocol, int count, Workers workers) {
        List<String> remarks =
                new ArrayList<>(ModelParticipant.obstacle(protocol).stream().toList());
        if (protocol.ratings() > 0) {
            remarks.add("Model observers answer yes or no, so trials.csv has no ratings.");
        }
        return new Simulated(study, runs, Optional.of(ModelParticipant.table(protocol, count, workers)), remarks);
    }

    private static void checkRows(VisualStudy study) {
        long features = study.templates().features().size();
        long templates = features * study.templates().identities().size();
        long runs = (long) study.observers().size()
                * study.contrasts().size()
                * study.tasks().size()
                * study.noiseSds().size()
                * study.stimuli().size();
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
        List<Table> tables = new ArrayList<>(List.of(performance(), confusion()));
        if (study.templates().features().size() > 1) {
            tables.add(byOtherFeature(ResultTable.WEIGHTS, Performance::weight, runsWithWeights()));
            tables.add(byOtherFeature(ResultTable.CHOICES, Performance::choiceRate, runs));
        }
        Optional.of(fixations()).filter(table -> !table.rows().isEmpty()).ifPresent(tables::add);
        participants.ifPresent(tables::add);
        return tables;
    }

    /** Where each observer with a free gaze looks, which does not depend on the contrast. */
    private Table fixations() {
        Table.Builder table = ResultTable.FIXATIONS.start();
        for (ObserverRun run : firstRuns()) {
            gaze(run)
                    .forEach((feature, point) -> table.row(
                            run.observer(),
                            run.mask(),
                            feature,
                            point.x(),
                            point.y(),
                            run.showing().cells()));
        }
        return table.build();
    }

    private List<ObserverRun> firstRuns() {
        return runs.stream()
                .filter(run -> run.contrast() == runs.get(0).contrast())
                .toList();
    }

    private Map<String, Fovea.Gaze> gaze(ObserverRun run) {
        return Fovea.of(study.observers().get(run.observer()))
                .filter(fovea -> fovea.fixation().isEmpty())
                .map(fovea -> fovea.fixations(run.performance().task(), Workers.of(1)))
                .orElse(Map.of());
    }

    private String whereItLooks(ObserverRun run) {
        return gaze(run).entrySet().stream()
                .map(one -> String.format(
                                Locale.ROOT,
                                "(%.0f, %.0f)",
                                one.getValue().x(),
                                one.getValue().y())
                        + (one.getKey().equals(TemplateSet.ALL) ? " at first" : " for " + one.getKey()))
                .collect(Collectors.joining(", ", run.observer() + run.showing().suffix(study) + " looks at ", "."));
    }

    /** The main table. */
    public Table performance() {
        Table.Builder table = ResultTable.PERFORMANCE.start();
        for (ObserverRun run : runs) {
            for (String feature : study.templates().featuresAndAll()) {
                long blocks = run.performance().blocks(feature);
                for (int trial = 1; trial <= study.task().trialsPerBlock(); trial++) {
                    table.row(
                            run.keys(),
                            feature,
                            trial,
                            run.performance().score(feature, trial),
                            blocks,
                            run.showing().cells());
                }
            }
        }
        return table.build();
    }

    private List<ObserverRun> runsWithWeights() {
        return runs.stream().filter(run -> run.performance().hasWeights()).toList();
    }

    private interface OfOtherFeature {
        Estimate of(Performance performance, String feature, int trial, String other);
    }

    private Table byOtherFeature(ResultTable kind, OfOtherFeature measure, List<ObserverRun> measured) {
        Table.Builder table = kind.start();
        for (ObserverRun run : measured) {
            for (String feature : study.templates().featuresAndAll()) {
                for (int trial = 1; trial <= study.task().trialsPerBlock(); trial++) {
                    for (String other : study.templates().features()) {
                        Estimate estimate = measure.of(run.performance(), feature, trial, other);
                        table.row(
                                run.keys(),
                                feature,
                                trial,
                                other,
                                estimate,
                                run.showing().cells());
                    }
                }
            }
        }
        return table.build();
    }

    private Table confusion() {
        Table.Builder table = ResultTable.CONFUSION.start();
        List<List<String>> names = study.templates().features().stream()
                .flatMap(feature -> study.templates().identities().stream().map(identity -> List.of(feature, identity)))
                .toList();
        for (ObserverRun run : runs) {
            long[][] counts = run.performance().confusions();
            for (int shown = 0; shown < counts.length; shown++) {
                double total = (double) Arrays.stream(counts[shown]).sum();
                for (int answer = 0; answer < counts.length; answer++) {
                    long count = counts[shown][answer];
                    table.row(
                            run.keys(),
                            names.get(shown),
                            names.get(answer),
                            count,
                            (double) count / total,
                            run.showing().cells());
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
                Showing.varied(study),
                "feature",
                trials.stream().map(trial -> "trial " + trial).toList());
        List<String> features = study.templates().featuresAndAll();
        for (ObserverRun run : runs) {
            boolean brief = runs.size() * features.size() > 30;
            for (String feature : brief ? List.of(TemplateSet.ALL) : features) {
                table.row(
                        run.keys(),
                        run.showing().variedCells(study),
                        feature,
                        trials.stream()
                                .map(trial -> run.performance().proportionCorrect(feature, trial))
                                .toList());
            }
        }
        return table.build();
    }

    @Override
    public List<String> notes() {
        boolean saturated = runs.stream()
                .map(run -> run.performance().proportionCorrect(TemplateSet.ALL, 1))
                .allMatch(pc -> pc > 0.995 || pc < study.task().chance() + 0.005);
        List<String> own = saturated
                ? List.of(
                        "On trial 1, every proportion correct is at chance or at ceiling. Use limen threshold to find a better stimuli.contrast.")
                : List.of();
        Stream<String> gazes = firstRuns().stream()
                .filter(run -> !run.showing().isMasked() && !gaze(run).isEmpty())
                .map(this::whereItLooks);
        return Stream.of(own.stream(), gazes, remarks.stream())
                .flatMap(part -> part)
                .toList();
    }

    /** The trials that a summary has room for: the first five and the last. */
    static List<Integer> keyTrials(LearningTask task) {
        return IntStream.rangeClosed(1, task.trialsPerBlock())
                .filter(trial -> trial <= 5 || trial == task.trialsPerBlock())
                .boxed()
                .toList();
    }
}
