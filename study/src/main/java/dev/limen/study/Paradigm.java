package dev.limen.study;

import dev.limen.vision.TemplateSet;
import java.util.Optional;

/**
 * What a visual study asks of an observer.
 *
 * @param intervals 0 unless the task is detection, and 1 for yes or no
 * @param present the probability of a signal in yes or no
 */
record Paradigm(String name, int intervals, double present) {
    static final String[] VISUAL = {"opl", "identification", "detection"};

    static Paradigm read(Setting root, Setting design) {
        String name = root.require("paradigm", "\"opl\"").oneOf(VISUAL);
        int intervals = name.equals("detection") ? design.get("intervals", 1L).count(1, TemplateSet.MAX_INTERVALS) : 0;
        if (intervals == 0) {
            design.refuse("this is for paradigm = \"detection\"", "intervals", "p_present");
        }
        // A study that is swept over its intervals may keep the key.
        Optional<Setting> given = intervals == 1 ? Optional.of(design.get("p_present", 0.5)) : design.find("p_present");
        double present = given.map(Setting::number).orElse(0.5);
        if (!(present > 0 && present < 1) || (intervals > 1 && present != 0.5)) {
            throw given.orElseThrow()
                    .error(
                            intervals > 1
                                    ? "in forced choice every trial has a signal; remove this key"
                                    : "must be above 0 and below 1, not " + present);
        }
        return new Paradigm(name, intervals, present);
    }

    boolean hasFeatures() {
        return name.equals("opl");
    }

    TemplateSet templates(Exemplars images, double background) {
        return intervals == 0 ? images.toIdentify(background) : images.toDetect(background, intervals, present);
    }
}
