package dev.limen.commands;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import dev.limen.psychophysics.PsychometricModel;
import dev.limen.psychophysics.Sigmoid;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import dev.limen.study.trials.ResponseColumns;
import dev.limen.study.trials.ResponseColumns.Unanswered;
import dev.limen.study.trials.Trials;
import dev.limen.vision.analysis.Lapses;
import java.nio.file.Path;
import java.util.OptionalDouble;

/** What a request says about tables of data: how to read them, and which psychometric function to fit. */
final class DataRequests {
    private DataRequests() {}

    static DataFiles files(Request request) {
        return new DataFiles(
                request.list("data", Path.class),
                request.map("column"),
                request.list("where", String.class),
                request.find("sheet", String.class),
                request.find("subject_from_name", String.class));
    }

    static Trials trials(Request request, VisualStudy study, Inputs inputs) {
        Lapses lapses = request.find("lapse", Double.class)
                .map(rate -> Lapses.of(Checks.between(parameter("lapse"), rate, 0, Lapses.LIMIT)))
                .orElse(Lapses.ORDINARY);
        return Trials.read(study, files(request), request.list("by", String.class), inputs)
                .withLapses(lapses);
    }

    static ResponseColumns columns(Request request) {
        if (!request.has("over") && request.has("movement")) {
            throw new InvalidInputException(
                    parameter("movement") + " is for learning curves; add " + parameter("over"));
        }
        if (request.has("over") && request.has("share")) {
            throw new InvalidInputException("with " + parameter("over")
                    + ", each group's days already share a scale and a lapse rate; leave out " + parameter("share"));
        }
        return new ResponseColumns(
                request.get("level", String.class),
                request.get("response", String.class),
                request.find("total", String.class),
                request.find("incorrect", String.class),
                request.find("yes", String.class),
                request.find("over", String.class),
                request.has("abs"),
                request.list("by", String.class).stream().map(String::strip).toList(),
                request.has("pool"),
                request.has("keep_missed")
                        ? Unanswered.KEEP
                        : request.has("afc") ? Unanswered.LEAVE_OUT : Unanswered.DECIDE);
    }

    static PsychometricModel model(Request request) {
        if (request.has("afc") && request.has("guess")) {
            throw new InvalidInputException("give " + parameter("afc") + " or " + parameter("guess") + ", not both");
        }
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
