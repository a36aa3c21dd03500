package dev.limen.vision.analysis;

import dev.limen.vision.ScoreCurve;
import java.util.List;

/** An observer at the contrast that matches the pooled score on trial 1. */
final class MatchedModel extends Model {
    private final ScoreCurve curve;

    MatchedModel(String name, ScoreCurve curve) {
        super(name);
        this.curve = curve;
    }

    @Override
    Solver prepare(Sample sample, double lapse) {
        CurveLookup observer = sample.against(curve, lapse);
        return new Solver(
                List.of("contrast"),
                observer.obstacleOn(sample.counts().all(), 1),
                counts -> new Match(observer, observer.matched(counts)));
    }

    private record Match(CurveLookup observer, double contrast) implements Solver.Solution {
        @Override
        public double parameter(int index) {
            return contrast;
        }

        @Override
        public double predicted(int feature, int trial) {
            return observer.scoreAt(feature, trial).applyAsDouble(contrast);
        }
    }
}
