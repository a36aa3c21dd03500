package dev.limen.lab;

import dev.limen.Workers;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.PlannedTrial;
import dev.limen.lab.design.Presentation;
import dev.limen.lab.store.StoredStudy;
import dev.limen.study.files.image.ImageFiles;
import dev.limen.vision.GreyImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;

/** Small studies, and a scripted participant for them. */
public final class TinyStudies {
    public static final String OPL = """
            paradigm = "opl"
            stimuli = { templates = "t/{feature}_{identity}.png", contrast = 0.5, noise_sd = 20 }
            masks.left = [0, 0, 2, 8]
            experiment = { sessions = 2, blocks_per_session = 6, training_blocks = 1, break_every = 10 }
            """;
    public static final String AUDITORY = """
            paradigm = "auditory"
            design.days = 3
            track.trials = 20
            [[conditions]]
            name = "both"
            task = "interval"
            trials_per_day = [50, 0, 30]
            nap_after = 25
            then = { task = "frequency", trials_per_day = [20, 0, 0] }
            [[conditions]]
            task = "frequency"
            trials_per_day = 20
            """;

    private static final OptionalDouble NONE = OptionalDouble.empty();

    private TinyStudies() {}

    public static StoredStudy write(Path folder, String text, String... overrides) {
        try {
            Files.createDirectories(folder.resolve("t"));
            for (int k = 0; k < 6; k++) {
                int column = k;
                Files.write(
                        folder.resolve("t/" + (k < 3 ? "top_" : "low_") + "ABC".charAt(k % 3) + ".png"),
                        ImageFiles.png(GreyImage.of(8, 8, (x, y) -> x == column ? 168 : 128)));
            }
            return StoredStudy.read(
                    Files.writeString(folder.resolve("study.toml"), text), List.of(overrides), Workers.of(1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Presentation presentation() {
        return new Presentation(500, 250, NONE, NONE, NONE, NONE, NONE, false, false);
    }

    /** Does the next trial, and gets two in every seven wrong. */
    public static Answered answer(Lab lab, Run run) {
        PlannedTrial trial = run.state().step().orElseThrow().trial();
        boolean correct = trial.number() % 7 % 4 != 0;
        int choice = lab.experiment().choices(trial).stream()
                .filter(one -> lab.experiment().isCorrect(trial, one) == correct)
                .findFirst()
                .orElseThrow();
        run.start("tab", trial.number());
        return run.answer("tab", trial.number(), choice, 0, presentation());
    }
}
