package dev.limen.commands;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import dev.limen.psychophysics.Movement;
import dev.limen.study.learning.FittedThresholds;
import dev.limen.study.learning.Proportions;
import dev.limen.study.learning.ReversalThresholds;
import dev.limen.study.learning.SessionMeasure;
import dev.limen.study.learning.StatedThresholds;
import dev.limen.study.learning.TrainingColumns;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** What a request for {@code learning} says of its sessions, and of how to score them. */
final class LearningRequests {
    // The parameters that each measure uses, of those that only some do.
    private static final String SCORED = "response key yes keep_missed afc ";
    private static final String PROPORTIONS = SCORED + "proportion total incorrect stimulus d_prime";
    private static final String REVERSALS = SCORED + "log level abs track reversals average";
    private static final String FUNCTIONS =
            SCORED + "log level proportion total incorrect abs guess lapse sigmoid scale pc movement";

    private LearningRequests() {}

    static TrainingColumns columns(Request request) {
        return new TrainingColumns(
                request.get("over", String.class),
                request.names("order"),
                count(request, "bin", 1),
                request.names("between"),
                // People are always kept apart, though psychometric needs to be told.
                request.names("by").stream()
                        .filter(name -> !name.equalsIgnoreCase("subject"))
                        .toList());
    }

    static SessionMeasure measure(Request request, long seed) {
        boolean log = request.has("log");
        if (request.has("threshold")) {
            only(request, "the thresholds in " + parameter("threshold"), "log");
            return new StatedThresholds(request.get("threshold", String.class), log);
        }
        if (!request.has("response") && !request.has("proportion")) {
            throw new InvalidInputException("say what to measure: " + parameter("threshold") + " COL for thresholds; "
                    + parameter("level") + " COL with " + parameter("response")
                    + " COL for trials at several levels; or "
                    + parameter("response") + " COL alone for the proportion correct");
        }
        if (!request.has("level")) {
            only(
                    request,
                    "the proportion correct, which is measured when there is no " + parameter("level"),
                    PROPORTIONS);
            return new Proportions(
                    DataRequests.columns(request),
                    count(request, "afc", 2),
                    request.find("stimulus", String.class),
                    request.has("d_prime"));
        }
        if (request.has("track") || request.has("reversals")) {
            only(request, "thresholds from reversals", REVERSALS);
            return new ReversalThresholds(
                    DataRequests.columns(request),
                    request.names("track"),
                    count(request, "reversals", 1),
                    request.find("average", ReversalThresholds.Average.class),
                    log);
        }
        only(request, "a psychometric function, which is fitted when there is no " + parameter("track"), FUNCTIONS);
        return new FittedThresholds(
                DataRequests.columns(request),
                DataRequests.model(request),
                request.find("movement", Movement.class),
                seed);
    }

    /** An option that would do nothing is more likely a mistake than a choice. */
    private static void only(Request request, String measure, String used) {
        List<String> others = new ArrayList<>(
                List.of(String.join(" ", FUNCTIONS, REVERSALS, PROPORTIONS).split(" ")));
        others.removeAll(List.of(used.split(" ")));
        request.refuse("does not apply to " + measure + "; leave it out", others.toArray(String[]::new));
    }

    private static OptionalInt count(Request request, String name, int least) {
        return request.find(name, Integer.class).stream()
                .mapToInt(given -> (int) Checks.count(parameter(name), given, least, 1_000_000))
                .findFirst();
    }
}
