package dev.limen.vision.template;

import static dev.limen.vision.template.TemplateLikelihood.gamma;
import static dev.limen.vision.template.TemplateLikelihood.place;
import static dev.limen.vision.template.TemplateLikelihood.q;

import dev.limen.internal.Seeds;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.Normal;
import dev.limen.vision.analysis.Lapses;
import dev.limen.vision.template.TemplateLikelihood.ContrastBin;
import dev.limen.vision.template.TemplateLikelihood.NoiseCell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.function.ToDoubleFunction;
import org.hipparchus.util.FastMath;

/** The full template model, with every factor free in every session. Values are posterior medians. */
public final class TemplateFit {
    /** The proportions correct of 2-down and 3-down staircases, at which thresholds are given. */
    public static final List<Double> CRITERIA = List.of(0.707, 0.794);

    private static final int DRAWS = 1200;

    /** The prior SD of each session's u, v and logit of q about the person's own. */
    private static final List<Double> SESSION_SDS = List.of(0.7, 0.7, 0.8);

    /** A kind of noise is measured if it surely makes this share of the two in some level of noise. */
    private static final double LEAST_SHARE = 0.1;

    /** An interval is the trials' own if the posterior's is no wider than this share of the prior's. */
    private static final double NARROWED = 0.7;

    /** One session's threshold in one level of noise, from those trials alone and from the model. */
    public record NoiseThreshold(int session, double noise, double pc, int trials, Measure measured, Measure fitted) {}

    private final TemplateLikelihood likelihood;
    private final List<double[]> draws;
    private final double[] middle;

    /** Each session must have a trial with a signal. */
    public TemplateFit(List<NoiseTrial> trials, ResponseLink link, Lapses lapses, long seed) {
        TemplateLikelihood own = new TemplateLikelihood(trials, link, lapses);
        likelihood = own;
        draws = new TemplatePosterior(own, z -> full(own, z), null).draws(DRAWS, Seeds.stream(seed, "template model"));
        middle = new double[draws.get(0).length];
        Arrays.setAll(middle, n -> summary(w -> w[n]).value().orElseThrow());
    }

    private static double[] full(TemplateLikelihood likelihood, DoubleSupplier z) {
        double[] w = likelihood.typical(z);
        for (int n = place(0); n < place(likelihood.sessions); n++) {
            w[n] += SESSION_SDS.get(n % 3) * z.getAsDouble();
        }
        return w;
    }

    private Measure summary(ToDoubleFunction<double[]> quantity) {
        double[] sorted = draws.stream().mapToDouble(quantity).sorted().toArray();
        int tail = (int) (Measure.TAIL * DRAWS) - 1;
        return Measure.of(sorted[DRAWS / 2], sorted[tail], sorted[DRAWS - 1 - tail]);
    }

    /** The parameters that the sessions share, by their names in a study file. */
    public Map<String, Measure> shared() {
        Map<String, Measure> all = new LinkedHashMap<>();
        String external = unmeasured(Mechanism.EXTERNAL, 0);
        all.put("beta", unless(external, w -> 1 / filter(w, 0)));
        all.put("gamma", summary(TemplateLikelihood::gamma));
        all.put(
                "n_additive",
                unless(
                        external.isEmpty() ? unmeasured(Mechanism.ADDITIVE, 0) : external,
                        w -> additive(w, 0) / FastMath.pow(filter(w, 0), gamma(w))));
        // Trials seldom tell a little multiplicative noise from none, so the lower limit is often the prior's.
        Measure multiplicative = summary(w -> Math.sqrt(q(w, 0)) / likelihood.d0);
        all.put(
                "n_multiplicative",
                isNarrow(w -> w[place(0) + 2], StrictMath.hypot(1.3, SESSION_SDS.get(2)) * NARROWED)
                        ? multiplicative
                        : multiplicative.opened(true, false).noting("the trials give only an upper limit"));
        all.put(
                "lapse",
                likelihood.lapses.isKnown()
                        ? Measure.bare(likelihood.lapses.least(), "given")
                        : summary(likelihood::lapse).opened(true, false));
        return all;
    }

    /** A_a N_a over β^γ. */
    private double additive(double[] w, int session) {
        return FastMath.exp(gamma(w) * w[place(session)]) * Math.sqrt(1 - q(w, session)) / likelihood.d0;
    }

    /** A_f over β. */
    private double filter(double[] w, int session) {
        double q = q(w, session);
        return FastMath.exp(w[place(session) + 1])
                * FastMath.pow((1 - q) / (likelihood.d0 * likelihood.d0 + q), 0.5 / gamma(w));
    }

    /** A factor in a session, counted from 0. It includes that day's luck, and the first day's. */
    public Measure factor(Mechanism mechanism, int session) {
        if (session == 0) {
            return Measure.of(1, 1, 1).noting("1 by definition");
        }
        String first = unmeasured(mechanism, 0);
        String reason = first.isEmpty() ? unmeasured(mechanism, session) : first;
        return switch (mechanism) {
            case ADDITIVE -> unless(reason, w -> additive(w, session) / additive(w, 0));
            case EXTERNAL -> unless(reason, w -> filter(w, session) / filter(w, 0));
            case MULTIPLICATIVE -> {
                Measure ratio = summary(w -> Math.sqrt(q(w, session) / q(w, 0)));
                yield isNarrow(
                                w -> w[place(session) + 2] - w[place(0) + 2],
                                Math.sqrt(2) * SESSION_SDS.get(2) * NARROWED)
                        ? ratio
                        : ratio.opened(true, true)
                                .noting(
                                        "not identified, so mostly the prior's value: it needs many trials at criteria far apart");
            }
        };
    }

    private boolean isNarrow(ToDoubleFunction<double[]> quantity, double sd) {
        Measure spread = summary(quantity);
        return spread.upper().orElseThrow() - spread.lower().orElseThrow() < 2 * Normal.Z_95 * sd;
    }

    private Measure unless(String reason, ToDoubleFunction<double[]> quantity) {
        return reason.isEmpty() ? summary(quantity) : Measure.missing("not identified: " + reason);
    }

    /** Why a session's trials do not measure additive or external noise's effect; empty if they do. */
    private String unmeasured(Mechanism mechanism, int session) {
        double[] levels = likelihood.cells.stream()
                .filter(cell -> cell.session() == session)
                .mapToDouble(NoiseCell::noise)
                .toArray();
        if (levels.length == 1 && levels[0] > 0) {
            return "a session has one level of noise";
        }
        boolean weak = mechanism == Mechanism.ADDITIVE;
        Measure additiveShare = summary(w ->
                1 / (1 + TemplateLikelihood.externalOverAdditive(w, session, levels[weak ? 0 : levels.length - 1])));
        if (!(weak ? additiveShare.isAbove(LEAST_SHARE) : additiveShare.isBelow(1 - LEAST_SHARE))) {
            return "it needs trials in " + (weak ? "weaker noise, or none" : "stronger noise");
        }
        return isNarrow(w -> w[place(session) + (weak ? 0 : 1)], SESSION_SDS.get(0) / 2)
                ? ""
                : "it needs more trials near threshold in " + (weak ? "weak noise" : "strong noise");
    }

    /** The model's threshold at a proportion correct without lapses. It is not finite if the model never gets there. */
    public double threshold(int session, double noise, double pc) {
        return threshold(middle, session, noise, likelihood.link.dPrime(pc));
    }

    private double threshold(double[] w, int session, double noise, double dPrime) {
        double room = Math.max(0, FastMath.pow(likelihood.d0 / dPrime, 2) - q(w, session));
        return FastMath.exp(TemplateLikelihood.logThreshold(w, session, noise))
                * FastMath.pow((1 - q(w, session)) / room, 0.5 / gamma(w));
    }

    /** For each session, level of noise and criterion. */
    public List<NoiseThreshold> thresholds() {
        List<NoiseThreshold> all = new ArrayList<>();
        for (int n = 0; n < likelihood.cells.size(); n++) {
            NoiseCell cell = likelihood.cells.get(n);
            List<double[]> grid = alone(n);
            for (double pc : CRITERIA) {
                double dPrime = likelihood.link.dPrime(pc);
                all.add(new NoiseThreshold(
                        cell.session(),
                        cell.noise(),
                        pc,
                        cell.bins().stream().mapToInt(ContrastBin::total).sum(),
                        measured(grid, FastMath.log(dPrime / likelihood.d0)),
                        summary(w -> threshold(w, cell.session(), cell.noise(), dPrime))));
            }
        }
        return all;
    }

    /**
     * One cell's own psychometric function, with d' a power of contrast: each point of a grid has a log threshold, a power
     * and a log density. The joint fit lends its lapse rate, its criterion and the middle of the power's prior.
     */
    private List<double[]> alone(int n) {
        NoiseCell cell = likelihood.cells.get(n);
        double centre = TemplateLikelihood.logThreshold(middle, cell.session(), cell.noise());
        double lapse = likelihood.lapse(middle);
        List<double[]> grid = new ArrayList<>();
        for (int slope = -4; slope <= 4; slope++) {
            double power = gamma(middle) * (1 - q(middle, cell.session())) * FastMath.exp(0.2 * slope);
            for (int step = -30; step <= 30; step++) {
                // The steps widen away from the middle, and the density makes up for it.
                double threshold = centre + 0.15 * FastMath.sinh(step / 9.0);
                double density = FastMath.log(FastMath.cosh(step / 9.0)) - slope * slope / 8.0;
                for (ContrastBin bin : cell.bins()) {
                    double dPrime = likelihood.d0 * FastMath.exp(power * (bin.logContrast() - threshold));
                    density += TemplateLikelihood.logChance(
                            bin, likelihood.chance(likelihood.argument(middle, n, bin, dPrime), lapse));
                }
                grid.add(new double[] {threshold, power, density});
            }
        }
        return grid;
    }

    private static Measure measured(List<double[]> grid, double logRatio) {
        double top = grid.stream().mapToDouble(point -> point[2]).max().orElseThrow();
        double[] moments = new double[3];
        for (double[] point : grid) {
            double weight = FastMath.exp(point[2] - top);
            double level = point[0] + logRatio / point[1];
            moments[0] += weight;
            moments[1] += weight * level;
            moments[2] += weight * level * level;
        }
        double mean = moments[1] / moments[0];
        double half = Normal.Z_95 * Math.sqrt(Math.max(0, moments[2] / moments[0] - mean * mean));
        return half > 0.8
                ? Measure.missing("these trials alone do not locate the threshold")
                : Measure.of(mean, mean - half, mean + half).map(FastMath::exp);
    }
}
