package dev.limen.lab.web;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import dev.limen.lab.Lab;
import dev.limen.lab.Run;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.AuditoryExperiment;
import dev.limen.lab.design.Experiment;
import dev.limen.lab.design.HeadphoneCheck;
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
import java.util.function.BiFunction;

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
        routes.get(
                "/p/{token}/standard/{trial}",
                sound((run, trial, rate) -> auditory().standard(run.participant(), trial, rate)));
        routes.get(
                "/p/{token}/tone/{trial}",
                sound((run, trial, rate) -> auditory().tone(run.participant(), trial, rate)));
        routes.get("/p/{token}/noises/{trial}", sound((run, trial, rate) -> run.noises(rate)));
        routes.post("/p/{token}/open", posted(this::open));
        routes.post("/p/{token}/level", notice(this::setLevel));
        routes.post(
                "/p/{token}/calibration",
                request -> posted((run, body) -> calibrate(run, body, rate(request)))
                        .handle(request));
        routes.post("/p/{token}/headphones", posted(ParticipantRoutes::headphones));
        routes.post("/p/{token}/nap", posted(ParticipantRoutes::nap));
        routes.post("/p/{token}/wake", notice((run, body) -> run.wake(tab(body), body.whole("trial"))));
        routes.post("/p/{token}/start", notice((run, body) -> run.start(tab(body), body.whole("trial"))));
        routes.post("/p/{token}/interrupt", notice((run, body) -> run.interrupt(tab(body), body.whole("trial"))));
        routes.post("/p/{token}/answer", posted(this::answer));
        // The display check opens from a participant's link too.
        routes.post("/p/{token}/gamma", posted((run, body) -> GammaFile.of(experiment, body)));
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

    private AuditoryExperiment auditory() {
        if (experiment instanceof AuditoryExperiment auditory) {
            return auditory;
        }
        throw Refusal.unknownLink();
    }

    /** A sound that is played ahead of a trial. */
    private interface Prelude {
        byte[] samples(Run run, PlannedTrial trial, int rate);
    }

    private Handler sound(Prelude prelude) {
        return request -> {
            Run run = run(request);
            request.contentType(BYTES).result(prelude.samples(run, run.current(trial(request)), rate(request)));
        };
    }

    private void setLevel(Run run, Body body) {
        double loudest = auditory().playback().loudestDb();
        run.setLevel(tab(body), body.whole("trial"), Checks.between("levelDb", body.number("levelDb"), -200, loudest));
    }

    private Object calibrate(Run run, Body body, int rate) {
        return run.calibrate(tab(body), body.whole("trial"), auditory().playback(), body::number, rate);
    }

    private static Object headphones(Run run, Body body) {
        HeadphoneCheck check =
                run.answerHeadphones(tab(body), body.whole("trial"), body.whole("done"), body.whole("choice"));
        return Map.of("done", check.answers().size(), "over", check.isOver(), "passed", check.isPassed());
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

    private Object open(Run run, Body body) {
        Map<String, Object> view = new LinkedHashMap<>(view(run, run.open(tab(body))));
        run.repeatFeedback().ifPresent(answered -> view.put("feedback", feedback(answered)));
        return view;
    }

    /** A request with a body, which is answered with JSON. */
    private Handler posted(BiFunction<Run, Body, Object> reply) {
        return request -> Body.reply(request, reply.apply(run(request), Body.of(request)));
    }

    /** One that tells the run something, and needs nothing back. */
    private Handler notice(BiConsumer<Run, Body> action) {
        return posted((run, body) -> {
            action.accept(run, body);
            return Map.of();
        });
    }

    private static Object nap(Run run, Body body) {
        return Map.of("nappedMs", run.nap(tab(body), body.whole("trial")).toMillis());
    }

    private Object answer(Run run, Body body) {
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
        return Map.of("feedback", feedback(answered), "next", view(run, run.state()));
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
        run.dueHeadphones()
                .ifPresent(check -> view.put("headphones", check.answers().size()));
        run.levelDb().ifPresent(level -> view.put("levelDb", level));
        return view;
    }
}
