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
import java.util.List;
import java.util.OptionalInt;

/** What a request for {@code learning} says of its sessions, and of how to score them. */
final class LearningRequests {
    /** The parameters that only some of the measures use. */
    private static final List<String> OF_MEASURES = List.of(
            "log",
            "level",
            "response",
            "key",
            "proportion",
            "total",
            "incorrect",
            "yes",
            "keep_missed",
            "abs",
            "afc",
            "guess",
            "lapse",
            "sigmoid",
            "scale",
            "pc",
            "movement",
            "track",
            "reversals",
            "average",
            "stimulus",
            "d_prime");

    private LearningRequests() {}

    static TrainingColumns columns(Request request) {
        return new TrainingColumns(
                request.get("over", String.class),
                names(request, "order"),
                count(request, "bin", 1),
                names(request, "between"),
                // People are always kept apart, though psychometric needs to be told.
                names(request, "by").stream()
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
                    "response key proportion total incorrect yes keep_missed afc stimulus d_prime");
            return new Proportions(
                    DataRequests.columns(request),
                    count(request, "afc", 2),
                    request.find("stimulus", String.class),
                    request.has("d_prime"));
        }
        if (request.has("track") || request.has("reversals")) {
            only(
                    request,
                    "thresholds from reversals",
                    "log level response key yes abs afc keep_missed track reversals average");
            return new ReversalThresholds(
                    DataRequests.columns(request),
                    names(request, "track"),
                    count(request, "reversals", 1),
                    request.find("average", ReversalThresholds.Average.class),
                    log);
        }
        only(
                request,
                "a psychometric function, which is fitted when there is no " + parameter("track"),
                "log level response key proportion total incorrect yes keep_missed abs afc guess lapse sigmoid scale pc movement");
        return new FittedThresholds(
                DataRequests.columns(request),
                DataRequests.model(request),
                request.find("movement", Movement.class),
                seed);
    }

    /** An option that would do nothing is more likely a mistake than a choice. */
    private static void only(Request request, String measure, String used) {
        for (String name : OF_MEASURES) {
            if (request.has(name) && !List.of(used.split(" ")).contains(name)) {
                throw new InvalidInputException(parameter(name) + " does not apply to " + measure + "; leave it out");
            }
        }
    }

    private static List<String> names(Request request, String name) {
        return request.list(name, String.class).stream().map(String::strip).toList();
    }

    private static OptionalInt count(Request request, String name, int least) {
        return request.find(name, Integer.class).stream()
                .mapToInt(given -> (int) Checks.count(parameter(name), given, least, 1_000_000))
                .findFirst();
    }
}
