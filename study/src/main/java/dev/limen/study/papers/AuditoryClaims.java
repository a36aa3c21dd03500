package dev.limen.study.papers;

import static dev.limen.study.papers.ReproducedAuditory.DAILY;
import static dev.limen.study.papers.ReproducedAuditory.DECAY;

import dev.limen.hearing.Parameter;
import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.hearing.analysis.ThresholdFit;
import dev.limen.stats.Estimate;
import dev.limen.stats.Measure;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.AuditoryFit;
import dev.limen.study.jobs.ModelComparison;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** The auditory paper's claims, each judged from a run. A difference counts only beyond two standard errors. */
final class AuditoryClaims {
    private static final List<String> MODELS = List.of(DAILY, DECAY);
    private static final int UNFITTED = 2;

    private final ReproducedAuditory run;
    private final ModelComparison comparison;
    private final Claims claims = new Claims();

    AuditoryClaims(ReproducedAuditory run) {
        this.run = run;
        comparison = run.fit().comparison();
        fits();
        unfittedCondition();
        decay();
        bins();
        middleDays();
        run.recoveries().forEach(this::recovery);
    }

    Claims claims() {
        return claims;
    }

    private void fits() {
        for (String model : MODELS) {
            double worst = ModelComparison.Days.FITTED
                    .of(comparison.people(), run.fit().study().fit())
                    .stream()
                    .flatMapToDouble(group -> group.days().stream()
                            .map(day -> threshold(model, group, day.day()).minus(human(day)))
                            .mapToDouble(miss -> Math.abs(miss.value()) / miss.se()))
                    .max()
                    .orElseThrow();
            claims.judge(
                    "The " + model + " model can match days 1 and 6 of the three conditions in which people learned",
                    "Fig. 1",
                    "its worst miss is " + text(worst) + " standard errors, by the assumed spread",
                    worst < 2);
        }
    }

    private void unfittedCondition() {
        GroupCurve group = comparison.people().get(UNFITTED);
        GroupCurve.DayMean last = group.days().get(1);
        claims.judge(
                "Both models wrongly learn with 360 frequency trials a day",
                "Fig. 1",
                MODELS.stream()
                                .map(model -> model + " "
                                        + text(threshold(model, group, 1).value()) + " to "
                                        + text(threshold(model, group, 6).value()) + " Hz")
                                .collect(Collectors.joining(", "))
                        + "; people " + text(group.days().get(0).mean()) + " to " + text(last.mean()) + " Hz",
                MODELS.stream()
                        .allMatch(model -> isPositive(threshold(model, group, 1).minus(threshold(model, group, 6)))
                                && isPositive(human(last).minus(threshold(model, group, 6)))));
        List<String> measured = new ArrayList<>();
        boolean largest = true;
        for (String model : MODELS) {
            List<Estimate> errors = new ArrayList<>(comparison.people().stream()
                    .map(one -> comparison.errors(model, one).mean())
                    .toList());
            Estimate own = errors.remove(UNFITTED);
            largest &= errors.stream().allMatch(other -> isPositive(own.minus(other)));
            measured.add(model + " " + text(own.value()) + " against at most "
                    + text(errors.stream().mapToDouble(Estimate::value).max().orElseThrow()));
        }
        claims.judge(
                "Both models' squared error is largest in that condition",
                "Table 1: 18.09 and 24.60, against at most 3.40",
                String.join(", ", measured) + ", on days 1 and 6",
                largest);
    }

    private void decay() {
        claims.judge(
                "Memory decay shrinks the advantage of 900 interval trials a day over 360",
                "Fig. 1",
                advantages(100) + " on days 2 to 6, at the example's L",
                shrinks(100));
        Estimate gain = run.choices().with(OpenChoices.FULL_DECAY).gain(0);
        Estimate usual = run.choices().with(OpenChoices.bins(100)).gain(0);
        claims.judge(
                "With L = 1, practice has no effect",
                "Eq. 7",
                "a gain of " + text(gain.value()) + " ms from day 1 to 6, with a standard error of " + text(gain.se())
                        + "; " + text(usual.value()) + " ms at the example's L",
                !isPositive(gain) && isPositive(usual));
    }

    private void bins() {
        claims.judge(
                "With 50, 100 or 200 interval bins, both models learn both tasks, and decay shrinks that advantage",
                "Input",
                OpenChoices.BINS.stream()
                        .map(bins -> bins + " bins: " + advantages(bins))
                        .collect(Collectors.joining("; ")),
                OpenChoices.BINS.stream()
                        .allMatch(bins -> shrinks(bins)
                                && pair(bins).stream()
                                        .allMatch(choice -> isPositive(choice.gain(0))
                                                && isPositive(choice.gain(1))
                                                && isPositive(choice.gain(UNFITTED)))));
    }

    private void middleDays() {
        String reason = "needs people's days 2 to 5, which we do not hold";
        Measure decay = fit(run.fit(), DECAY).parameter(Parameter.DECAY).measure();
        claims.untestable(
                "The decay model fits 900 interval trials a day better than the daily model",
                "Table 1: 2.03 against 3.40",
                reason + "; from days 1 and 6, L is "
                        + (decay.value().isPresent() ? text(decay.value().getAsDouble()) : decay.note()));
        claims.untestable("Condition and model have main effects on the squared error", "ANOVA: p < 0.028", reason);
        claims.untestable("The decay model's squared error is lower overall", "Tukey's HSD: p < 0.014", reason);
    }

    private void recovery(ModelRecovery recovery) {
        List<ThresholdFit> all = List.copyOf(recovery.fit().fits().values());
        claims.judge(
                "On simulated people drawn from the " + recovery.source() + " model, the comparison picks that model",
                "not in the paper",
                recovery.fit().preferred() + " is preferred; AIC behind the best: "
                        + MODELS.stream()
                                .map(model -> model + " "
                                        + text(fit(recovery.fit(), model).behind(all)))
                                .collect(Collectors.joining(", ")),
                recovery.fit().preferred().equals(recovery.source()));
    }

    /** Without decay, and with it. */
    private List<OpenChoices.Choice> pair(int bins) {
        return List.of(
                run.choices().with(OpenChoices.bins(bins), OpenChoices.NO_DECAY),
                run.choices().with(OpenChoices.bins(bins)));
    }

    private String advantages(int bins) {
        return text(pair(bins).get(0).advantage().value()) + " ms without decay and "
                + text(pair(bins).get(1).advantage().value()) + " ms with it";
    }

    private boolean shrinks(int bins) {
        return isPositive(pair(bins).get(0).advantage().minus(pair(bins).get(1).advantage()));
    }

    private Estimate threshold(String model, GroupCurve group, int day) {
        return comparison
                .run(model, group)
                .cohort()
                .curve()
                .get(day - 1)
                .threshold()
                .orElseThrow();
    }

    private Estimate human(GroupCurve.DayMean day) {
        return new Estimate(day.mean(), run.fit().study().fit().options().spread() * day.mean() / Math.sqrt(day.n()));
    }

    private static ThresholdFit fit(AuditoryFit fits, String model) {
        return Objects.requireNonNull(fits.fits().get(model));
    }

    private static boolean isPositive(Estimate difference) {
        return difference.value() > 2 * difference.se();
    }

    private static String text(double value) {
        return Table.format(value, 3);
    }
}
