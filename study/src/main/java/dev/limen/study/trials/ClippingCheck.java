package dev.limen.study.trials;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Table;
import dev.limen.vision.Block;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.stimuli.Clipping;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a display would have done to a table's stimuli. The ideal observer's are never clipped. */
final class ClippingCheck {
    /** Clipping this share of a pixel's noise takes about a tenth of its information. */
    private static final double MOST = 0.25;

    private static final double MID_GREY = 127.5;

    private ClippingCheck() {}

    /** Refuses people's trials that no display could have shown, and gives a note if some would have clipped. */
    static List<String> check(TemplateSet templates, Map<Condition, List<Block>> blocks) {
        Map<Double, Double> highest = new TreeMap<>();
        blocks.keySet().stream()
                .filter(condition -> condition.noiseSd() > 0)
                .forEach(condition -> highest.merge(condition.noiseSd(), condition.contrast(), Math::max));
        if (highest.isEmpty()) {
            return List.of();
        }
        Clipping clipping = new Clipping(templates);
        Map.Entry<Double, Double> worst = highest.entrySet().stream()
                .max(Comparator.comparingDouble(entry -> clipping.share(entry.getValue(), entry.getKey())))
                .orElseThrow();
        double share = clipping.share(worst.getValue(), worst.getKey());
        if (share > MOST) {
            // A lab may have drawn the signal on another grey than its images have, and mid-grey leaves most room.
            checkShowable(new Clipping(List.of(templates), MID_GREY), blocks);
        }
        return share <= Clipping.LIMIT
                ? List.of()
                : List.of("At contrast " + Table.format(worst.getValue(), 4) + " and noise_sd "
                        + Table.format(worst.getKey(), 4) + ", " + inWords(share) + ". The ideal observer's are not"
                        + " clipped, so efficiencies from such a display are too low.");
    }

    /** By each person's median contrast in each noise, since a track may start far too high. */
    private static void checkShowable(Clipping clipping, Map<Condition, List<Block>> blocks) {
        Map<List<Object>, List<Condition>> series = new LinkedHashMap<>();
        blocks.forEach((condition, own) -> {
            if (!condition.isSimulated() && condition.noiseSd() > 0) {
                List<Condition> all = series.computeIfAbsent(
                        List.of(condition.subject(), condition.noiseSd()), key -> new ArrayList<>());
                own.forEach(block -> all.add(condition));
            }
        });
        for (List<Condition> all : series.values()) {
            all.sort(Comparator.comparingDouble(Condition::contrast));
            Condition median = all.get(all.size() / 2);
            double share = clipping.share(median.contrast(), median.noiseSd());
            if (share > MOST) {
                throw new InvalidInputException(
                        median.pools().get(0) + ": " + inWords(share) + ", so people did not see"
                                + " what the ideal observer would. Check that the contrast is a fraction and not a percentage,"
                                + " and that noise_sd is an SD in grey levels from 0 to 255 and not a variance. If the display"
                                + " had a wider range, divide both by the same number");
            }
        }
    }

    private static String inWords(double share) {
        return "a display would have clipped " + Table.format(100 * share, 2) + "% of a trial's pixels";
    }
}
