package dev.limen.report;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.sound.Sound;
import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.study.VisualStudy;
import dev.limen.study.jobs.Pictured;
import dev.limen.study.jobs.Sounded;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.stimuli.Stimuli;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The report of {@code limen stimuli}. */
public final class StimulusReport {
    private StimulusReport() {}

    public static Report of(Pictured results) {
        VisualStudy study = results.study();
        TemplateSet templates = study.templates();
        List<Figure> figures = new ArrayList<>(StimulusFigures.templates(study));
        figures.add(StimulusFigures.information(templates));
        results.protocol().map(StimulusFigures::shownTrials).ifPresent(figures::add);
        figures.add(StimulusFigures.sampleTrial(study));
        if (study.masks().size() > 1) {
            figures.add(StimulusFigures.masks(
                    study, templates.features().get(0), templates.identities().get(Stimuli.firstSignal(templates))));
        }
        return Report.of("Stimuli", results, figures);
    }

    public static Report of(Sounded results) {
        List<Panel> panels = results.clips().stream()
                .filter(clip -> clip.kind().equals("trial")
                        && clip.delta() == clip.discrimination().track().highest())
                .map(clip -> new Panel(title(clip.discrimination()), List.of(waveform(clip.sound()))))
                .toList();
        Figure figure = Plots.figure(
                "trials",
                "Sample trials",
                "The standard sound and then the comparison sound, at the largest difference that the track allows."
                        + (results.clips().get(0).discrimination().form().intervals() == 3
                                ? " The standard comes again after it."
                                : ""),
                Axis.linear("Time (s)"),
                Axis.linear("Amplitude (full scale is 1)"),
                panels);
        return Report.of("Stimuli", results, List.of(figure));
    }

    private static String title(Discrimination own) {
        return own.task().label() + " task, " + Sounded.standard(own);
    }

    /** The highest and then the lowest sample of each millisecond, which is all that a figure can show. */
    private static Series waveform(Sound sound) {
        int span = (int) (sound.rate() / 1000);
        return Series.of("", 0, 2 * (sound.length() / span) - 1, n -> {
            DoubleStream samples =
                    IntStream.range(n / 2 * span, (n / 2 + 1) * span).mapToDouble(sound::sample);
            return Point.at(n / 2000.0, (n % 2 == 0 ? samples.max() : samples.min()).orElseThrow());
        });
    }
}
