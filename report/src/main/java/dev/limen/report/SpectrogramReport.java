package dev.limen.report;

import dev.limen.hearing.sound.FrontEnd;
import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.report.figures.SpectrogramPlot;
import dev.limen.study.jobs.SpectrogramResults;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** The report of {@code limen spectrogram}. */
public final class SpectrogramReport {
    private SpectrogramReport() {}

    public static Report of(SpectrogramResults results) {
        FrontEnd frontEnd = results.frontEnd();
        String introduction =
                "The sound was converted to mono at 16 kHz, and passed through the auditory model of Wang and Shamma 1994, "
                        + (frontEnd.hairCell() ? "with" : "without")
                        + " its hair-cell stage. The frequency and interval features are what the learner of Little and Pardo 2010 receives, before"
                        + " they are scaled and noise is added.";
        SpectrogramPlot plot = new SpectrogramPlot(results.spectrogram());
        List<Figure> figures = List.of(
                new Figure(
                        "spectrogram",
                        "Auditory spectrogram",
                        "The level in each of 128 frequency channels (24 per octave), in time frames of 8 ms."
                                + (plot.averagesFrames() ? " Neighbouring frames are averaged to fit the page." : ""),
                        plot),
                Plots.figure(
                        "frequency-profile",
                        "Frequency features",
                        "The spectrogram's mean over time, at the frequency where each channel's filter peaks.",
                        Axis.logarithmic("Frequency (Hz)"),
                        Axis.fromZero("Mean level (arbitrary units)"),
                        curve(FrontEnd::frequencyHz, results.spectrogram().profile())),
                Plots.figure(
                        "interval-profile",
                        "Interval features",
                        "A peak marks a time interval between onsets in the sound. The curve is the autocorrelation of the onsets, measured in "
                                + frontEnd.intervalBins() + " Gaussian windows with an SD of a quarter of an octave.",
                        Axis.logarithmic("Lag (ms)"),
                        Axis.fromZero("Autocorrelation (arbitrary units)"),
                        curve(frontEnd::lagMs, results.intervalProfile())));
        return Report.of("Auditory spectrogram", results, figures, introduction);
    }

    private static List<Panel> curve(IntToDoubleFunction position, double[] values) {
        Series series = Series.of("", 0, values.length - 1, n -> Point.at(position.applyAsDouble(n), values[n]));
        return List.of(new Panel("", List.of(series)));
    }
}
