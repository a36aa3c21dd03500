package dev.limen.lab.web;

import dev.limen.lab.Lab;
import dev.limen.lab.Run;
import dev.limen.lab.design.Participant;
import dev.limen.lab.export.LiveFigures;
import dev.limen.lab.export.TrialTables;
import dev.limen.report.figures.Format;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.io.IOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** Everything under the experimenter's link. */
final class ExperimenterRoutes {
    private final Lab lab;
    private final Function<Participant, String> links;
    private final Supplier<String> fault;

    /** {@code fault} is what is wrong with the database, or empty. */
    ExperimenterRoutes(Lab lab, Function<Participant, String> links, Supplier<String> fault) {
        this.lab = lab;
        this.links = links;
        this.fault = fault;
    }

    void register(RoutesConfig routes) {
        routes.get("/e/{token}", guarded(request -> Client.send(request, "experimenter.html")));
        routes.get("/e/{token}/check", guarded(request -> Client.send(request, "check.html")));
        routes.get(
                "/e/{token}/setup",
                guarded(request -> Body.reply(request, lab.experiment().setup())));
        routes.get("/e/{token}/status", guarded(this::status));
        routes.get("/e/{token}/figures/{number}", guarded(this::figures));
        routes.get("/e/{token}/trials.csv", guarded(this::export));
        routes.post("/e/{token}/participants", guarded(this::add));
        routes.post("/e/{token}/release/{number}", guarded(this::release));
    }

    private Handler guarded(Handler handler) {
        return request -> {
            if (!lab.isExperimenter(request.pathParam("token"))) {
                throw Refusal.unknownLink();
            }
            handler.handle(request);
        };
    }

    private Run run(Context request) {
        List<Run> runs = lab.runs();
        return runs.get(Body.whole("the participant", request.pathParam("number"), 1, runs.size()) - 1);
    }

    private void status(Context request) {
        Body.reply(
                request,
                Map.of(
                        "study", lab.store().study().file().toString(),
                        "conditions",
                                lab.experiment().conditions().stream()
                                        .filter(name -> !name.isEmpty())
                                        .toList(),
                        "fault", fault.get(),
                        "participants", lab.runs().stream().map(this::row).toList()));
    }

    private Map<String, Object> row(Run run) {
        Participant participant = run.participant();
        Run.State state = run.state();
        Map<String, Object> row = new LinkedHashMap<>();
        row.put("number", participant.number());
        row.put("name", participant.name());
        row.put("condition", participant.condition());
        row.put("link", links.apply(participant));
        row.put("answered", state.answered());
        row.put("trials", lab.experiment().trials(participant));
        row.put("correct", state.correct());
        row.put("flagged", state.flagged());
        row.put("sessions", lab.experiment().sessions(participant));
        row.put("restMs", state.rest().toMillis());
        state.step().ifPresent(step -> row.put("session", step.trial().session()));
        state.last().ifPresent(last -> row.put("lastAt", last.at().toString()));
        return row;
    }

    private void figures(Context request) {
        Participant participant = run(request).participant();
        Body.reply(
                request,
                LiveFigures.of(lab.experiment(), participant, lab.store().trials(participant)).stream()
                        .map(figure -> Map.of(
                                "title", figure.title(),
                                "caption", figure.caption(),
                                "svg", Base64.getEncoder().encodeToString(Format.SVG.render(figure.drawing()))))
                        .toList());
    }

    private void export(Context request) {
        request.contentType("text/csv; charset=utf-8")
                .header("Content-Disposition", "attachment; filename=\"trials.csv\"")
                .result(TrialTables.trials(lab.store()).csv().bytes());
    }

    private void add(Context request) throws IOException {
        Body body = Body.of(request);
        Body.reply(request, row(lab.add(body.text("name"), body.text("condition"))));
    }

    private void release(Context request) throws IOException {
        Body.of(request);
        Run run = run(request);
        run.release();
        Body.reply(request, row(run));
    }
}
