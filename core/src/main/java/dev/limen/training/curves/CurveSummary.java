package dev.limen.training.curves;

import dev.limen.stats.Bound;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.Draws;
import java.util.ArrayList;
import java.util.List;

/** Turns one form's draws into estimates in the data's units, and withholds what only the prior would say. */
final class CurveSummary {
    private static final int PATH_SEGMENTS = 48;

    /**
     * A limit is open if it is nearer the end of the shapes than this share of its distance from the median. For a
     * normal likelihood, that is when its 95% interval would reach the end.
     */
    private static final double NEAR = 0.2;

    private final CurveShapes shapes;
    private final CurveUnits units;
    private final Bound firstSession;
    private final Measure groupLogRate;

    /** The first session is a bound if everybody's is. */
    CurveSummary(CurveSampler fit, CurveUnits units, Bound firstSession) {
        shapes = fit.shapes;
        this.units = units;
        this.firstSession = firstSession;
        groupLogRate = Draws.interval(fit.groupDraws, CurveDraw::logRate);
    }

    CurveEstimates of(List<CurveDraw> draws) {
        Measure start = Draws.interval(draws, draw -> units.value(draw.start()));
        Measure end = Draws.interval(draws, draw -> units.value(draw.start() + draw.change()));
        Measure logRate = Draws.interval(draws, CurveDraw::logRate);
        List<double[]> path = path(start.value().orElseThrow(), end.value().orElseThrow(), logRate);
        start = open(start, firstSession.mayBeLower(), firstSession.mayBeHigher(), "the first session has only bounds");
        Measure change = Draws.interval(draws, draw -> units.scale() * draw.change());
        if (!change.excludes(0)) {
            Measure none = Measure.missing("no clear change");
            return new CurveEstimates(start, end, none, none, none, path);
        }
        // Where the group's rate has a limit, the other people give this person one too.
        boolean slow = reaches(logRate, 0) && reaches(groupLogRate, 0);
        boolean fast = (reaches(logRate, 1) && reaches(groupLogRate, 1)) || firstSession != Bound.NONE;
        String unlevelled = "no clear levelling off";
        Measure perStep = open(logRate.map(StrictMath::exp), slow, false, unlevelled);
        perStep = open(perStep, false, fast, "the change may be over by the second session");
        double clock = shapes.form.clock(shapes.span);
        Measure asymptote = Draws.interval(
                draws,
                draw -> units.value(
                        draw.start() - draw.change() / StrictMath.expm1(-StrictMath.exp(draw.logRate()) * clock)));
        return new CurveEstimates(
                start,
                end,
                open(asymptote, slow && change.isBelow(0), slow && change.isAbove(0), unlevelled),
                shapes.form == CurveForm.POWER ? perStep : perStep.times(1 / units.step()),
                perStep.map(rate -> units.step() * shapes.form.steps(StrictMath.log(2) / rate)),
                path);
    }

    /** Whether the data allow the slowest shape (an end of 0) or the fastest (1). */
    private boolean reaches(Measure logRate, int end) {
        double limit = shapes.position((end == 0 ? logRate.lower() : logRate.upper()).orElseThrow());
        return Math.abs(end - limit)
                <= NEAR * Math.abs(shapes.position(logRate.value().orElseThrow()) - limit) + 0.001;
    }

    private static Measure open(Measure measure, boolean below, boolean above, String reason) {
        return below || above ? measure.opened(below, above).withoutValue().noting(reason) : measure;
    }

    /** The points are closest early, where the curve bends most. */
    private List<double[]> path(double start, double end, Measure logRate) {
        List<double[]> path = new ArrayList<>();
        for (int n = 0; n <= PATH_SEGMENTS; n++) {
            double steps = shapes.span * n * n / (PATH_SEGMENTS * PATH_SEGMENTS);
            double progress = shapes.progress(steps, logRate.value().orElseThrow());
            path.add(new double[] {units.firstTime() + steps * units.step(), start + (end - start) * progress});
        }
        return path;
    }
}
