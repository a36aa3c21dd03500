package dev.limen.study.jobs;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.Workers;
import dev.limen.psychophysics.LearningCurve;
import dev.limen.psychophysics.Movement;
import dev.limen.psychophysics.PsychometricModel;
import dev.limen.stats.Measure;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.trials.ResponseGroups;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** {@code limen psychometric --over}: for each group, a threshold that moves exponentially over trials or days. */
public record LearningCurves(ResponseGroups data, Map<List<String>, LearningCurve> curves) implements Results {

    /** The function moves in the way that is given, or else in that which suits the data. */
    public static LearningCurves of(
            ResponseGroups data, PsychometricModel model, Optional<Movement> movement, long seed, Workers workers) {
        return new LearningCurves(data, LearningCurve.of(model, data.groups(), movement, seed, workers));
    }

    public Movement movement() {
        return curves.values().iterator().next().movement();
    }

    @Override
    public List<Table> tables() {
        Table.Builder fits = ResultTable.LEARNING_CURVES.start(data.columns().by());
        Table.Builder points = ResultTable.LEARNING_PATHS.start(data.columns().by());
        Table.Builder periods = ResultTable.PERIODS.start(data.columns().by());
        curves.forEach((key, curve) -> {
            fits.row(
                    List.of(
                            key,
                            curve.first(),
                            curve.last(),
                            curve.ratio(),
                            curve.verdict().label()),
                    List.of(curve.halfLife(), curve.asymptote(), curve.lapse(), curve.deviance(), curve.remarks()),
                    List.of(curve.change(), curve.movement().name().toLowerCase(Locale.ROOT)));
            curve.path().forEach(point -> points.row(key, point.time(), point.threshold()));
            curve.periods().forEach(period -> periods.row(key, period.time(), period.threshold(), period.trials()));
        });
        return List.of(fits.build(), points.build(), periods.build());
    }

    @Override
    public Table summary() {
        boolean ratios =
                movement() != Movement.SHIFT || curves.values().stream().anyMatch(LearningCurve::isLogarithmic);
        Table.Builder table = Table.named(
                "Thresholds over " + data.columns().time().orElse("time"),
                data.columns().by(),
                List.of("first", "last", ratios ? "ratio" : "change", "95% interval", "verdict", "half-life", "note"));
        curves.forEach((key, curve) -> {
            Measure change = ratios ? curve.ratio() : curve.change();
            table.row(
                    List.of(key, CellFormats.shown(curve.first()), CellFormats.shown(curve.last())),
                    List.of(CellFormats.withInterval(change), curve.verdict().label()),
                    List.of(CellFormats.shown(curve.halfLife()), curve.remarks()));
        });
        return table.build();
    }

    @Override
    public List<String> notes() {
        List<String> notes = new ArrayList<>(data.notes());
        if (curves.values().stream().noneMatch(LearningCurve::isLogarithmic)) {
            notes.add(describe(movement()));
        }
        if (curves.values().stream().anyMatch(LearningCurve::isHigherBetter)) {
            notes.add("Where responses fall as the level rises, a higher threshold is the better one.");
        }
        if (curves.values().stream().anyMatch(LearningCurve::hidesDays)) {
            notes.add("The trials are taken to fill several days, and the intervals allow for good and bad ones."
                    + " If they are one session, give the table a session column.");
        }
        return notes;
    }

    /** What a threshold is under a movement, in a sentence or two. */
    public static String describe(Movement movement) {
        return switch (movement) {
            case SHIFT ->
                "The threshold is a level. The function shifts along the axis, as it would in decibels;" + " "
                        + parameter("movement") + " sets another way.";
            case STRETCH ->
                "The threshold is a level. The function stretches about 0, as it would in contrast;" + " "
                        + parameter("movement") + " sets another way.";
            case LIMEN ->
                "The threshold is a difference limen: from the function's midpoint to 75% of its rise."
                        + " For right and wrong answers, add " + parameter("afc") + ".";
        };
    }
}
