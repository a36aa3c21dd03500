package dev.limen.study;

import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.Task;
import dev.limen.hearing.TrialForm;
import dev.limen.hearing.sound.FrontEnd;
import dev.limen.internal.Checks;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * An auditory study file, read and checked. Its maps keep the file's order.
 *
 * @param subjects simulated for each model and condition
 * @param days of training; a condition's test is on the day after them
 */
public record AuditoryStudy(
        long seed,
        FrontEnd frontEnd,
        int subjects,
        int days,
        Map<String, Schedule> conditions,
        Map<String, AuditoryModel> models,
        FitPlan fit,
        Map<String, Object> resolved)
        implements Study {

    /**
     * Reads a study file.
     *
     * @throws dev.limen.InvalidInputException if it cannot be read, is not an auditory study, or has an unknown key or
     *     a bad value
     */
    public static AuditoryStudy read(Path file) {
        return StudySource.read(file).auditory();
    }

    /**
     * The schedule of a condition.
     *
     * @throws dev.limen.InvalidInputException if there is none of this name
     */
    public Schedule condition(String name) {
        Checks.indexOf("condition", name, List.copyOf(conditions.keySet()));
        return Objects.requireNonNull(conditions.get(name));
    }

    /** The distinct discriminations in all its sessions, in order. */
    public List<Discrimination> discriminations() {
        return conditions.values().stream()
                .flatMap(schedule -> schedule.days().stream())
                .flatMap(day -> day.sessions().stream())
                .map(Schedule.Session::discrimination)
                .distinct()
                .toList();
    }

    /** The tasks of its sessions, sorted. */
    public List<Task> tasks() {
        return discriminations().stream()
                .map(Discrimination::task)
                .distinct()
                .sorted()
                .toList();
    }

    /** What all its trials share: their intervals, timing and roving. */
    public TrialForm form() {
        return discriminations().get(0).form();
    }

    /**
     * One of the models.
     *
     * @throws dev.limen.InvalidInputException if there is none of this name
     */
    public AuditoryModel model(String name) {
        Checks.indexOf("model", name, List.copyOf(models.keySet()));
        return Objects.requireNonNull(models.get(name));
    }
}
