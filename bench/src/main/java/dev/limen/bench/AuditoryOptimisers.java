package dev.limen.bench;

import dev.limen.Workers;
import dev.limen.fit.Observations;
import dev.limen.fit.snobfit.Snobfit.Value;
import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.AuditorySimulation;
import dev.limen.hearing.Cohort;
import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Parameter;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.Task;
import dev.limen.hearing.analysis.FreeParameter;
import dev.limen.hearing.sound.FrontEnd;
import dev.limen.stats.Estimate;
import java.util.List;
import java.util.stream.Stream;
import org.hipparchus.stat.StatUtils;

/**
 * The optimisers on a fit's search: three parameters of the decay model, 100 evaluations of two listeners with common
 * random numbers, and 40 simulated people in each interval condition. Prints, for each optimiser, the median deviance
 * of its answer on 40 fresh listeners and the share of seeds on the right branch of n_t; and then the truth's deviance.
 */
public final class AuditoryOptimisers {
    private static final AuditoryModel TRUTH =
            AuditoryModel.daily(0.32, 0.069, 360, 565).withDecay(0.004);
    private static final List<Parameter> FREE = List.of(Parameter.SIGMA_T, Parameter.N_T, Parameter.DECAY);
    private static final int SEEDS = 8;

    private final AuditorySimulation simulation = AuditorySimulation.of(FrontEnd.standard(), 1, Workers.of(1));
    private final Observations people = new Observations(curves(TRUTH, "people", 40).stream()
            .map(means -> new Observations.RelatedMeans(means, 0))
            .toList());

    private AuditoryOptimisers() {}

    public static void main(String[] args) {
        AuditoryOptimisers bench = new AuditoryOptimisers();
        for (Optimiser optimiser : Optimiser.values()) {
            List<AuditoryModel> found = Workers.all()
                    .map(SEEDS, seed -> model(optimiser.minimise(point -> bench.search(point, seed), 3, 100, seed)));
            List<Double> deviances = Workers.all().map(SEEDS, seed -> bench.deviance(found.get(seed), "fresh", 40));
            System.out.println(StatUtils.percentile(
                            deviances.stream().mapToDouble(x -> x).toArray(), 50) + " "
                    + (double) found.stream().filter(one -> one.nT() > 228).count() / SEEDS);
        }
        System.out.println(bench.deviance(TRUTH, "fresh", 40));
    }

    private Value search(double[] point, int seed) {
        return new Value(StrictMath.log1p(deviance(model(point), "panel " + seed, 2)), 0.3);
    }

    private static AuditoryModel model(double[] point) {
        AuditoryModel model = TRUTH;
        for (int n = 0; n < point.length; n++) {
            model = FREE.get(n).set(model, FreeParameter.of(FREE.get(n)).value(point[n]));
        }
        return model;
    }

    private double deviance(AuditoryModel model, String group, int listeners) {
        return people.deviance(curves(model, group, listeners).stream()
                .flatMap(List::stream)
                .mapToDouble(Estimate::value)
                .toArray());
    }

    private List<List<Estimate>> curves(AuditoryModel model, String group, int listeners) {
        return Stream.of(360, 900)
                .map(trials -> simulation.run(
                        model, Schedule.of(Discrimination.of(Task.INTERVAL), trials, 6), group + trials, listeners))
                .map(Cohort::curve)
                .map(curve -> curve.stream()
                        .map(mean -> mean.threshold().orElse(new Estimate(Double.NaN, Double.NaN)))
                        .toList())
                .toList();
    }
}
