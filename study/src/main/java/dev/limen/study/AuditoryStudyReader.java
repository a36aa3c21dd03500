package dev.limen.study;

import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.AuditorySimulation;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.sound.FrontEnd;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Turns an auditory study's settings into an {@link AuditoryStudy}. */
final class AuditoryStudyReader {
    private static final double MAX_TRIALS = 5e8;
    private static final double MAX_ROWS = 2e6;

    private AuditoryStudyReader() {}

    static AuditoryStudy read(Setting root, RecordingReader recordings) {
        root.allowing(
                "paradigm",
                "seed",
                "stimuli",
                "tasks",
                "front_end",
                "track",
                "design",
                "conditions",
                "models",
                "fit",
                "experiment",
                "columns");
        root.find("experiment").ifPresent(experiment -> experiment.allowing(Pacing.KEYS, Listening.KEYS));
        long seed = root.get("seed", 1L).whole(Long.MIN_VALUE, Long.MAX_VALUE);
        Setting design = root.table("design").allowing("days", "subjects", "intervals");
        int days = design.get("days", 6L).count(1, Schedule.MAX_DAYS);
        int subjects = design.get("subjects", 30L).count(1, AuditorySimulation.MAX_SUBJECTS);
        Setting front = root.table("front_end").allowing("interval_bins", "hair_cell");
        Setting bins = front.get("interval_bins", (long) FrontEnd.standard().intervalBins());
        int binCount = bins.count(0, Integer.MAX_VALUE);
        boolean hairCell = front.get("hair_cell", false).flag();
        FrontEnd frontEnd = bins.blame(() -> new FrontEnd(binCount, hairCell));

        int intervals = design.find("intervals").map(count -> count.count(2, 3)).orElse(2);
        ConditionReader reader =
                new ConditionReader(new DiscriminationReader(root, intervals, recordings.read(root)), days);
        Setting list = root.find("conditions")
                .filter(found -> !found.elements().isEmpty())
                .orElseThrow(
                        () -> root.error("there are no conditions; add [[conditions]] with a task and trials_per_day"));
        Map<String, Schedule> conditions = new LinkedHashMap<>();
        for (Setting entry : list.elements()) {
            Schedule schedule = reader.schedule(entry);
            String name = ConditionReader.name(entry);
            if (conditions.put(name, schedule) != null) {
                throw entry.error("two conditions are named " + name + "; give one a name = \"...\" of its own");
            }
        }
        Map<String, AuditoryModel> models = ModelReader.read(root);
        FitPlan plan = FitPlanReader.read(root, models);
        checkSize(design, subjects, conditions, models);
        return new AuditoryStudy(
                seed,
                frontEnd,
                subjects,
                days,
                Collections.unmodifiableMap(conditions),
                Collections.unmodifiableMap(models),
                plan,
                Collections.unmodifiableMap(root.resolved()));
    }

    private static void checkSize(
            Setting design, int subjects, Map<String, Schedule> conditions, Map<String, AuditoryModel> models) {
        double trials = 0;
        double rows = 0;
        for (Schedule schedule : conditions.values()) {
            for (AuditoryModel model : models.values()) {
                trials += (double) subjects * (double) (schedule.trials() + model.nT() + model.nF());
            }
            int sessions = schedule.days().stream()
                    .mapToInt(day -> day.sessions().size())
                    .sum();
            rows += (double) subjects * models.size() * sessions;
        }
        if (trials > MAX_TRIALS || rows > MAX_ROWS) {
            throw design.error(String.format(
                    Locale.ROOT,
                    "the study has %,.0f trials in %,.0f sessions, and the limits are %,.0f and %,.0f; use fewer subjects, days or trials",
                    trials,
                    rows,
                    MAX_TRIALS,
                    MAX_ROWS));
        }
    }
}
