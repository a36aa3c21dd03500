package dev.limen.study.jobs;

import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.vision.LearningTask;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** One of the ways in which a study shows its stimuli, apart from the contrast. */
public record Showing(String stimuli, double noiseSd, String mask) {
    /** In the tables' order, with the masks changing fastest. */
    public static List<Showing> all(VisualStudy study) {
        List<Showing> all = new ArrayList<>();
        for (String stimuli : study.stimuli()) {
            for (double noiseSd : study.noiseSds()) {
                study.masks().forEach(mask -> all.add(new Showing(stimuli, noiseSd, mask)));
            }
        }
        return all;
    }

    public LearningTask task(VisualStudy study) {
        return study.withStimuli(stimuli).task(mask).withNoiseSd(noiseSd);
    }

    public boolean isMasked() {
        return !mask.equals(VisualStudy.NO_MASK);
    }

    /** The last cells of a row of results. */
    List<Object> cells() {
        return List.of(noiseSd, stimuli);
    }

    /** The columns that a summary needs for this beside the mask: those in which the study's showings differ. */
    static List<String> varied(VisualStudy study) {
        return where(study, "noise_sd", "stimuli");
    }

    List<Object> variedCells(VisualStudy study) {
        return where(study, noiseSd, stimuli);
    }

    /** What follows a name in a title, such as ", noise 20". */
    public String suffix(VisualStudy study) {
        return String.join("", where(study, ", noise " + Table.format(noiseSd, 4), ", " + stimuli));
    }

    private static <T> List<T> where(VisualStudy study, T ifNoiseVaries, T ifStimuliVary) {
        return Stream.concat(
                        Stream.of(ifNoiseVaries).filter(any -> study.noiseSds().size() > 1),
                        Stream.of(ifStimuliVary).filter(any -> study.stimuli().size() > 1))
                .toList();
    }
}
