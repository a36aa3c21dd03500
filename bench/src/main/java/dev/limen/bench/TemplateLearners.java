package dev.limen.bench;

import dev.limen.Workers;
import dev.limen.psychophysics.Memory;
import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.learner.Practice;
import dev.limen.vision.learner.TemplateLearner;
import dev.limen.vision.learner.TemplateSpan;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;

/**
 * Prints the median trials a second on one core, and each session's score, for the job of template_learner_numpy.py.
 * The arguments are the identities, the side of the images, when it learns, and the decay.
 */
public final class TemplateLearners {
    private TemplateLearners() {}

    public static void main(String[] args) {
        int side = Integer.parseInt(args[1]);
        List<String> names = IntStream.range(0, Integer.parseInt(args[0]))
                .mapToObj(String::valueOf)
                .toList();
        TemplateSet templates = TemplateSet.of(
                List.of(TemplateSet.ALL),
                names,
                0,
                (feature, name) -> GreyImage.of(side, side, (x, y) -> y == 0 && x == names.indexOf(name) ? 20 : 0));
        TemplateSpan span = new TemplateSpan(List.of(LearningTask.of(templates)), Workers.of(1));
        Practice practice = new Practice(span, 0, Collections.nCopies(6, Practice.Lesson.fixed(0, 1.6 / 20, 200)));
        Memory memory = new Memory(args[2].equals("overnight"), Double.parseDouble(args[3]));
        TemplateLearner learner = new TemplateLearner(memory, TemplateLearner.EVERY_PIXEL, 0);
        double[] rates = new double[9];
        List<Practice.MeanScore> scores = List.of();
        for (int pass = 0; pass < rates.length; pass++) {
            long start = System.nanoTime();
            scores = practice.run(learner, 2000, pass, Workers.of(1), 1200);
            rates[pass] = 2000 * 1200 * 1e9 / (double) (System.nanoTime() - start);
        }
        System.out.println(StatUtils.percentile(rates, 50));
        scores.forEach(score -> System.out.println(score.pc().value()));
    }
}
