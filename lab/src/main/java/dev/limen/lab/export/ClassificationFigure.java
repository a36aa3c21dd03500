package dev.limen.lab.export;

import dev.limen.Workers;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.ImageGrid;
import dev.limen.report.figures.Palette;
import dev.limen.study.files.Table;
import dev.limen.study.files.image.ImageFiles;
import dev.limen.vision.GreyImage;
import dev.limen.vision.engine.Classification;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Draws one participant's classification images beside their templates. */
final class ClassificationFigure {
    private static final int MOST_CHOICES = 16;
    private static final int MOST_CHOICES_BY_SESSION = 4;
    private static final int MOST_SESSIONS = 6;
    private static final int ACROSS = 9;
    private static final int LEAST_RANGE = 4;

    private final Classification sums;
    private final List<Integer> choices;
    private final List<String> labels;
    private final List<Integer> sessions;
    private final GreyImage blank;
    private final double blur;

    /** By session, an image for each choice. */
    private final Map<Integer, List<GreyImage>> bySession = new LinkedHashMap<>();

    ClassificationFigure(Classification sums, List<Integer> all, List<String> labels, List<Integer> done) {
        this.sums = sums;
        this.labels = labels;
        // Of two choices, each image is the other's negative.
        choices = all.stream().limit(all.size() == 2 ? 1 : MOST_CHOICES).toList();
        int count =
                done.size() == 1 || choices.size() > MOST_CHOICES_BY_SESSION ? 0 : Math.min(MOST_SESSIONS, done.size());
        sessions = IntStream.range(0, count)
                .mapToObj(n -> done.get(n * (done.size() - 1) / (count - 1)))
                .toList();
        GreyImage any = sums.templates().template(0);
        blank = GreyImage.of(any.width(), any.height(), (x, y) -> 0);
        blur = sums.templates().hasIndependentPixels()
                ? Math.max(1, Math.max(blank.width(), blank.height()) / 100.0)
                : 0;
    }

    /** Call it before the session ends. */
    void addSession(int session) {
        if (sessions.contains(session)) {
            bySession.put(
                    session,
                    choices.stream().map(choice -> image(false, 0, choice)).toList());
        }
    }

    private GreyImage image(boolean pooled, int observer, int choice) {
        return sums.image(pooled, observer, choice)
                .map(own -> blur > 0 ? Classification.smoothed(own.image(), blur) : own.image())
                .orElse(blank);
    }

    Figure build(String name, String title, String remark, Workers workers) {
        List<GreyImage> pooled = workers.map(2 * choices.size(), n -> image(true, n % 2, choices.get(n / 2)));
        int range = IntStream.range(0, choices.size())
                .map(n -> (int) Math.ceil(peak(pooled.get(2 * n))))
                .reduce(LEAST_RANGE, Math::max);
        List<String> titles = new ArrayList<>();
        // A figure is kept until the report is drawn, and bytes take a quarter of the memory.
        List<byte[]> images = new ArrayList<>();
        for (int n = 0; n < choices.size(); n++) {
            GreyImage template = sums.templates().template(choices.get(n));
            titles.add(labels.get(choices.get(n)));
            images.add(bytes(template, peak(template) > 0 ? 127 / peak(template) : 0));
            for (Map.Entry<Integer, List<GreyImage>> session : bySession.entrySet()) {
                titles.add("session " + session.getKey());
                images.add(bytes(session.getValue().get(n), 128.0 / range));
            }
            titles.addAll(List.of(bySession.isEmpty() ? "participant" : "all sessions", "ideal"));
            images.addAll(
                    List.of(bytes(pooled.get(2 * n), 128.0 / range), bytes(pooled.get(2 * n + 1), 128.0 / range)));
        }
        int width = blank.width();
        int height = blank.height();
        int each = images.size() / choices.size();
        return new Figure(
                name,
                title,
                "Under a response's name is its template, on a scale of its own. Then come the participant's images, and the"
                        + " ideal observer's on the same trials. Light pixels drew the response, and an even grey image is empty."
                        + (blur > 0 ? " They are blurred with an SD of " + Table.format(blur, 2) + " px." : "")
                        + " classification.csv lists every response and session, with its correlation with the template."
                        + remark,
                new ImageGrid(
                        titles,
                        n -> GreyImage.of(width, height, (x, y) -> images.get(n)[y * width + x] & 0xff),
                        ACROSS / each * each,
                        96,
                        Palette.GREY,
                        List.of("-" + range, "z = 0", String.valueOf(range))));
    }

    private static double peak(GreyImage image) {
        float peak = 0;
        for (int n = 0; n < image.pixels(); n++) {
            peak = Math.abs(image.level(n)) > peak ? Math.abs(image.level(n)) : peak;
        }
        return peak;
    }

    /** The 8-bit grey levels of an image of z, with 0 at the middle grey. */
    static byte[] bytes(GreyImage z, double levelsPerUnit) {
        byte[] levels = new byte[z.pixels()];
        for (int n = 0; n < levels.length; n++) {
            levels[n] = ImageFiles.toByte((float) (128 + levelsPerUnit * z.level(n)));
        }
        return levels;
    }
}
