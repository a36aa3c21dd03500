package dev.limen.lab.export;

import dev.limen.Workers;
import dev.limen.internal.Grouping;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.report.figures.Figure;
import dev.limen.stats.internal.Kappa;
import dev.limen.study.files.Content;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.Showing;
import dev.limen.study.trials.OrderedTrial;
import dev.limen.vision.Observer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The ideal observer's replay of every visual trial but those of training, and what comes of it. */
record Replay(List<Table> tables, Table summary, Map<String, Content> files, List<Figure> figures, List<String> notes) {

    /** {@code others} are replayed too. They must never be the stored study's, or a database could run a jar. */
    static Replay of(Recording recording, VisualExperiment experiment, Map<String, Observer> others, Workers workers) {
        workers.progress()
                .expect(recording
                        .all()
                        .filter(answered -> !answered.trial().isTraining())
                        .count());
        ClassificationImages images = new ClassificationImages(experiment, workers);
        List<Replayed> replayed = new ArrayList<>();
        // One set of stimuli under one mask at a time, so that only its templates and sums are held.
        for (String stimuli : experiment.study().stimuli()) {
            for (String mask : experiment.study().masks()) {
                Map<Double, Replayer> replayers = new HashMap<>();
                recording.trials().forEach((participant, trials) -> {
                    List<Answered> own = trials.stream()
                            .filter(answered -> !answered.trial().isTraining()
                                    && image(answered).stimuli().equals(stimuli)
                                    && image(answered).mask().equals(mask))
                            .toList();
                    images.add(participant, own, (session, sums) -> {
                        List<Replayed> done = new ArrayList<>();
                        for (List<Answered> alike : Grouping.by(session, one -> stratum(experiment, image(one)))
                                .values()) {
                            double noiseSd = image(alike.get(0)).noiseSd();
                            Replayer replayer = replayers.computeIfAbsent(
                                    noiseSd,
                                    sd -> new Replayer(
                                            recording, experiment, new Showing(stimuli, sd, mask), others, workers));
                            done.addAll(replayer.replay(participant, alike, sums.filter(any -> noiseSd > 0)));
                        }
                        replayed.addAll(done);
                        return done.stream()
                                .filter(one -> one.isCompared() && one.image().noiseSd() > 0)
                                .count();
                    });
                });
            }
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
                List.copyOf(tables), agreement.summary(), images.files(), images.figures(), List.copyOf(notes));
    }

    private static OrderedTrial image(Answered answered) {
        return VisualExperiment.image(answered.trial());
    }

    /** Equal for trials of one difficulty, and so for both passes through one noise. */
    private static List<Double> stratum(VisualExperiment experiment, OrderedTrial image) {
        boolean tracked =
                experiment.protocol().phase(image.session()).contrasts().isEmpty();
        return List.of(image.noiseSd(), Kappa.stratum(image.contrast(), tracked));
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
