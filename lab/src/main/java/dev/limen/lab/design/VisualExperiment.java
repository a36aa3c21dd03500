package dev.limen.lab.design;

import dev.limen.study.trials.OrderedTrial;
import dev.limen.study.Pacing;
import dev.limen.study.VisualProtocol;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.image.ImageFiles;
import dev.limen.study.trials.TrialOrder;
import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.stimuli.Stimuli;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Templates in noise. Templates are numbered from 0, feature by feature, and identity by identity within each. */
public record VisualExperiment(VisualStudy study, VisualProtocol protocol) implements Experiment {
    @Override
    public Pacing pacing() {
        return protocol.pacing();
    }

    @Override
    public List<String> conditions() {
        return List.of("");
    }

    @Override
    public int sessions(Participant participant) {
        return protocol.sessions();
    }

    @Override
    public long trials(Participant participant) {
        return protocol.trials();
    }

    @Override
    public Procedure procedure(Participant participant) {
        return new VisualProcedure(new TrialOrder(protocol, participant.seed()));
    }

    @Override
    public Map<String, Object> setup() {
        TemplateSet templates = study.templates();
        Map<String, Object> setup = new LinkedHashMap<>();
        setup.put("kind", "visual");
        setup.put("width", templates.width());
        setup.put("height", templates.height());
        setup.put("features", templates.features());
        setup.put("identities", templates.identities());
        setup.put("featureKnown", study.task().featureKnown());
        setup.put("trialsPerBlock", study.task().trialsPerBlock());
        setup.put("masked", !protocol.masks().equals(List.of(VisualStudy.NO_MASK)));
        setup.put("durationMs", 1000 * protocol.seconds());
        setup.put("pixelScale", protocol.pixelScale());
        setup.put("background", protocol.monitor().code(templates.background()));
        setup.put(
                "levels",
                IntStream.range(0, 256).mapToObj(protocol.monitor()::level).toList());
        study.display().ifPresent(display -> setup.put("pixelDegrees", display.pixelDegrees()));
        return setup;
    }

    @Override
    public Map<String, Object> prompt(Participant participant, PlannedTrial trial) {
        Map<String, Object> prompt = new LinkedHashMap<>(Map.of("choices", choices(trial)));
        protocol.fixations().stream()
                .filter(point -> point.name().equals(image(trial).fixation()))
                .forEach(point -> prompt.put("fixation", List.of(point.x(), point.y())));
        return prompt;
    }

    @Override
    public List<Integer> choices(PlannedTrial trial) {
        return IntStream.range(0, templates())
                .filter(choice -> !study.task().featureKnown()
                        || feature(choice).equals(image(trial).feature()))
                .boxed()
                .toList();
    }

    @Override
    public boolean fits(int choice, int rating) {
        int half = protocol.ratings() / 2;
        return half == 0 ? rating == 0 : rating > choice * half && rating <= (choice + 1) * half;
    }

    @Override
    public boolean isCorrect(PlannedTrial trial, int choice) {
        return identity(choice).equals(image(trial).identity());
    }

    @Override
    public Map<String, Object> feedback(PlannedTrial trial) {
        return Map.of("identity", image(trial).identity());
    }

    @Override
    public byte[] stimulus(Participant participant, PlannedTrial trial, double rate) {
        OrderedTrial image = image(trial);
        LearningTask task = study.task(image.mask()).withContrast(image.contrast());
        return protocol.monitor().codes(Stimuli.trial(task, image.feature(), image.identity(), image.seed()));
    }

    public int templates() {
        return study.templates().features().size() * identities().size();
    }

    public String feature(int template) {
        return study.templates().features().get(template / identities().size());
    }

    public String identity(int template) {
        return identities().get(template % identities().size());
    }

    /** A template without noise, in the display's codes, for the participant to pick. */
    public byte[] png(int template) {
        GreyImage image = study.templates().image(feature(template), identity(template), protocol.choiceContrast());
        return ImageFiles.png(GreyImage.of(
                image.width(), image.height(), (x, y) -> protocol.monitor().code(image.level(x, y))));
    }

    private List<String> identities() {
        return study.templates().identities();
    }

    public static OrderedTrial image(PlannedTrial trial) {
        return ((Stimulus.Image) trial.stimulus()).trial();
    }
}
