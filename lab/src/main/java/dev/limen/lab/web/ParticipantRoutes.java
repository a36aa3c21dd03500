package dev.limen.lab.web;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import dev.limen.lab.Lab;
import dev.limen.lab.Run;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.AuditoryExperiment;
import dev.limen.lab.design.Experiment;
import dev.limen.lab.design.NextTrial;
import dev.limen.lab.design.PlannedTrial;
import dev.limen.lab.design.Presentation;
import dev.limen.lab.design.VisualExperiment;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;

/** Everything under a participant's link. */
final class ParticipantRoutes {
    private static final String BYTES = "application/octet-stream";

    private final Lab lab;
    private final Experiment experiment;
    private final Map<List<Integer>, byte[]> templates = new ConcurrentHashMap<>();

    ParticipantRoutes(Lab lab) {
        this.lab = lab;
        experiment = lab.experiment();
    }

    void register(RoutesConfig routes) {
        routes.get("/p/{token}", request -> page(request, "participant.html"));
        routes.get("/p/{token}/check", request -> page(request, "check.html"));
        routes.get("/p/{token}/setup", this::setup);
        routes.get("/p/{token}/template/{set}/{choice}/{exemplar}", this::template);
        routes.get("/p/{token}/stimulus/{trial}", this::stimulus);
        routes.get("/p/{token}/standard/{trial}", this::standard);
        routes.post("/p/{token}/open", this::open);
        routes.post(
                "/p/{token}/level",
                notice((run, body) -> run.setLevel(
                        tab(body), body.whole("trial"), Checks.between("levelDb", body.number("levelDb"), -200, 0))));
        routes.post("/p/{token}/nap", this::nap);
        routes.post("/p/{token}/wake", notice((run, body) -> run.wake(tab(body), body.whole("trial"))));
        routes.post("/p/{token}/start", notice((run, body) -> run.start(tab(body), body.whole("trial"))));
        routes.post("/p/{token}/interrupt", notice((run, body) -> run.interrupt(tab(body), body.whole("trial"))));
        routes.post("/p/{token}/answer", this::answer);
    }

    private Run run(Context request) {
        return lab.byToken(request.pathParam("token")).orElseThrow(Refusal::unknownLink);
    }

    private void page(Context request, String name) throws IOException {
        run(request);
        Client.send(request, name);
    }

    private void setup(Context request) {
        Map<String, Object> setup = new LinkedHashMap<>(experiment.setup());
        setup.put("sessions", experiment.sessions(run(request).participant()));
        setup.put("instructions", experiment.pacing().instructions());
        Body.reply(request, setup);
    }

    private void template(Context request) {
        run(request);
        if (!(experiment instanceof VisualExperiment visual)) {
            throw Refusal.unknownLink();
        }
        int set = Body.whole(
                "the set", request.pathParam("set"), 0, visual.study().stimuli().size() - 1);
        int choice = Body.whole("the template", request.pathParam("choice"), 0, visual.choices() - 1);
        int exemplar = Body.whole("the exemplar", request.pathParam("exemplar"), 0, Integer.MAX_VALUE);
        request.contentType("image/png")
                .result(templates.computeIfAbsent(
                        List.of(set, choice, exemplar), key -> visual.png(set, choice, exemplar)));
    }

    private void stimulus(Context request) {
        Run run = run(request);
        int rate = experiment instanceof AuditoryExperiment ? rate(request) : 0;
        request.contentType(BYTES).result(run.stimulus(trial(request), rate));
    }

    private void standard(Context request) {
        Run run = run(request);
        if (!(experiment instanceof AuditoryExperiment auditory)) {
            throw Refusal.unknownLink();
        }
        request.contentType(BYTES)
                .result(auditory.standard(run.participant(), run.current(trial(request)), rate(request)));
    }

    private static int trial(Context request) {
        return Body.whole("the trial", request.pathParam("trial"), 1, Integer.MAX_VALUE);
    }

    private static int rate(Context request) {
        return Body.whole(
                "the sampling rate", Objects.requireNonNullElse(request.queryParam("rate"), ""), 8000, 384_000);
    }

    private static String tab(Body body) {
        if (body.text("tab").isEmpty()) {
            throw new InvalidInputException("tab must name the page that asks");
        }
        return body.text("tab");
    }

    private void open(Context request) throws IOException {
        Run run = run(request);
        Map<String, Object> view = new LinkedHashMap<>(view(run, run.open(tab(Body.of(request)))));
        run.repeatFeedback().ifPresent(answered -> view.put("feedback", feedback(answered)));
        Body.reply(request, view);
    }

    /** A request that tells the run something, and needs nothing back. */
    private Handler notice(BiConsumer<Run, Body> action) {
        return request -> {
            action.accept(run(request), Body.of(request));
            Body.reply(request, Map.of());
        };
    }

    private void nap(Context request) throws IOException {
        Run run = run(request);
        Body body = Body.of(request);
        Body.reply(
                request,
                Map.of("nappedMs", run.nap(tab(body), body.whole("trial")).toMillis()));
    }

    private void answer(Context request) throws IOException {
        Run run = run(request);
        Body body = Body.of(request);
        Presentation presentation = new Presentation(
                body.number("responseMs"),
                body.number("durationMs"),
                body.optional("frameMs"),
                body.optional("droppedFrames"),
                body.optional("pixelScale"),
                body.optional("sampleRate"),
                body.optional("levelDb"),
                body.flag("hidden"),
                body.flag("interrupted"));
        int rating = body.values().containsKey("rating") ? body.whole("rating") : 0;
        Answered answered = run.answer(tab(body), body.whole("trial"), body.whole("choice"), rating, presentation);
        Body.reply(request, Map.of("feedback", feedback(answered), "next", view(run, run.state())));
    }

    private Map<String, Object> feedback(Answered answered) {
        if (!experiment.hasFeedback(answered.trial())) {
            return Map.of("choice", answered.choice());
        }
        Map<String, Object> feedback = new LinkedHashMap<>(experiment.feedback(answered.trial()));
        feedback.put("choice", answered.choice());
        feedback.put("correct", answered.correct());
        return feedback;
    }

    private Map<String, Object> view(Run run, Run.State state) {
        if (state.step().isEmpty()) {
            return Map.of("status", "done");
        }
        NextTrial step = state.step().get();
        PlannedTrial trial = step.trial();
        if (!state.rest().isZero()) {
            return Map.of(
                    "status",
                    "rest",
                    "session",
                    trial.session(),
                    "restMs",
                    state.rest().toMillis());
        }
        Map<String, Object> view = new LinkedHashMap<>(experiment.prompt(run.participant(), trial));
        view.put("status", "trial");
        view.put("trial", trial.number());
        view.put("session", trial.session());
        view.put("block", trial.block());
        view.put("position", trial.position());
        view.put("starts", step.starts().name().toLowerCase(Locale.ROOT));
        view.put("done", step.done());
        view.put("total", step.total());
        if (run.isNapDue()) {
            view.put("nap", true);
        }
        run.levelDb().ifPresent(level -> view.put("levelDb", level));
        return view;
    }
}
