package dev.limen.vision.template;

import static dev.limen.vision.template.TemplateLikelihood.place;

import dev.limen.vision.analysis.Lapses;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.FastMath;

/**
 * The evidence for each of the template model's nested forms. In every form thresholds also vary from day to day, or a
 * good day would count as learning.
 *
 * @param logs the log of the chance of the answers under each of {@link #FORMS}
 */
public record MechanismEvidence(List<Double> logs) {
    /** The factors that change in each form. The first form has none. All are equally likely beforehand. */
    public static final List<List<Mechanism>> FORMS = IntStream.range(0, 8)
            .mapToObj(bits -> Stream.of(Mechanism.values())
                    .filter(each -> (bits >> List.of(Mechanism.values()).indexOf(each) & 1) == 1)
                    .toList())
            .toList();

    /** The probability at which a change counts as found. */
    public static final double SURE = 0.95;

    /** Equally likely SDs of log threshold between days, about the 0.07 of {@code Variability}. */
    private static final List<Double> DAYS = List.of(0.035, 0.07, 0.14);

    /** There must be two sessions or more, each with a trial that has a signal. */
    public static MechanismEvidence of(List<NoiseTrial> trials, ResponseLink link, Lapses lapses) {
        TemplateLikelihood likelihood = new TemplateLikelihood(trials, link, lapses);
        List<Double> logs = new ArrayList<>();
        List<TemplatePosterior> fits = new ArrayList<>();
        for (List<Mechanism> form : FORMS) {
            int first = fits.size();
            for (double days : DAYS) {
                // Lapses can pass for multiplicative noise, which makes two modes. So a form in which A_m changes
                // starts
                // from the mode of the same form without that, and the two are compared on like terms.
                TemplatePosterior near = form.contains(Mechanism.MULTIPLICATIVE)
                        ? fits.get(fits.size() - DAYS.size() * FORMS.size() / 2)
                        : fits.size() > first ? fits.get(fits.size() - 1) : null;
                fits.add(new TemplatePosterior(likelihood, z -> parameters(likelihood, form, days, z), near));
            }
            List<Double> byDays = fits.stream()
                    .skip(first)
                    .map(TemplatePosterior::logEvidence)
                    .toList();
            logs.add(logSum(byDays) - StrictMath.log(DAYS.size()));
        }
        return new MechanismEvidence(List.copyOf(logs));
    }

    private static double[] parameters(
            TemplateLikelihood likelihood, List<Mechanism> form, double days, DoubleSupplier z) {
        double[] w = likelihood.typical(z);
        double[] luck = DoubleStream.generate(z).limit(2L * likelihood.sessions).toArray();
        double[] additive = course(likelihood.sessions, form.contains(Mechanism.ADDITIVE) ? 1 : 0, z);
        double[] external = course(likelihood.sessions, form.contains(Mechanism.EXTERNAL) ? 0.5 : 0, z);
        double[] multiplicative = course(likelihood.sessions, form.contains(Mechanism.MULTIPLICATIVE) ? 0.7 : 0, z);
        double gamma = TemplateLikelihood.gamma(w);
        double first = TemplateLikelihood.q(w, 0);
        double square = likelihood.d0 * likelihood.d0;
        for (int session = 0; session < likelihood.sessions; session++) {
            w[place(session) + 2] += 2 * multiplicative[session];
            double q = TemplateLikelihood.q(w, session);
            double both = FastMath.log((1 - first) / (1 - q)) / (2 * gamma);
            double day = days * luck[2 * session];
            w[place(session)] += additive[session] / gamma + both + day;
            // A good day helps in weak and in strong noise, but not quite alike.
            w[place(session) + 1] += external[session]
                    + both
                    + 0.8 * day
                    + 0.6 * days * luck[2 * session + 1]
                    + FastMath.log((square + q) / (square + first)) / (2 * gamma);
        }
        return w;
    }

    /** A factor's log in each session: a trend in log session, either way, from which each session may depart. */
    private static double[] course(int sessions, double sd, DoubleSupplier z) {
        double[] logs = new double[sessions];
        double trend = sd == 0 ? 0 : z.getAsDouble() / FastMath.log(sessions);
        for (int session = 1; sd > 0 && session < sessions; session++) {
            logs[session] = sd * (trend * FastMath.log(session + 1) + 0.2 * z.getAsDouble());
        }
        return logs;
    }

    private static double logSum(List<Double> logs) {
        double top = Collections.max(logs);
        return top
                + StrictMath.log(logs.stream()
                        .mapToDouble(log -> StrictMath.exp(log - top))
                        .sum());
    }

    /** With another person's, supposing that the two have one form, each with their own values. */
    public MechanismEvidence plus(MechanismEvidence other) {
        return new MechanismEvidence(IntStream.range(0, logs.size())
                .mapToObj(n -> logs.get(n) + other.logs.get(n))
                .toList());
    }

    /** The probability that the true form is one of some. */
    public double probability(Predicate<List<Mechanism>> among) {
        double total = logSum(logs);
        return IntStream.range(0, logs.size())
                .filter(n -> among.test(FORMS.get(n)))
                .mapToDouble(n -> StrictMath.exp(logs.get(n) - total))
                .sum();
    }

    public boolean findsChange() {
        return probability(form -> !form.isEmpty()) >= SURE;
    }

    /** The factors that surely changed. */
    public Set<Mechanism> found() {
        return Stream.of(Mechanism.values())
                .filter(each -> probability(form -> form.contains(each)) >= SURE)
                .collect(Collectors.toSet());
    }
}
