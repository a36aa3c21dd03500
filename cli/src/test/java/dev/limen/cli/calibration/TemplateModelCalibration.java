package dev.limen.cli.calibration;

import static dev.limen.cli.calibration.Sets.covers;

import dev.limen.stats.Measure;
import dev.limen.vision.analysis.Lapses;
import dev.limen.vision.template.Mechanism;
import dev.limen.vision.template.MechanismEvidence;
import dev.limen.vision.template.NoiseTrial;
import dev.limen.vision.template.ResponseLink;
import dev.limen.vision.template.TemplateFit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The template model on staircases, from people who are the literal equation, with lapses and good and bad days. */
class TemplateModelCalibration {
    private static final double[] NOISES = {0, 0.03, 0.08, 0.16, 0.33};
    private static final int SESSIONS = 4;

    /** With one alternative the task is yes or no. The factors are those of the last session. */
    private record Person(
            int alternatives,
            double beta,
            double gamma,
            double additive,
            double multiplicative,
            double lapse,
            double aa,
            double af,
            double am,
            List<Double> days) {
        static Person draw(int alternatives, double aa, double af, double am, double daySd, SplittableRandom random) {
            double gamma = 1.3 + 1.3 * random.nextDouble();
            return new Person(
                    alternatives,
                    1.5 * Math.exp(0.3 * random.nextGaussian()),
                    gamma,
                    Math.pow(0.06 * Math.exp(0.25 * random.nextGaussian()), gamma),
                    am < 1 ? 0.55 : 0.4 * random.nextDouble(),
                    0.06 * random.nextDouble(),
                    aa,
                    af,
                    am,
                    random.doubles(SESSIONS)
                            .mapToObj(unused -> Math.exp(daySd * random.nextGaussian()))
                            .toList());
        }

        /** A day multiplies every threshold. Learning is a straight line in log factor, which the fit does not assume. */
        double dPrime(int session, double noise, double contrast) {
            double done = session / (SESSIONS - 1.0);
            double signal = Math.pow(beta * contrast / days.get(session), gamma);
            double external = Math.pow(Math.pow(af, done) * noise, 2 * gamma);
            return signal
                    / Math.sqrt(external
                            + Math.pow(Math.pow(am, done) * multiplicative, 2) * (signal * signal + external)
                            + Math.pow(Math.pow(aa, done) * additive, 2));
        }

        double lastDay() {
            return days.get(SESSIONS - 1) / days.get(0);
        }

        /** A 2-down and a 3-down staircase of 60 trials in each noise. In yes or no the criterion is fixed, and biased. */
        List<NoiseTrial> trials(SplittableRandom random) {
            List<NoiseTrial> trials = new ArrayList<>();
            double bias = 0.7 + 0.3 * random.nextGaussian();
            for (int cell = 0; cell < SESSIONS * NOISES.length; cell++) {
                int session = cell / NOISES.length;
                double noise = NOISES[cell % NOISES.length];
                double criterion = bias + 0.15 * random.nextGaussian();
                for (int down = 2; down <= 3; down++) {
                    double contrast = 0.08 + 1.2 * noise;
                    int run = 0;
                    for (int n = 0; n < 60; n++) {
                        boolean present = alternatives > 1 || random.nextBoolean();
                        double draw = random.nextGaussian() + (present ? dPrime(session, noise, contrast) : 0);
                        boolean correct = alternatives > 1 || draw > criterion == present;
                        for (int other = 1; other < alternatives; other++) {
                            correct &= draw > random.nextGaussian();
                        }
                        if (random.nextDouble() < lapse) {
                            correct = random.nextInt(Math.max(2, alternatives)) == 0;
                        }
                        trials.add(new NoiseTrial(session, noise, contrast, present, correct));
                        run = correct ? run + 1 : 0;
                        contrast = Math.min(1, contrast * (!correct ? 1.2 : run % down == 0 ? 1 / 1.2 : 1));
                    }
                }
            }
            return trials;
        }

        ResponseLink link() {
            return alternatives == 1 ? ResponseLink.yesOrNo() : ResponseLink.choice(alternatives);
        }
    }

    private record Recovered(
            Person person, Measure additive, Measure external, Measure multiplicative, Measure gamma, Measure beta) {}

    @ParameterizedTest
    @CsvSource({"2, two alternatives", "4, four alternatives", "1, yes or no"})
    void intervalsCoverTheFactors(int alternatives, String task) {
        String kind = "template model, " + task;
        List<Recovered> fits = Sets.of(kind, 100, random -> {
            Person person = Person.draw(
                    alternatives, 0.3 + 0.7 * random.nextDouble(), 0.6 + 0.4 * random.nextDouble(), 1, 0.07, random);
            TemplateFit fit = new TemplateFit(person.trials(random), person.link(), Lapses.ORDINARY, random.nextLong());
            return new Recovered(
                    person,
                    fit.factor(Mechanism.ADDITIVE, SESSIONS - 1),
                    fit.factor(Mechanism.EXTERNAL, SESSIONS - 1),
                    fit.factor(Mechanism.MULTIPLICATIVE, SESSIONS - 1),
                    Objects.requireNonNull(fit.shared().get("gamma")),
                    Objects.requireNonNull(fit.shared().get("beta")));
        });
        try (Figures figures = new Figures()) {
            figures.share(
                    kind + ": covers A_a",
                    fits,
                    one -> covers(one.additive, one.person.aa * Math.pow(one.person.lastDay(), one.person.gamma)),
                    89,
                    100);
            figures.share(
                    kind + ": covers A_f",
                    fits,
                    one -> covers(one.external, one.person.af * one.person.lastDay()),
                    89,
                    100);
            figures.share(kind + ": covers gamma", fits, one -> covers(one.gamma, one.person.gamma), 89, 100);
            figures.share(
                    kind + ": covers beta",
                    fits,
                    one -> covers(one.beta, one.person.beta / one.person.days.get(0)),
                    89,
                    100);
            figures.share(kind + ": a false change in A_m", fits, one -> one.multiplicative.excludes(1), 0, 5);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2, 1, 1, 1, 0.07, 0",
        "2, 1, 1, 1, 0.14, 0",
        "1, 1, 1, 1, 0.07, 0",
        "2, 0.25, 1, 1, 0.07, 80",
        "2, 1, 0.5, 1, 0.07, 70",
        "2, 0.25, 0.5, 1, 0.07, 20",
        "2, 1, 1, 0.3, 0.07, 45"
    })
    void theComparisonNamesWhatChanged(int alternatives, double aa, double af, double am, double days, double least) {
        String kind = "template model, " + (alternatives == 1 ? "yes or no, " : "") + "A_a " + aa + ", A_f " + af
                + ", A_m " + am + ", days of SD " + days;
        List<MechanismEvidence> sets = Sets.of(kind, 100, random -> {
            Person person = Person.draw(alternatives, aa, af, am, days, random);
            return MechanismEvidence.of(person.trials(random), person.link(), Lapses.ORDINARY);
        });
        List<Mechanism> truth = new ArrayList<>(aa < 1 ? List.of(Mechanism.ADDITIVE) : List.of());
        truth.addAll(af < 1 ? List.of(Mechanism.EXTERNAL) : List.of());
        truth.addAll(am < 1 ? List.of(Mechanism.MULTIPLICATIVE) : List.of());
        try (Figures figures = new Figures()) {
            if (truth.isEmpty()) {
                figures.share(kind + ": a false change", sets, MechanismEvidence::findsChange, 0, 7);
            } else {
                figures.share(kind + ": finds a change", sets, MechanismEvidence::findsChange, least, 100);
                figures.share(
                        kind + ": names just what changed",
                        sets,
                        one -> one.found().equals(Set.copyOf(truth)),
                        least,
                        100);
                figures.share(
                        kind + ": names a factor that did not", sets, one -> !truth.containsAll(one.found()), 0, 5);
            }
        }
    }
}
