package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import dev.limen.vision.engine.Canvas;
import dev.limen.vision.engine.Signal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Lays images out as the hypotheses of each kind of task. {@link TemplateSet} says what each kind is. */
final class TemplateFactory {
    private TemplateFactory() {}

    static TemplateSet ofExemplars(
            List<String> features,
            List<String> identities,
            double background,
            BiFunction<String, String, List<GreyImage>> images) {
        TemplateSet.checkNames(features, identities);
        List<Signal> signals = new ArrayList<>();
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (String feature : features) {
            for (String identity : identities) {
                List<GreyImage> exemplars = images.apply(feature, identity);
                if (counts.computeIfAbsent(identity, name -> exemplars.size()) != exemplars.size()) {
                    throw new InvalidInputException("identity " + identity + " has " + exemplars.size()
                            + " exemplars in feature " + feature + "; give it as many in every feature");
                }
                for (GreyImage image : exemplars) {
                    add(signals, image, background, feature + " " + identity);
                    int size = Math.max(signals.size(), features.size() * identities.size());
                    TemplateSet.checkSize(size, image.width(), image.height());
                }
            }
        }
        List<Double> priors = Collections.nCopies(identities.size(), 1.0);
        return of(features, identities, List.copyOf(counts.values()), priors, signals, background, 1);
    }

    static TemplateSet yesOrNo(List<GreyImage> images, double background, double present) {
        if (!(present > 0 && present < 1)) {
            throw new InvalidInputException("the probability of a signal must be above 0 and below 1, not " + present);
        }
        List<Signal> signals = signals(images, background, 1);
        signals.add(0, signals.get(0).times(0));
        List<Double> priors = List.of(1 - present, present);
        return of(
                List.of(TemplateSet.ALL),
                TemplateSet.ABSENT_PRESENT,
                List.of(1, images.size()),
                priors,
                signals,
                background,
                1);
    }

    static TemplateSet forcedChoice(List<GreyImage> images, double background, int intervals) {
        Checks.count("the number of intervals", intervals, 2, TemplateSet.MAX_INTERVALS);
        List<Signal> each = signals(images, background, intervals);
        List<Signal> signals = new ArrayList<>();
        IntStream.range(0, intervals).forEach(n -> each.forEach(signal -> signals.add(signal.inInterval(n))));
        List<String> names =
                IntStream.rangeClosed(1, intervals).mapToObj(String::valueOf).toList();
        List<Integer> exemplars = Collections.nCopies(intervals, images.size());
        return of(
                List.of(TemplateSet.ALL),
                names,
                exemplars,
                Collections.nCopies(intervals, 1.0),
                signals,
                background,
                intervals);
    }

    private static List<Signal> signals(List<GreyImage> images, double background, int intervals) {
        Checks.count("the number of signals", images.size(), 1, TemplateSet.MAX_TEMPLATES);
        TemplateSet.checkSize(
                images.size() * intervals, images.get(0).width(), images.get(0).height() * intervals);
        List<Signal> signals = new ArrayList<>();
        images.forEach(image -> add(signals, image, background, String.valueOf(signals.size() + 1)));
        return signals;
    }

    private static void add(List<Signal> signals, GreyImage image, double background, String name) {
        GreyImage first = signals.isEmpty() ? image : signals.get(0).image();
        if (image.width() != first.width() || image.height() != first.height()) {
            throw new InvalidInputException(
                    "template " + name + " differs in size from the first; give all templates one size");
        }
        signals.add(new Signal(image, Checks.atLeastZero("the background", background), 1));
    }

    private static TemplateSet of(
            List<String> features,
            List<String> identities,
            List<Integer> exemplars,
            List<Double> priors,
            List<Signal> signals,
            double background,
            int intervals) {
        int width = signals.isEmpty() ? 0 : signals.get(0).image().width();
        Hypotheses numbering = new Hypotheses(features.size(), exemplars, priors, width, k -> new float[0]);
        Canvas canvas = new Canvas(width, signals.get(0).image().height(), intervals, 1, null);
        return new TemplateSet(features, identities, signals, background, canvas, numbering);
    }
}
