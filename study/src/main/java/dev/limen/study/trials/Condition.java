package dev.limen.study.trials;

import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * Who did some blocks, and under what.
 *
 * @param levels the values of any further condition columns
 */
public record Condition(String subject, String mask, List<String> levels, double contrast, double noiseSd) {
    /** The start of the name of every participant who is not a person. */
    public static final String SIMULATED = "simulated";

    public static final String SIMULATED_NOTE =
            "Participants whose names start with \"simulated\" are model observers, not people.";

    public Condition {
        levels = List.copyOf(levels);
    }

    public boolean isSimulated() {
        return isSimulated(subject);
    }

    public static boolean isSimulated(String subject) {
        return subject.startsWith(SIMULATED);
    }

    /**
     * The trials that a check looks at together, each set named in words: these, the person's and everyone's. A track
     * leaves too few in any one condition.
     */
    public List<String> pools() {
        String own =
                subject + " at contrast " + Table.format(contrast, 12) + " and noise_sd " + Table.format(noiseSd, 12)
                        + (mask.equals(VisualStudy.NO_MASK) ? "" : ", mask " + mask)
                        + (levels.isEmpty() ? "" : ", " + String.join(", ", levels));
        return List.of(own, subject + ", all conditions pooled", "all participants pooled");
    }

    /** Who may be averaged together: empty for people, and simulated-OBSERVER for simulated-OBSERVER-3. */
    public String kind() {
        if (!isSimulated()) {
            return "";
        }
        return subject.matches(SIMULATED + "-.+-\\d+") ? subject.substring(0, subject.lastIndexOf('-')) : SIMULATED;
    }

    public Condition withMask(String value) {
        return new Condition(subject, value, levels, contrast, noiseSd);
    }

    public Condition withContrast(double value) {
        return new Condition(subject, mask, levels, value, noiseSd);
    }

    /** This in a few words: its subject, and whatever else tells it from the others. */
    public String title(Collection<Condition> all, List<String> by) {
        List<String> parts = new ArrayList<>(List.of(subject));
        if (all.stream().anyMatch(other -> !other.mask().equals(mask))) {
            parts.add("mask " + mask);
        }
        for (int n = 0; n < by.size(); n++) {
            parts.add(by.get(n) + " " + levels.get(n));
        }
        List<Condition> own =
                all.stream().filter(other -> other.subject().equals(subject)).toList();
        if (!Double.isNaN(contrast)
                && own.stream().map(Condition::contrast).distinct().count() > 1) {
            parts.add("contrast " + Table.format(contrast, 4));
        }
        if (own.stream().map(Condition::noiseSd).distinct().count() > 1) {
            parts.add("noise " + Table.format(noiseSd, 4));
        }
        return String.join(", ", parts);
    }

    /** The names of {@link #cells}, given those of the further columns. */
    public static List<String> columns(List<String> by) {
        List<String> columns = new ArrayList<>(List.of("subject", "mask"));
        columns.addAll(by);
        return columns;
    }

    /** The cells that start this condition's rows in a table. */
    public List<String> cells() {
        List<String> cells = new ArrayList<>(List.of(subject, mask));
        cells.addAll(levels);
        return cells;
    }

    /** The cells that tell what was on the screen. */
    public List<Double> stimulus() {
        return List.of(contrast, noiseSd);
    }
}
