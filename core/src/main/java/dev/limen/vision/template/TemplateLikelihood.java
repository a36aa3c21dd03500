package dev.limen.vision.template;

import dev.limen.vision.analysis.Lapses;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import org.hipparchus.util.FastMath;
import org.jspecify.annotations.Nullable;

/**
 * The likelihood of one person's trials under the template model, in the terms that trials measure almost independently.
 * Each session has u, the log threshold in no noise; v, the log of threshold over noise in strong noise; and the logit of
 * q = (A_m N_m d0)². Thresholds are at d0, the d' midway from chance to perfect. The model is then
 *
 * <pre>(d0 / d')² = q + (1 - q) (exp(2γu) + (N exp(v))^2γ) / c^2γ</pre>
 *
 * <p>In yes or no, each session and noise level has its own criterion, to which a share of d' is added, since a person
 * may follow a track with their criterion. An array of parameters has the three that sessions share, each session's
 * three, and then the criteria.
 */
final class TemplateLikelihood {
    static final int LOG_GAMMA = 0;
    static final int LAPSE = 1;
    static final int FOLLOWING = 2;

    private static final double MOST_LAPSES = 0.25;

    /** Contrasts within 2% are pooled at their mean log, which bounds the work whatever the track. */
    private static final double BIN = 0.02;

    /** Trials that are alike. A hit is a right answer, or in yes or no a yes. */
    record ContrastBin(double logContrast, boolean present, int hits, int total) {}

    /** One session's trials in one level of noise. */
    record NoiseCell(int session, double noise, List<ContrastBin> bins) {
        double meanLogContrast() {
            List<ContrastBin> shown = bins.stream()
                    .filter(bin -> bin.logContrast() > NO_SIGNAL + 1)
                    .toList();
            return shown.stream()
                            .mapToDouble(bin -> bin.logContrast() * bin.total())
                            .sum()
                    / shown.stream().mapToInt(ContrastBin::total).sum();
        }
    }

    private static final double NO_SIGNAL = -30;

    final ResponseLink link;
    final List<NoiseCell> cells;
    final int sessions;
    final double d0;
    final Lapses lapses;

    /** The middles of the priors of u and v. They are so wide that taking them from the contrasts shown is harmless. */
    final double lowCentre;

    final double highCentre;

    /** Without the contrast of a trial that had no signal, a criterion that follows it cannot be told from d'. */
    private final boolean mayFollow;

    /** Each session must have a trial with a signal. */
    TemplateLikelihood(List<NoiseTrial> trials, ResponseLink link, Lapses lapses) {
        this.link = link;
        this.lapses = lapses;
        d0 = link.dPrime((1 + link.guess()) / 2);
        mayFollow = trials.stream().anyMatch(trial -> !trial.present() && trial.contrast() > 0);
        Comparator<NoiseTrial> order =
                Comparator.comparingInt(NoiseTrial::session).thenComparingDouble(NoiseTrial::noise);
        cells = trials.stream()
                .collect(Collectors.groupingBy(trial -> trial, () -> new TreeMap<>(order), Collectors.toList()))
                .values()
                .stream()
                // Where no signal was ever shown, the trials say nothing of d'.
                .filter(own -> own.stream().anyMatch(NoiseTrial::hasSignal))
                .map(own -> new NoiseCell(own.get(0).session(), own.get(0).noise(), bins(own)))
                .toList();
        sessions = cells.get(cells.size() - 1).session() + 1;
        NoiseCell strongest =
                cells.stream().max(Comparator.comparingDouble(NoiseCell::noise)).orElseThrow();
        lowCentre = cells.stream()
                .min(Comparator.comparingDouble(NoiseCell::noise))
                .orElseThrow()
                .meanLogContrast();
        highCentre = strongest.noise() == 0 ? 0 : strongest.meanLogContrast() - FastMath.log(strongest.noise());
    }

    private List<ContrastBin> bins(List<NoiseTrial> trials) {
        return trials.stream()
                .collect(Collectors.groupingBy(
                        trial -> 2 * Math.round(log(trial) / BIN) + (trial.present() ? 1 : 0),
                        TreeMap::new,
                        Collectors.toList()))
                .values()
                .stream()
                .map(own -> new ContrastBin(
                        own.stream().mapToDouble(TemplateLikelihood::log).sum() / own.size(),
                        own.get(0).present(),
                        (int) own.stream()
                                .filter(trial -> trial.correct() == trial.present())
                                .count(),
                        own.size()))
                .toList();
    }

    private static double log(NoiseTrial trial) {
        return Math.max(NO_SIGNAL, FastMath.log(trial.contrast()));
    }

    /** The place of a session's u. Its v and its logit of q follow. */
    static int place(int session) {
        return 3 + 3 * session;
    }

    /** Parameters from standard normal deviates, by the priors that every form of the model has. All sessions are alike. */
    double[] typical(DoubleSupplier z) {
        double[] w = new double[place(sessions) + (link.isYesOrNo() ? cells.size() : 0)];
        w[LOG_GAMMA] = 0.6 + 0.5 * z.getAsDouble();
        w[LAPSE] = -2.5 + 1.2 * z.getAsDouble();
        w[FOLLOWING] = mayFollow ? 0.25 + 0.3 * z.getAsDouble() : 0;
        double[] own = {
            lowCentre + 1.5 * z.getAsDouble(), highCentre + 1.5 * z.getAsDouble(), -2.5 + 1.3 * z.getAsDouble()
        };
        for (int session = 0; session < sessions; session++) {
            System.arraycopy(own, 0, w, place(session), 3);
        }
        double criterion = link.isYesOrNo() ? 0.4 + 0.8 * z.getAsDouble() : 0;
        for (int n = place(sessions); n < w.length; n++) {
            w[n] = criterion + 0.4 * z.getAsDouble();
        }
        return w;
    }

    static double gamma(double[] w) {
        return FastMath.exp(w[LOG_GAMMA]);
    }

    static double q(double[] w, int session) {
        return logistic(w[place(session) + 2]);
    }

    private static double logistic(double x) {
        return 1 / (1 + FastMath.exp(-x));
    }

    double lapse(double[] w) {
        return lapses.isKnown() ? lapses.least() : MOST_LAPSES * logistic(w[LAPSE]);
    }

    /** External noise's part of a threshold's power, over additive noise's. */
    static double externalOverAdditive(double[] w, int session, double noise) {
        return FastMath.pow(noise * FastMath.exp(w[place(session) + 1] - w[place(session)]), 2 * gamma(w));
    }

    /** The log contrast at which d' is d0. */
    static double logThreshold(double[] w, int session, double noise) {
        return w[place(session)] + FastMath.log1p(externalOverAdditive(w, session, noise)) / (2 * gamma(w));
    }

    /** What the link turns into the chance of a hit. */
    double argument(double[] w, int cell, ContrastBin bin, double dPrime) {
        return link.isYesOrNo()
                ? dPrime * ((bin.present() ? 1 : 0) - w[FOLLOWING]) - w[place(sessions) + cell]
                : dPrime;
    }

    double chance(double argument, double lapse) {
        return Math.max(1e-9, Math.min(1 - 1e-9, lapse * link.guess() + (1 - lapse) * link.at(argument)));
    }

    static double logChance(ContrastBin bin, double p) {
        return (bin.hits() > 0 ? bin.hits() * FastMath.log(p) : 0)
                + (bin.hits() < bin.total() ? (bin.total() - bin.hits()) * FastMath.log(1 - p) : 0);
    }

    /** Adds to the gradient, and to Fisher's information if that is given. Returns the log likelihood if it is wanted. */
    double evaluate(double[] w, boolean wanted, double[] gradient, double @Nullable [][] information) {
        double power = 2 * gamma(w);
        double lapse = lapse(w);
        double byLapse = lapses.isKnown() ? 0 : lapse * (1 - lapse / MOST_LAPSES);
        boolean yesOrNo = link.isYesOrNo();
        double[] slopes = new double[yesOrNo ? 7 : 5];
        double[] sums = new double[slopes.length];
        double total = 0;
        for (int n = 0; n < cells.size(); n++) {
            NoiseCell cell = cells.get(n);
            int at = place(cell.session());
            int[] places = {at, at + 1, at + 2, LOG_GAMMA, LAPSE, FOLLOWING, place(sessions) + n};
            double q = q(w, cell.session());
            double additive = 1 / (1 + externalOverAdditive(w, cell.session(), cell.noise()));
            double threshold = logThreshold(w, cell.session(), cell.noise());
            double mixed = cell.noise() == 0
                    ? w[at]
                    : additive * w[at] + (1 - additive) * (w[at + 1] + FastMath.log(cell.noise()));
            Arrays.fill(sums, 0);
            for (ContrastBin bin : cell.bins()) {
                double ratio = FastMath.exp(Math.min(200, power * (threshold - bin.logContrast())));
                double inverse = 1 / (q + (1 - q) * ratio);
                double dPrime = d0 * Math.sqrt(inverse);
                double z = argument(w, n, bin, dPrime);
                double p = chance(z, lapse);
                double byZ = (1 - lapse) * link.slope(z);
                double common =
                        -byZ * (yesOrNo ? (bin.present() ? 1 : 0) - w[FOLLOWING] : 1) * dPrime * inverse * (1 - q) / 2;
                slopes[0] = common * power * ratio * additive;
                slopes[1] = common * power * ratio * (1 - additive);
                slopes[2] = common * (1 - ratio) * q;
                slopes[3] = common * power * ratio * (mixed - bin.logContrast());
                slopes[4] = byLapse * (link.guess() - p) / (1 - lapse);
                if (yesOrNo) {
                    slopes[5] = -byZ * dPrime;
                    slopes[6] = -byZ;
                }
                double weight = 1 / (p * (1 - p));
                double residual = (bin.hits() - bin.total() * p) * weight;
                for (int a = 0; a < slopes.length; a++) {
                    sums[a] += residual * slopes[a];
                }
                for (int a = 0; information != null && a < slopes.length; a++) {
                    for (int b = 0; b < slopes.length; b++) {
                        information[places[a]][places[b]] += bin.total() * weight * slopes[a] * slopes[b];
                    }
                }
                total += wanted ? logChance(bin, p) : 0;
            }
            for (int a = 0; a < slopes.length; a++) {
                gradient[places[a]] += sums[a];
            }
        }
        return total;
    }
}
