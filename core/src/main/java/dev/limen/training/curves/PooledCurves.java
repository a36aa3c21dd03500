package dev.limen.training.curves;

import dev.limen.Workers;
import dev.limen.internal.Seeds;
import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Exponential and power curves for the people of one group, with partial pooling: each person's curve leans on the
 * others' as far as that person's own data are weak.
 *
 * @param refusal why there is no fit, in which case every measure is missing and has this as its note
 * @param evidence the natural log of the likelihood ratio of the exponential to the power form, with each person's
 *     start, change and rate integrated out; NaN with no fit
 */
public record PooledCurves(Optional<String> refusal, FormFit exponential, FormFit power, double evidence) {
    /** A curve has three parameters, and the scatter about it is a fourth. */
    private static final int LEAST_SESSIONS = 4;

    /** A form is named if it makes the data ten times as likely. */
    private static final double DECISIVE = StrictMath.log(10);

    /** One form's curves. */
    public record FormFit(CurveEstimates group, Map<String, CurveEstimates> people) {}

    /** Everybody's curve starts at the group's first time. */
    public static PooledCurves of(Map<String, List<SessionPoint>> people, long seed, Workers workers) {
        // Sorted, so that the order of the input changes nothing.
        Map<String, List<SessionPoint>> usable = new TreeMap<>();
        people.forEach((name, points) -> usable.put(
                name,
                points.stream()
                        .filter(SessionPoint::informs)
                        .sorted(Comparator.comparing(
                                        (SessionPoint point) -> point.value().isBound())
                                .thenComparingDouble(SessionPoint::time))
                        .toList()));
        usable.values().removeIf(List::isEmpty);
        List<SessionPoint> all = usable.values().stream().flatMap(List::stream).toList();
        Optional<String> refusal = whyNot(usable.values(), all);
        if (refusal.isPresent()) {
            FormFit none = blank(people.keySet(), refusal.get());
            return new PooledCurves(refusal, none, none, Double.NaN);
        }
        CurveUnits units = CurveUnits.of(usable.values());
        double[] steps = Arrays.stream(CurveUnits.times(all)).map(units::steps).toArray();
        // Where most sessions have no standard error, the scatter stands for all of their noise.
        double groupSe = CurveDraw.median(all, point -> Double.isNaN(point.se()) ? 0 : point.se());
        List<CurveSampler> chains = workers.map(2, form -> {
            CurveShapes shapes = new CurveShapes(form == 0 ? CurveForm.EXPONENTIAL : CurveForm.POWER, steps);
            List<PersonSeries> series = usable.values().stream()
                    .map(points -> new PersonSeries(points, groupSe, units, shapes))
                    .toList();
            return new CurveSampler(shapes, series, Seeds.stream(seed, "pooled curves", form));
        });
        List<Bounded> first = all.stream()
                .filter(point -> point.time() == units.firstTime())
                .map(SessionPoint::value)
                .toList();
        Bound firstSession = Bounded.countBounds(first) == first.size() ? Bounded.ofMean(first) : Bound.NONE;
        List<String> names = new ArrayList<>(usable.keySet());
        List<FormFit> fits = workers.map(2, form -> {
            CurveSampler chain = chains.get(form);
            CurveSummary summary = new CurveSummary(chain, units, firstSession);
            Map<String, CurveEstimates> each = new LinkedHashMap<>(
                    blank(people.keySet(), "no usable session").people());
            for (int person = 0; person < names.size(); person++) {
                each.put(names.get(person), summary.of(chain.personDraws.get(person)));
            }
            return new FormFit(summary.of(chain.groupDraws), Collections.unmodifiableMap(each));
        });
        return new PooledCurves(refusal, fits.get(0), fits.get(1), FormEvidence.logRatio(chains.get(0), chains.get(1)));
    }

    /** The typical person's curve: the population's mean start and end, and its geometric mean rate. */
    public CurveEstimates group(CurveForm form) {
        return (form == CurveForm.POWER ? power : exponential).group();
    }

    /** Everybody who was given, in the same order. */
    public Map<String, CurveEstimates> people(CurveForm form) {
        return (form == CurveForm.POWER ? power : exponential).people();
    }

    /** Empty if the data cannot tell. */
    public Optional<CurveForm> better() {
        return Math.abs(evidence) > DECISIVE
                ? Optional.of(evidence > 0 ? CurveForm.EXPONENTIAL : CurveForm.POWER)
                : Optional.empty();
    }

    private static Optional<String> whyNot(Collection<List<SessionPoint>> people, List<SessionPoint> all) {
        int most = people.stream()
                .map(points -> points.stream().filter(point -> !point.value().isBound()))
                .mapToInt(measured -> CurveUnits.times(measured.toList()).length)
                .max()
                .orElse(0);
        if (most < LEAST_SESSIONS) {
            return Optional.of("a curve needs somebody with " + LEAST_SESSIONS
                    + " sessions that are measured and not just bounded, and the most here is " + most);
        }
        double one = all.get(0).value().value();
        return all.stream().allMatch(point -> point.value().value() == one)
                ? Optional.of("every session has the same value")
                : Optional.empty();
    }

    private static FormFit blank(Collection<String> names, String reason) {
        Map<String, CurveEstimates> each = new LinkedHashMap<>();
        names.forEach(name -> each.put(name, CurveEstimates.missing(reason)));
        return new FormFit(CurveEstimates.missing(reason), Collections.unmodifiableMap(each));
    }
}
