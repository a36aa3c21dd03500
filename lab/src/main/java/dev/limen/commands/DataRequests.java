package dev.limen.commands;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import dev.limen.psychophysics.PsychometricModel;
import dev.limen.psychophysics.Sigmoid;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.DataFiles.Heading;
import dev.limen.study.files.DataFiles.Score;
import dev.limen.study.files.Inputs;
import dev.limen.study.trials.ResponseColumns;
import dev.limen.study.trials.ResponseColumns.Unanswered;
import dev.limen.study.trials.Trials;
import dev.limen.vision.analysis.Lapses;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;

/** What a request says about tables of data: how to read them, and which psychometric function to fit. */
final class DataRequests {
    private DataRequests() {}

    static DataFiles files(Request request) {
        Map<String, String> constants = new TreeMap<>();
        request.map("constant").forEach((name, values) -> {
            if (name.isBlank() || values.size() != 1) {
                throw new InvalidInputException(parameter("constant") + " " + name + " needs a name and one value");
            }
            constants.put(name, values.get(0));
        });
        refuseBoth(request, "no_header", "row_names");
        return new DataFiles(
                request.list("data", Path.class),
                request.map("column"),
                request.list("where", String.class),
                request.list("sheet", String.class),
                request.list("from_name", String.class),
                constants,
                request.has("no_header") ? Heading.NONE : request.has("row_names") ? Heading.ROW_NAMES : Heading.NAMES,
                request.list("stack", String.class),
                score(request));
    }

    private static Optional<Score> score(Request request) {
        List.of("response", "key", "yes").forEach(other -> refuseBoth(request, "proportion", other));
        List.of("total", "incorrect", "yes").forEach(other -> refuseBoth(request, "key", other));
        refuseAlone(request, "key", "response");
        refuseAlone(request, "proportion", "total");
        if (request.command() == Command.ANALYZE || request.command() == Command.FIT) {
            refuseAlone(request, "response", "key");
            refuseAlone(request, "total", "proportion");
        }
        return request.find("key", String.class)
                .<Score>map(key -> new Score.ByKey(request.get("response", String.class), key))
                .or(() -> request.find("proportion", String.class)
                        .map(share -> new Score.ByProportion(share, request.get("total", String.class))));
    }

    /** The column of right answers, once the tables have been reshaped. */
    static String correct(Request request) {
        return score(request)
                .map(score -> DataFiles.CORRECT)
                .or(() -> request.find("response", String.class))
                .orElseThrow(
                        () -> new InvalidInputException(request.command().label() + " needs " + parameter("response")
                                + " COL, or " + parameter("proportion") + " COL with " + parameter("total") + " COL"));
    }

    private static void refuseBoth(Request request, String one, String other) {
        if (request.has(one) && request.has(other)) {
            throw new InvalidInputException("give " + parameter(one) + " or " + parameter(other) + ", not both");
        }
    }

    private static void refuseAlone(Request request, String one, String other) {
        if (!request.has(other)) {
            request.refuse("needs " + parameter(other) + " COL as well", one);
        }
    }

    static Trials trials(Request request, VisualStudy study, Inputs inputs) {
        if (score(request).isPresent()) {
            throw new InvalidInputException("a visual study scores each trial by identity and response_identity; name"
                    + " those with " + parameter("column") + ", in place of "
                    + parameter(request.has("key") ? "key" : "proportion"));
        }
        Lapses lapses = request.find("lapse", Double.class)
                .map(rate -> Lapses.of(Checks.between(parameter("lapse"), rate, 0, Lapses.LIMIT)))
                .orElse(Lapses.ORDINARY);
        List<String> order = request.list("order", String.class);
        return Trials.read(study, files(request), request.list("by", String.class), order, inputs)
                .withLapses(lapses);
    }

    static ResponseColumns columns(Request request) {
        if (!request.has("over")) {
            request.refuse("is for learning curves; add " + parameter("over"), "movement");
        }
        refuseAlone(request, "order", "over");
        if (request.has("over") && request.has("share")) {
            throw new InvalidInputException("with " + parameter("over")
                    + ", each group's days already share a scale and a lapse rate; leave out " + parameter("share"));
        }
        return new ResponseColumns(
                request.find("level", String.class).orElse(""),
                correct(request),
                request.find("total", String.class),
                request.find("incorrect", String.class),
                request.find("yes", String.class),
                request.find("over", String.class),
                request.has("abs"),
                request.names("by"),
                request.has("pool"),
                request.has("keep_missed")
                        ? Unanswered.KEEP
                        : request.has("afc") ? Unanswered.LEAVE_OUT : Unanswered.DECIDE);
    }

    static PsychometricModel model(Request request) {
        refuseBoth(request, "afc", "guess");
        OptionalDouble guess = request.find("afc", Integer.class)
                .map(count -> OptionalDouble.of(1.0 / (double) Checks.count(parameter("afc"), count, 2, 1_000_000)))
                .orElse(request.number("guess"));
        return new PsychometricModel(
                request.find("sigmoid", Sigmoid.class).orElse(Sigmoid.NORMAL),
                request.has("log"),
                guess,
                request.number("lapse"),
                request.number("pc"),
                request.find("resamples", Integer.class).orElse(PsychometricModel.USUAL_RESAMPLES),
                request.number("scale"));
    }
}
