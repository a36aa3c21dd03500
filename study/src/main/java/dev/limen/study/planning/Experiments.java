package dev.limen.study.planning;

import dev.limen.Workers;
import dev.limen.internal.Seeds;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.Variability;
import dev.limen.study.files.Table;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * Simulated experiments, usually one to a unit. Each is run at its largest size, and analysed again with its first people and
 * its first blocks or days alone, so power rises smoothly with size. Its table has a row for each design: the columns
 * that name it, ending with its length and its people, and then {@link #FINDINGS} and any further numbers.
 */
abstract sealed class Experiments implements Work permits VisualExperiments, TemplateExperiments, AuditoryExperiments {
    static final List<String> FINDINGS = List.of("detected", "untestable", "effect");

    private static final long serialVersionUID = 1;

    final PackedStudy study;
    final String participant;
    final List<Integer> people;
    final int count;
    private final double spread;

    Experiments(PackedStudy study, String participant, List<Integer> people, int count, double spread) {
        this.study = study;
        this.participant = participant;
        this.people = people;
        this.count = count;
        this.spread = spread;
    }

    abstract Table experiment(int number, Workers workers);

    /** The units that give the precision of {@link #count} experiments. Where one holds several, its findings are means. */
    int units() {
        return count;
    }

    /** The number of trials that one unit simulates. */
    abstract long trials();

    @Override
    public final byte[] run(long unit, Workers workers) {
        return TableBytes.of(experiment((int) unit, workers));
    }

    /** All that an experiment depends on, besides the study. */
    Map<String, Object> settings() {
        return new TreeMap<>(Map.of("participant", participant, "people", people, "spread", spread));
    }

    int mostPeople() {
        return people.get(people.size() - 1);
    }

    Variability variability() {
        return new Variability(spread);
    }

    /** The draws that make one person differ from the model. */
    static SplittableRandom traits(long seed, String person) {
        return Seeds.stream(seed, "spread " + person);
    }

    /** Of an effect that is tested by its interval. */
    static List<Double> findings(Measure effect) {
        return findings(
                effect.lower().isPresent() || effect.upper().isPresent(),
                effect.excludes(0),
                effect.value().orElse(Double.NaN));
    }

    static List<Double> findings(boolean tested, boolean significant, double effect) {
        return List.of(significant ? 1.0 : 0.0, tested ? 0.0 : 1.0, effect);
    }
}
