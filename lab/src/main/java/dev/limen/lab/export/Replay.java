package dev.limen.lab.export;

import dev.limen.Workers;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.Participant;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.report.figures.Figure;
import dev.limen.study.files.Content;
import dev.limen.study.files.Table;
import dev.limen.vision.Observer;
import dev.limen.vision.engine.Classification;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The ideal observer's replay of every visual trial but those of training, and what comes of it. */
record Replay(List<Table> tables, Table summary, Map<String, Content> pngs, List<Figure> figures, List<String> notes) {

    /** {@code others} are replayed too. They must never be the stored study's, or a database could run a jar. */
    static Replay of(Recording recording, VisualExperiment experiment, Map<String, Observer> others, Workers workers) {
        Map<String, Map<Participant, List<Answered>>> byMask = new LinkedHashMap<>();
        recording.trials().forEach((participant, trials) -> {
            List<Answered> tested = trials.stream()
                    .filter(answered -> !answered.trial().isTraining())
                    .toList();
            workers.progress().expect(tested.size());
            Groups.by(
                            tested,
                            answered -> VisualExperiment.image(answered.trial()).mask())
                    .forEach((mask, own) -> byMask.computeIfAbsent(mask, key -> new LinkedHashMap<>())
                            .put(participant, own));
        });
        ClassificationImages images = new ClassificationImages(experiment, workers);
        List<Replayed> replayed = new ArrayList<>();
        // Mask by mask and contrast by contrast, so that one set of templates and of sums is held at a time.
        for (String mask :
                experiment.study().masks().stream().filter(byMask::containsKey).toList()) {
            Replayer replayer = new Replayer(recording, experiment, mask, others, workers);
            Optional<Classification> sums = images.start(mask);
            byMask.getOrDefault(mask, Map.of()).forEach((participant, trials) -> {
                sums.ifPresent(Classification::clear);
                for (List<Answered> stratum : Groups.by(
                                trials, answered -> Replayed.stratum(VisualExperiment.image(answered.trial())))
                        .values()) {
                    replayed.addAll(replayer.replay(participant, stratum, sums));
                    sums.ifPresent(Classification::endStratum);
                }
                sums.ifPresent(done -> images.add(participant, mask, done));
            });
        }
        replayed.sort(
                Comparator.comparingInt((Replayed one) -> one.participant().number())
                        .thenComparingInt(one -> one.trial().number()));
        AgreementTables agreement = new AgreementTables(experiment, replayed);
        List<String> notes = new ArrayList<>(mismatches(replayed));
        notes.addAll(agreement.notes());
        notes.addAll(images.notes());
        List<Table> tables = new ArrayList<>(List.of(agreement.byTrial(), agreement.byCell(), images.table()));
        if (!others.isEmpty()) {
            tables.add(agreement.byObserver());
        }
        return new Replay(
                List.copyOf(tables), agreement.summary(), images.pngs(), images.figures(), List.copyOf(notes));
    }

    private static List<String> mismatches(List<Replayed> replayed) {
        long wrong = replayed.stream()
                .filter(one -> one.note().equals(Replayed.MISMATCH))
                .count();
        long later = replayed.stream()
                .filter(one -> one.note().equals(Replayed.AFTER_MISMATCH))
                .count();
        return wrong == 0
                ? List.of()
                : List.of("Trials not replayed because their images do not match the stored checksums: " + wrong
                        + ", and " + later + " later in their blocks. replay.csv marks them. Export with the version of"
                        + " Limen that ran the experiment; trials.csv is not affected.");
    }
}
