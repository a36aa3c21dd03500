package dev.limen.study.papers;

import dev.limen.Workers;
import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.AuditorySimulation;
import dev.limen.hearing.Cohort;
import dev.limen.hearing.Task;
import dev.limen.stats.Estimate;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** How the example's decay model does when one of the choices that the auditory paper leaves open is made otherwise. */
public record OpenChoices(List<Choice> choices) {
    static final String NO_DECAY = "models.decay.decay=0";
    static final String FULL_DECAY = "models.decay.decay=1";
    static final List<Integer> BINS = List.of(50, 100, 200);

    private static final List<String> OTHERS = List.of(
            FULL_DECAY,
            "models.decay.prior_scatter=0.01",
            "models.decay.prior_scatter=1",
            "models.decay.prior_kappa=10",
            "track.scale=geometric",
            "stimuli.comparison_frequency=lower",
            "front_end.hair_cell=true");

    /** {@code settings} are overrides of the study; the listeners are in the order of its conditions. */
    public record Choice(List<String> settings, List<Cohort> cohorts) {
        /** A condition's mean threshold over some days. */
        Estimate threshold(int condition, int firstDay, int lastDay) {
            Cohort cohort = cohorts.get(condition);
            Task task = cohort.curve().get(0).session().discrimination().task();
            List<double[]> days = IntStream.rangeClosed(firstDay, lastDay)
                    .mapToObj(day -> cohort.thresholds(task, day))
                    .toList();
            return Estimate.ofMean(IntStream.range(0, cohort.subjects().size())
                    .mapToDouble(n -> days.stream().mapToDouble(day -> day[n]).sum() / days.size())
                    .filter(Double::isFinite)
                    .toArray());
        }

        /** How much lower interval thresholds are after day 1 with 900 trials a day than with 360. */
        Estimate advantage() {
            return threshold(0, 2, 6).minus(threshold(1, 2, 6));
        }

        Estimate gain(int condition) {
            return threshold(condition, 1, 1).minus(threshold(condition, 6, 6));
        }
    }

    static OpenChoices of(ReproducedAuditory.StudyVariants source, Workers workers) {
        List<List<String>> all = new ArrayList<>();
        for (int bins : BINS) {
            all.add(List.of(bins(bins)));
            all.add(List.of(bins(bins), NO_DECAY));
        }
        OTHERS.forEach(setting -> all.add(List.of(setting)));
        List<Choice> choices = new ArrayList<>();
        for (List<String> settings : all) {
            AuditoryStudy study = source.with(settings.toArray(String[]::new));
            AuditoryModel model = Objects.requireNonNull(study.models().get(ReproducedAuditory.DECAY));
            AuditorySimulation simulation = AuditorySimulation.of(study.frontEnd(), study.seed(), workers);
            choices.add(new Choice(
                    settings,
                    study.conditions().entrySet().stream()
                            .limit(3)
                            .map(condition ->
                                    simulation.run(model, condition.getValue(), condition.getKey(), study.subjects()))
                            .toList()));
        }
        return new OpenChoices(List.copyOf(choices));
    }

    static String bins(int count) {
        return "front_end.interval_bins=" + count;
    }

    Choice with(String... settings) {
        return choices.stream()
                .filter(choice -> choice.settings().equals(List.of(settings)))
                .findFirst()
                .orElseThrow();
    }

    public Table table() {
        Table.Builder table = ResultTable.OPEN_CHOICES.start();
        for (Choice choice : choices) {
            table.row(
                    String.join(" ", choice.settings()),
                    List.of(
                            choice.threshold(0, 1, 1).value(),
                            choice.threshold(0, 6, 6).value()),
                    List.of(choice.advantage().value(), choice.advantage().se()),
                    List.of(
                            choice.threshold(2, 1, 1).value(),
                            choice.threshold(2, 6, 6).value()));
        }
        return table.build();
    }
}
