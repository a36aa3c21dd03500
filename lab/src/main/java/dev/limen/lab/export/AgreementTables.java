package dev.limen.lab.export;

import dev.limen.internal.Grouping;
import dev.limen.lab.design.PlannedTrial;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.stats.internal.Kappa;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.jobs.CellFormats;
import dev.limen.study.trials.OrderedTrial;
import dev.limen.vision.TemplateSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Participants' answers beside the ideal observer's. They agree if they name one identity, which is what is scored. */
final class AgreementTables {
    private final VisualExperiment experiment;
    private final List<Replayed> replayed;

    /** The trials that both answered, by subject, mask, noise and set of stimuli. */
    private final Map<List<Object>, List<Replayed>> compared;

    AgreementTables(VisualExperiment experiment, List<Replayed> replayed) {
        this.experiment = experiment;
        this.replayed = replayed;
        List<String> masks = experiment.study().masks();
        compared = Grouping.by(
                replayed.stream()
                        .filter(Replayed::isCompared)
                        .sorted(Comparator.comparingInt(
                                        (Replayed one) -> one.participant().number())
                                .thenComparingInt(one -> experiment
                                        .study()
                                        .stimuli()
                                        .indexOf(one.image().stimuli()))
                                .thenComparingDouble(one -> one.image().noiseSd())
                                .thenComparingInt(
                                        one -> masks.indexOf(one.image().mask())))
                        .toList(),
                one -> List.of(
                        one.participant().name(),
                        one.image().mask(),
                        experiment.noiseSd(one.image()),
                        one.image().stimuli()));
    }

    Table byTrial() {
        Table.Builder table = ResultTable.REPLAY.start();
        for (Replayed one : replayed) {
            PlannedTrial trial = one.trial();
            OrderedTrial image = one.image();
            table.row(
                    List.of(one.participant().name(), trial.session(), trial.block(), trial.position()),
                    List.of(image.feature(), image.identity(), image.mask(), TrialTables.contrast(image)),
                    answer(trial, one.counts() ? OptionalInt.of(one.answered().choice()) : OptionalInt.empty()),
                    answer(trial, one.ideal()),
                    one.isCompared() ? TrialTables.bit(agrees(one)) : "",
                    one.note(),
                    experiment.noiseSd(image),
                    image.stimuli());
        }
        return table.build();
    }

    /** The answers of the observers other than the ideal one. */
    Table byObserver() {
        Table.Builder table = ResultTable.OBSERVER_REPLAY.start();
        for (Replayed one : replayed) {
            PlannedTrial trial = one.trial();
            String persons = experiment.identity(one.answered().choice());
            one.others()
                    .forEach((name, choice) -> table.row(
                            List.of(one.participant().name(), trial.session(), trial.block(), trial.position(), name),
                            answer(trial, OptionalInt.of(choice)),
                            one.counts()
                                    ? TrialTables.bit(
                                            experiment.identity(choice).equals(persons))
                                    : ""));
        }
        return table.build();
    }

    private List<Object> answer(PlannedTrial trial, OptionalInt answer) {
        if (answer.isEmpty()) {
            return List.of("", "", "");
        }
        int choice = answer.getAsInt();
        return List.of(
                experiment.feature(choice),
                experiment.identity(choice),
                TrialTables.bit(experiment.isCorrect(trial, choice)));
    }

    Table byCell() {
        Table.Builder table = ResultTable.AGREEMENT.start();
        compared.forEach((who, trials) -> {
            for (String feature : experiment.study().templates().featuresAndAll()) {
                List<Replayed> own = trials.stream()
                        .filter(one -> feature.equals(TemplateSet.ALL)
                                || one.image().feature().equals(feature))
                        .toList();
                if (experiment.study().task().trialsPerBlock() > 1) {
                    new TreeMap<>(Grouping.by(own, one -> one.trial().position()))
                            .forEach((position, cell) -> table.row(
                                    who.subList(0, 2), feature, position.toString(), cells(cell), who.subList(2, 4)));
                }
                if (!own.isEmpty()) {
                    table.row(who.subList(0, 2), feature, TemplateSet.ALL, cells(own), who.subList(2, 4));
                }
            }
        });
        return table.build();
    }

    private List<Object> cells(List<Replayed> trials) {
        Kappa kappa = kappa(trials);
        String note = kappa.kappa()
                .noting(isFlawless(trials) ? "the ideal observer made no errors" : "")
                .note();
        return List.of(scores(trials), kappa.agreement(), kappa.expected(), kappa.kappa(), note);
    }

    Table summary() {
        Table.Builder table = Table.named(
                "Agreement with the ideal observer, all features and trials pooled",
                List.of(
                        "subject",
                        "mask",
                        "noise_sd",
                        "stimuli",
                        "n",
                        "pc",
                        "ideal pc",
                        "agreement",
                        "expected",
                        "kappa",
                        "95% interval"));
        compared.forEach((who, trials) -> {
            Kappa kappa = kappa(trials);
            table.row(
                    who,
                    scores(trials),
                    kappa.agreement(),
                    kappa.expected(),
                    CellFormats.shown(kappa.kappa()),
                    CellFormats.interval(kappa.kappa()));
        });
        return table.build();
    }

    List<String> notes() {
        long flawless = compared.values().stream().filter(this::isFlawless).count();
        return flawless == 0
                ? List.of()
                : List.of(
                        "The ideal observer made no errors for " + flawless + " of " + compared.size()
                                + " pairs of a participant and a condition. There, agreement equals pc, there is no kappa, and the"
                                + " ideal observer's classification images are empty, unless it mistook one feature for another.");
    }

    private List<Object> scores(List<Replayed> trials) {
        return List.of(
                trials.size(), share(trials, one -> one.answered().correct()), share(trials, this::idealIsRight));
    }

    private static double share(List<Replayed> trials, Predicate<Replayed> test) {
        return (double) trials.stream().filter(test).count() / trials.size();
    }

    private boolean isFlawless(List<Replayed> trials) {
        return trials.stream().allMatch(this::idealIsRight);
    }

    private boolean idealIsRight(Replayed one) {
        return experiment.isCorrect(one.trial(), one.ideal().orElseThrow());
    }

    private Kappa kappa(List<Replayed> trials) {
        return Kappa.of(trials.stream()
                .map(one -> new Kappa.AnswerPair(agrees(one), one.expected()))
                .toList());
    }

    private boolean agrees(Replayed one) {
        return experiment
                .identity(one.answered().choice())
                .equals(experiment.identity(one.ideal().orElseThrow()));
    }
}
