package dev.limen.study.jobs;

import dev.limen.Workers;
import dev.limen.stats.Estimate;
import dev.limen.study.LearnerPlan;
import dev.limen.study.LearnerPlan.NamedLearner;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.Threshold;
import dev.limen.vision.learner.Practice;
import dev.limen.vision.learner.Practice.Lesson;
import dev.limen.vision.learner.Practice.MeanScore;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** {@code limen simulate} for a study's template learners: each session's score, beside the ideal observer's. */
public record Practised(VisualStudy study, List<LearnerRun> runs) implements Results {
    /** One learner at one contrast. On a track, that is the contrast of its prior trials. */
    public record LearnerCase(NamedLearner learner, double contrast, Showing showing) {}

    /**
     * The sessions on a case's own set of stimuli.
     *
     * @param first the number of the first of them
     * @param ideal the ideal observer's proportion correct, or on a track its threshold
     */
    public record LearnerRun(
            LearnerCase of, int first, List<MeanScore> scores, List<Double> efficiencies, double ideal) {}

    /** Every run of a study, in the table's order. */
    public static List<LearnerCase> cases(VisualStudy study) {
        LearnerPlan plan = study.learners().orElseThrow();
        List<LearnerCase> cases = new ArrayList<>();
        for (NamedLearner learner : plan.learners()) {
            for (double contrast : plan.track().isPresent() ? study.contrasts().subList(0, 1) : study.contrasts()) {
                Showing.all(study).stream()
                        .filter(showing -> showing.noiseSd() > 0)
                        .forEach(showing -> cases.add(new LearnerCase(learner, contrast, showing)));
            }
        }
        return cases;
    }

    /** Some of the {@link #cases}. Each gives what it does among all the others. */
    public static Practised of(VisualStudy study, List<LearnerCase> cases, Workers workers) {
        Map<Showing, ScoreCurve.TrialCurve> ideals = new HashMap<>();
        List<LearnerRun> runs = new ArrayList<>();
        for (LearnerCase one : cases) {
            runs.add(run(
                    study,
                    one,
                    ideals.computeIfAbsent(one.showing(), showing -> ideal(study, showing.task(study), workers)),
                    workers));
        }
        return new Practised(study, List.copyOf(runs));
    }

    static ScoreCurve.TrialCurve ideal(VisualStudy study, LearningTask task, Workers workers) {
        return new Simulation(task.withTrialsPerBlock(1), Observer.ideal(), study.seed(), workers)
                .curve(study.blocks())
                .cell(new double[] {1}, 1);
    }

    private static LearnerRun run(VisualStudy study, LearnerCase one, ScoreCurve.TrialCurve ideal, Workers workers) {
        LearnerPlan plan = study.learners().orElseThrow();
        int set = study.stimuli().indexOf(one.showing().stimuli());
        List<Lesson> sessions = new ArrayList<>(Collections.nCopies(plan.sessions(), lesson(plan, one, 0)));
        int before = set == 0 ? 0 : sessions.size();
        sessions.addAll(Collections.nCopies(set == 0 ? 0 : plan.transferSessions(), lesson(plan, one, set)));
        List<MeanScore> scores = new Practice(
                        LearnerPlan.span(study, one.showing().mask(), workers),
                        one.contrast() / one.showing().noiseSd(),
                        sessions)
                .run(
                        one.learner().model(),
                        plan.count(),
                        study.seed(),
                        workers,
                        (long) sessions.size() * plan.trialsPerSession())
                .subList(before, sessions.size());
        double level = plan.track()
                .map(rule -> ideal.contrastFor(rule.target()).orElse(Double.NaN))
                .orElseGet(() -> ideal.scoreAt(one.contrast()));
        List<Double> efficiencies = scores.stream()
                .map(score -> plan.track().isPresent()
                        ? level / score.threshold().value()
                        : ideal.contrastFor(score.pc().value()).orElse(Double.NaN) / one.contrast())
                .map(ratio -> Double.isFinite(ratio) ? ratio * ratio : Double.NaN)
                .toList();
        return new LearnerRun(one, before + 1, scores, efficiencies, level);
    }

    private static Lesson lesson(LearnerPlan plan, LearnerCase one, int set) {
        double noiseSd = one.showing().noiseSd();
        return plan.track()
                .map(rule -> Lesson.tracked(set, rule, noiseSd, plan.trialsPerSession()))
                .orElseGet(() -> Lesson.fixed(set, one.contrast() / noiseSd, plan.trialsPerSession()));
    }

    /** The rows that a sweep gives an observer which keeps nothing from one block to the next. */
    public static Table ofOther(VisualStudy study, Simulated.ObserverCase one, Workers workers) {
        LearningTask task = one.showing().task(study).withContrast(one.contrast());
        LearnerPlan plan = study.learners().orElseThrow();
        Estimate none = new Estimate(Double.NaN, Double.NaN);
        Map<Observer, Estimate> scores = new HashMap<>();
        Table.Builder table = ResultTable.LEARNER_SESSIONS.start();
        for (int session = 1; session <= plan.sessions(); session++) {
            Estimate score =
                    scores.computeIfAbsent(study.observer(one.observer()).inSession(session), observer -> {
                        Simulation simulation = new Simulation(task, observer, study.seed(), workers);
                        return plan.track()
                                .map(rule -> simulation
                                        .curve(study.blocks())
                                        .threshold(TemplateSet.ALL, 1, rule.target())
                                        .map(Threshold::contrast)
                                        .orElse(none))
                                .orElseGet(() -> simulation.run(study.blocks()).score(TemplateSet.ALL, 1));
                    });
            List<Object> cells = List.of(score, Double.NaN, Double.NaN);
            List<Double> blank = Collections.nCopies(4, Double.NaN);
            table.row(
                    List.of(one.observer(), one.contrast(), one.showing().mask(), session),
                    plan.track().isPresent() ? List.of(blank, cells) : List.of(cells, blank),
                    one.showing().cells());
        }
        return table.build();
    }

    public boolean isTracked() {
        return study.learners().orElseThrow().track().isPresent();
    }

    @Override
    public List<Table> tables() {
        Table.Builder table = ResultTable.LEARNER_SESSIONS.start();
        for (LearnerRun run : runs) {
            for (int n = 0; n < run.scores().size(); n++) {
                MeanScore score = run.scores().get(n);
                LearnerCase one = run.of();
                table.row(
                        List.of(
                                one.learner().name(),
                                one.contrast(),
                                one.showing().mask(),
                                run.first() + n),
                        List.of(
                                score.pc(),
                                isTracked() ? Double.NaN : run.ideal(),
                                run.efficiencies().get(n)),
                        List.of(score.threshold(), isTracked() ? run.ideal() : Double.NaN, score.unsettled()),
                        one.showing().cells());
            }
        }
        return List.of(table.build());
    }

    @Override
    public Table summary() {
        int last = runs.stream()
                .mapToInt(run -> run.first() + run.scores().size() - 1)
                .max()
                .orElseThrow();
        int trained = study.learners().orElseThrow().sessions();
        List<Integer> shown = IntStream.of(1, 2, 3, trained, trained + 1, last)
                .filter(n -> n <= last)
                .distinct()
                .sorted()
                .boxed()
                .toList();
        Table.Builder table = Table.named(
                isTracked() ? "Threshold contrast" : "Proportion correct",
                "observer",
                isTracked() ? List.of() : "contrast",
                "mask",
                Showing.varied(study),
                shown.stream().map(n -> "session " + n).toList(),
                "ideal");
        for (LearnerRun run : runs) {
            table.row(
                    run.of().learner().name(),
                    isTracked() ? List.of() : run.of().contrast(),
                    run.of().showing().mask(),
                    run.of().showing().variedCells(study),
                    shown.stream()
                            .map(n -> n - run.first())
                            .map(n -> n < 0 || n >= run.scores().size()
                                    ? Double.NaN
                                    : main(run.scores().get(n)).value())
                            .toList(),
                    run.ideal());
        }
        return table.build();
    }

    /** The threshold on a track, and otherwise the proportion correct. */
    public Estimate main(MeanScore score) {
        return isTracked() ? score.threshold() : score.pc();
    }

    @Override
    public List<String> notes() {
        LearnerPlan plan = study.learners().orElseThrow();
        List<String> notes = new ArrayList<>();
        if (!plan.alone()) {
            notes.add("The scores of observers other than template learners are in performance.csv.");
        }
        if (study.noiseSds().contains(0.0)) {
            notes.add(plan.leftOut("at noise 0, where one example would teach them all there is"));
        }
        TemplateSet templates = study.templates();
        if (templates.hypotheses().size() > templates.hypotheses().responses()) {
            notes.add(
                    "Feedback does not name the exemplar, so a template learner learns their mean, and stays below the ideal observer.");
        }
        if (runs.stream().flatMap(run -> run.scores().stream()).anyMatch(score -> score.unsettled() > 0.1)) {
            notes.add(
                    "In some sessions over a tenth of the tracks have no threshold, and count as the mean of their later contrasts; see unsettled in sessions.csv.");
        }
        return notes;
    }
}
