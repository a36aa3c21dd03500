package dev.limen.study.jobs;

import dev.limen.psychophysics.Responses;
import dev.limen.stats.Measure;
import dev.limen.study.jobs.PersonSessions.VisualSession;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.Trials;
import dev.limen.vision.Block;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.analysis.Lapses;
import dev.limen.vision.detection.IdealDetector;
import dev.limen.vision.detection.RatingRoc;
import dev.limen.vision.detection.Sensitivity;
import dev.limen.vision.detection.YesNoCounts;
import dev.limen.vision.detection.YesNoThreshold;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * One person's detection in one level of noise, with one set of stimuli.
 *
 * @param condition its contrast is NaN
 * @param levels from the sessions whose contrasts no track chose
 * @param thresholds of yes or no, in each session that has enough contrasts
 * @param courses of yes or no over the sessions, free of the criterion
 */
public record DetectionSeries(
        Condition condition,
        List<AtContrast> levels,
        List<DetectionThreshold> thresholds,
        List<PersonSessions> courses) {
    /** The results at one contrast. The counts mean nothing with more than two intervals. */
    public record AtContrast(
            Condition condition,
            int trials,
            double pc,
            YesNoCounts counts,
            Sensitivity sensitivity,
            Measure efficiency,
            RatingRoc roc) {}

    /** {@code time} is NaN unless there are several sessions. */
    public record DetectionThreshold(double time, int trials, double dPrime, YesNoThreshold fit, Measure efficiency) {}

    /** {@code pc} is an unbiased observer's proportion correct at threshold. */
    static List<DetectionSeries> of(ScoreCurveCache curves, Trials trials, double pc) {
        Map<Condition, DetectionBlocks> all = new LinkedHashMap<>();
        Map<String, IdealDetector> ideals = new LinkedHashMap<>();
        trials.blocks().forEach((condition, blocks) -> {
            IdealDetector ideal = ideals.computeIfAbsent(condition.mask(), curves::detector);
            DetectionBlocks own = all.computeIfAbsent(
                    condition.withContrast(Double.NaN),
                    key -> new DetectionBlocks(
                            key, curves.study().templates(), ideal, trials.lapses(), new TreeMap<>()));
            List<Double> times = trials.sessions().times().getOrDefault(condition, List.of());
            for (int n = 0; n < blocks.size(); n++) {
                own.sessions
                        .computeIfAbsent(times.isEmpty() ? Double.NaN : times.get(n), time -> new TreeMap<>())
                        .computeIfAbsent(condition.contrast(), contrast -> new ArrayList<>())
                        .add(blocks.get(n));
            }
        });
        List<DetectionBlocks> series = List.copyOf(all.values());
        boolean tracked = ContrastThresholds.areTracked(
                curves.study(), series.stream().map(DetectionBlocks::cells).toList());
        double dPrime = YesNoThreshold.dPrimeFor(pc);
        // The ideal observer's simulations use all the workers, so they are run outside these tasks.
        List<Map<Double, YesNoThreshold>> fits =
                curves.workers().map(series.size(), n -> series.get(n).fits(dPrime));
        List<DetectionSeries> found = new ArrayList<>();
        series.forEach(own -> found.add(own.results(tracked, dPrime, fits.get(found.size()))));
        return found;
    }

    /** The blocks by session, and then by contrast. */
    private record DetectionBlocks(
            Condition key,
            TemplateSet templates,
            IdealDetector ideal,
            Lapses lapses,
            NavigableMap<Double, NavigableMap<Double, List<Block>>> sessions) {
        private YesNoCounts counts(List<Block> blocks) {
            return YesNoCounts.of(blocks, templates.identities().get(1));
        }

        /** The trials with a signal at each contrast. */
        List<Responses.Cell> cells() {
            Map<Double, Long> totals = new TreeMap<>();
            sessions.values().forEach(session -> signals(session).forEach((c, n) -> totals.merge(c, n, Long::sum)));
            return totals.entrySet().stream()
                    .map(total -> new Responses.Cell(total.getKey(), 0, 0, total.getValue()))
                    .toList();
        }

        private Map<Double, Long> signals(Map<Double, List<Block>> session) {
            Map<Double, Long> totals = new TreeMap<>();
            session.forEach((contrast, blocks) -> totals.put(
                    contrast, templates.isYesOrNo() ? (long) counts(blocks).signals() : blocks.size()));
            totals.values().removeIf(n -> n == 0);
            return totals;
        }

        Map<Double, YesNoThreshold> fits(double dPrime) {
            Map<Double, YesNoThreshold> fits = new TreeMap<>();
            sessions.forEach((time, session) -> {
                if (templates.isYesOrNo() && signals(session).size() >= ContrastThresholds.LEAST_CONTRASTS) {
                    NavigableMap<Double, YesNoCounts> byContrast = new TreeMap<>();
                    session.forEach((contrast, blocks) -> byContrast.put(contrast, counts(blocks)));
                    fits.put(time, YesNoThreshold.of(byContrast, dPrime));
                }
            });
            return fits;
        }

        DetectionSeries results(boolean tracked, double dPrime, Map<Double, YesNoThreshold> fits) {
            List<Double> contrasts = cells().stream().map(Responses.Cell::level).toList();
            List<DetectionThreshold> thresholds = new ArrayList<>();
            NavigableMap<Double, VisualSession> course = new TreeMap<>();
            sessions.forEach((time, session) -> {
                YesNoThreshold fit = fits.get(time);
                List<Block> blocks =
                        session.values().stream().flatMap(List::stream).toList();
                Set<Double> shown = signals(session).keySet();
                if (fit != null) {
                    Measure efficiency = ideal.efficiencyAt(fit.contrast(), dPrime, key.noiseSd());
                    thresholds.add(new DetectionThreshold(time, blocks.size(), dPrime, fit, efficiency));
                    course.put(time, varied(blocks, fit.contrast(), efficiency));
                } else if (!fits.isEmpty() && shown.size() == 1) {
                    course.put(time, atOne(shown.iterator().next(), session));
                } else if (shown.size() > 1) {
                    Measure none = Measure.missing("two contrasts give no threshold; detection.csv has each");
                    course.put(time, varied(blocks, none, none));
                }
            });
            List<PersonSessions> courses = new ArrayList<>();
            if (templates.isYesOrNo() && !sessions.containsKey(Double.NaN)) {
                if (!fits.isEmpty()) {
                    courses.add(new PersonSessions(key, course, Optional.empty()));
                } else if (key.noiseSd() > 0 && !contrasts.isEmpty()) {
                    // A contrast that changes only between sessions leaves one series of efficiencies.
                    boolean whole = contrasts.size() > 1
                            && sessions.values().stream()
                                    .allMatch(own -> signals(own).size() <= 1);
                    (whole ? List.of(Double.NaN) : contrasts).forEach(contrast -> courses.add(course(contrast)));
                }
            }
            // An experiment with tracks may also have sessions at a fixed contrast.
            List<NavigableMap<Double, List<Block>>> fixed = sessions.values().stream()
                    .filter(own -> !tracked || signals(own).size() < ContrastThresholds.LEAST_CONTRASTS)
                    .toList();
            List<AtContrast> levels = fixed.stream()
                    .flatMap(own -> signals(own).keySet().stream())
                    .distinct()
                    .sorted()
                    .map(own -> at(own, fixed, lapses.least()))
                    .toList();
            return new DetectionSeries(key, levels, thresholds, courses);
        }

        /** At a contrast, or for NaN at each session's own. */
        private PersonSessions course(double wanted) {
            NavigableMap<Double, VisualSession> course = new TreeMap<>();
            sessions.forEach((time, session) -> signals(session).keySet().stream()
                    .filter(contrast -> Double.isNaN(wanted) || contrast == wanted)
                    .forEach(contrast -> course.put(time, atOne(contrast, session))));
            return new PersonSessions(key.withContrast(wanted), course, Optional.empty());
        }

        private VisualSession atOne(double contrast, NavigableMap<Double, List<Block>> session) {
            AtContrast own = at(contrast, List.of(session), lapses.least());
            Measure lapsing = at(contrast, List.of(session), lapses.most()).efficiency;
            return new VisualSession(
                    own.trials, own.pc, contrast, Measure.missing(""), own.efficiency, lapsing, List.of());
        }

        private static VisualSession varied(List<Block> blocks, Measure threshold, Measure efficiency) {
            return new VisualSession(
                    blocks.size(), pc(blocks), Double.NaN, threshold, efficiency, efficiency, List.of());
        }

        /** Each session's catch trials serve all of its contrasts. */
        private AtContrast at(double contrast, Collection<NavigableMap<Double, List<Block>>> some, double lapse) {
            List<List<Block>> each = some.stream()
                    .filter(session -> session.containsKey(contrast))
                    .map(session -> Stream.of(contrast, 0.0)
                            .flatMap(own -> session.getOrDefault(own, List.of()).stream())
                            .toList())
                    .toList();
            List<Block> all = each.stream().flatMap(List::stream).toList();
            int intervals = templates.intervals();
            Sensitivity found = intervals > 2
                    ? Sensitivity.ofCorrect(Math.rint(pc(all) * all.size()), all.size(), intervals, lapse)
                    : Sensitivity.of(each.stream().map(this::counts).toList(), intervals, lapse);
            return new AtContrast(
                    key.withContrast(contrast),
                    all.size(),
                    pc(all),
                    counts(all),
                    found,
                    ideal.efficiency(found.dPrime(), contrast, key.noiseSd()),
                    RatingRoc.of(all));
        }

        private static double pc(List<Block> blocks) {
            return (double) ContrastThresholds.correct(blocks) / blocks.size();
        }
    }
}
