package dev.limen.lab.web;

import dev.limen.lab.Lab;
import dev.limen.lab.Run;
import dev.limen.lab.design.Participant;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.lab.export.LiveFigures;
import dev.limen.lab.export.TrialTables;
import dev.limen.study.files.Table;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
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
        routes.get("/e/{token}/trials.csv", guarded(request -> download(request, TrialTables.trials(lab.store()))));
        routes.get("/e/{token}/training.csv", guarded(request -> download(request, TrialTables.training(lab.store()))));
        routes.get("/e/{token}/backup.db", guarded(this::backup));
        routes.post("/e/{token}/gamma", guarded(this::gamma));

        routes.post("/e/{token}/participants", guarded(this::add));
        routes.post("/e/{token}/release/{number}", changing((run, body) -> run.release()));
        routes.post("/e/{token}/name/{number}", changing((run, body) -> lab.rename(run, body.text("name"))));
        routes.post(
                "/e/{token}/withdrawn/{number}",
                changing((run, body) -> lab.setWithdrawn(run, body.flag("withdrawn"))));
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
                        "training",
                                lab.experiment() instanceof VisualExperiment visual
                                        && visual.protocol().trainingBlocks() > 0,
                        "fault", fault.get(),
                        "participants", lab.runs().stream().map(this::row).toList()));
    }

    private Map<String, Object> row(Run run) {
        Participant participant = lab.participant(run);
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
        row.put("withdrawn", lab.isWithdrawn(run));
        row.put("warnings", lab.warnings(run));
        state.step().ifPresent(step -> row.put("session", step.trial().session()));
        state.last().ifPresent(last -> row.put("lastAt", last.at().toString()));
        return row;
    }

    private void figures(Context request) {
        Participant participant = lab.participant(run(request));
        Body.reply(
                request,
                LiveFigures.of(lab.experiment(), participant, lab.store().trials(participant)).stream()
                        .map(Client::figure)
                        .toList());
    }

    private static void download(Context request, Table table) {
        attach(request, "text/csv; charset=utf-8", table.name() + ".csv")
                .result(table.csv().bytes());
    }

    private void backup(Context request) {
        InputStream copy = lab.store().backup();
        String now = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmm", Locale.ROOT)
                .format(LocalDateTime.now(ZoneId.systemDefault()));
        attach(request, "application/vnd.sqlite3", "backup-" + now + ".db").result(copy);
    }

    private static Context attach(Context request, String type, String name) {
        return request.contentType(type).header("Content-Disposition", "attachment; filename=\"" + name + "\"");
    }

    private void gamma(Context request) throws IOException {
        Body.reply(request, GammaFile.of(lab.experiment(), Body.of(request)));
    }

    /** Changes a participant, and answers with their row. */
    private Handler changing(BiConsumer<Run, Body> change) {
        return guarded(request -> {
            Run run = run(request);
            change.accept(run, Body.of(request));
            Body.reply(request, row(run));
        });
    }

    private void add(Context request) throws IOException {
        Body body = Body.of(request);
        Body.reply(request, row(lab.add(body.text("name"), body.text("condition"))));
    }
}
