package dev.limen.lab.design;

import dev.limen.internal.Checks;
import dev.limen.study.Pacing;
import dev.limen.study.VisualProtocol;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.image.ImageFiles;
import dev.limen.study.trials.OrderedTrial;
import dev.limen.study.trials.TrialOrder;
import dev.limen.vision.GreyImage;
import dev.limen.vision.Hypotheses;
import dev.limen.vision.LearningTask;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.engine.ShownTrial;
import dev.limen.vision.stimuli.Screen;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Templates in noise. Choices are numbered from 0, feature by feature, and identity by identity within each. */
public record VisualExperiment(VisualProtocol protocol) implements Experiment {
    /** As it is shown. */
    @Override
    public VisualStudy study() {
        return protocol.study();
    }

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
        TemplateSet templates = study().templates();
        Map<String, Object> setup = new LinkedHashMap<>();
        setup.put("kind", "visual");
        setup.put("width", templates.width());
        setup.put("height", templates.canvas().height());
        setup.put("intervals", templates.isDetection() ? templates.intervals() : 0);
        setup.put("ratings", protocol.ratings());
        setup.put("features", templates.features());
        setup.put("identities", templates.identities());
        setup.put("featureKnown", study().task().featureKnown());
        setup.put("trialsPerBlock", study().task().trialsPerBlock());
        setup.put("masked", !protocol.masks().equals(List.of(VisualStudy.NO_MASK)));
        setup.put("durationMs", 1000 * protocol.seconds());
        setup.put("pixelScale", protocol.pixelScale());
        setup.put("background", protocol.monitor().code(templates.background()));
        setup.put(
                "levels",
                IntStream.range(0, 256).mapToObj(protocol.monitor()::level).toList());
        study().display().ifPresent(display -> setup.put("pixelDegrees", display.pixelDegrees()));
        return setup;
    }

    @Override
    public Map<String, Object> prompt(Participant participant, PlannedTrial trial) {
        Map<String, Object> prompt = new LinkedHashMap<>(Map.of("choices", choices(trial)));
        Hypotheses all = study().withStimuli(image(trial).stimuli()).task().hypotheses();
        prompt.put("set", study().stimuli().indexOf(image(trial).stimuli()));
        prompt.put(
                "exemplars",
                IntStream.range(0, all.responses()).mapToObj(all::exemplars).toList());
        prompt.put("told", hasFeedback(trial));
        protocol.fixations().stream()
                .filter(point -> point.name().equals(image(trial).fixation()))
                .forEach(point -> prompt.put("fixation", List.of(point.x(), point.y())));
        return prompt;
    }

    @Override
    public List<Integer> choices(PlannedTrial trial) {
        return IntStream.range(0, choices())
                .filter(choice -> !study().task().featureKnown()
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
    public boolean hasFeedback(PlannedTrial trial) {
        return protocol.givesFeedback(trial.session());
    }

    @Override
    public Map<String, Object> feedback(PlannedTrial trial) {
        return Map.of("identity", image(trial).identity());
    }

    @Override
    public byte[] stimulus(Participant participant, PlannedTrial trial, double rate) {
        return image(trial).codes(protocol);
    }

    /** A trial's image made again. Empty unless it has the checksum of the one that was sent. */
    public Optional<ShownTrial> shown(Answered answered) {
        return shown(
                answered,
                new HashMap<>(),
                new float[study().templates().canvas().pixels()]);
    }

    /** The same, for trials of one set of stimuli and one mask. {@code signals} keeps their levels without noise, and {@code scratch} has the size of one. */
    public Optional<ShownTrial> shown(Answered answered, Map<List<Number>, float[]> signals, float[] scratch) {
        OrderedTrial image = image(answered.trial());
        LearningTask task = image.task(study());
        int template = image.hypothesis(study());
        float[] signal = signals.computeIfAbsent(
                List.of(template, task.contrast()), key -> task.templates().levels(template, task.contrast()));
        System.arraycopy(signal, 0, scratch, 0, signal.length);
        byte[] codes = new Screen(protocol.monitor()).codes(task, scratch, image.seed());
        return Answered.checksum(codes) == answered.checksum()
                ? Optional.of(new ShownTrial(task, template, signal, codes, protocol.monitor()))
                : Optional.empty();
    }

    /** The noise that a trial had, which is at least the dither; but 0 stays 0. */
    public double noiseSd(OrderedTrial image) {
        return image.noiseSd() == 0 ? 0 : new Screen(protocol.monitor()).shownSd(image.task(study()));
    }

    /** How many there are in all. */
    public int choices() {
        return study().templates().features().size() * identities().size();
    }

    public String feature(int choice) {
        return study().templates().features().get(choice / identities().size());
    }

    public String identity(int choice) {
        return identities().get(choice % identities().size());
    }

    /** One interval of a choice's template without noise, in the display's codes. All three count from 0. */
    public byte[] png(int set, int choice, int exemplar) {
        TemplateSet templates = study().withStimuli(study().stimuli().get(set)).templates();
        int first = templates.hypothesis(feature(choice), identity(choice));
        Hypotheses all = templates.hypotheses();
        Checks.count("the exemplar", exemplar, 0, all.exemplars(all.response(first)) - 1);
        float[] levels = templates.levels(first + exemplar, protocol.choiceContrast());
        int width = templates.width();
        int height = templates.canvas().height();
        int top = templates.intervals() > 1 ? choice * height : 0;
        return ImageFiles.png(GreyImage.of(
                width, height, (x, y) -> protocol.monitor().code(levels[(top + y) * width + x])));
    }

    private List<String> identities() {
        return study().templates().identities();
    }

    public static OrderedTrial image(PlannedTrial trial) {
        return ((Stimulus.Image) trial.stimulus()).trial();
    }
}
