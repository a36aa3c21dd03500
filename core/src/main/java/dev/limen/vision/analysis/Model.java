package dev.limen.vision.analysis;

import dev.limen.vision.ScoreCurve;
import dev.limen.vision.Simulation;

/** An observer with free parameters, which are fitted to trial 1 so that it can predict the later trials. */
public abstract class Model {
    private final String name;

    Model(String name) {
        this.name = name;
    }

    /** Any observer, with one parameter: the contrast at which it matches the pooled score. */
    public static Model matched(String name, ScoreCurve curve) {
        return new MatchedModel(name, curve);
    }

    /** The ideal learner with an internal noise for each feature (Eq. 10 of Peterson et al. 2009). */
    public static Model differentialNoise(ScoreCurve ideal) {
        return new NoiseModel(ideal);
    }

    /** The ideal learner with a contrast and unequal initial priors. {@code ideal} is the curve of the simulation. */
    public static Model inhomogeneousPriors(Simulation simulation, long blocks, ScoreCurve ideal) {
        return new PriorsModel(simulation, blocks, ideal);
    }

    public String name() {
        return name;
    }

    /** Prepares to fit a sample, with a given lapse rate. */
    abstract Solver prepare(Sample sample, double lapse);
}
