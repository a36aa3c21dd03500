package dev.limen.study.jobs;

import dev.limen.hearing.sound.FrontEnd;
import dev.limen.hearing.sound.Sound;
import dev.limen.hearing.sound.Spectrogram;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** {@code limen spectrogram}: a sound's auditory spectrogram, and the learner's features of it. */
public final class SpectrogramResults implements Results {
    /** Of the sound's mean power. The ripple on a steady tone's envelope stays far below it. */
    private static final double FAINTEST_INTERVAL = 1e-4;

    private final FrontEnd frontEnd;
    private final double seconds;
    private final double power;
    private final Spectrogram spectrogram;
    private final double[] intervals;

    private SpectrogramResults(Sound sound, FrontEnd frontEnd) {
        this.frontEnd = frontEnd;
        seconds = sound.seconds();
        double energy = 0;
        for (int n = 0; n < sound.length(); n++) {
            energy += (double) sound.sample(n) * sound.sample(n);
        }
        power = energy / sound.length();
        spectrogram = frontEnd.spectrogram(sound);
        intervals = frontEnd.intervalProfile(sound);
    }

    public static SpectrogramResults of(Sound sound, FrontEnd frontEnd) {
        return new SpectrogramResults(sound.resampled(FrontEnd.RATE), frontEnd);
    }

    public FrontEnd frontEnd() {
        return frontEnd;
    }

    public Spectrogram spectrogram() {
        return spectrogram;
    }

    public double[] intervalProfile() {
        return intervals.clone();
    }

    @Override
    public List<Table> tables() {
        Table.Builder channels = ResultTable.PROFILE.start();
        double[] profile = spectrogram.profile();
        for (int c = 0; c < profile.length; c++) {
            channels.row(c + 1, FrontEnd.frequencyHz(c), profile[c]);
        }
        Table.Builder lags = ResultTable.INTERVALS.start();
        for (int bin = 0; bin < intervals.length; bin++) {
            lags.row(bin + 1, frontEnd.lagMs(bin), intervals[bin]);
        }
        return List.of(channels.build(), lags.build());
    }

    @Override
    public Table summary() {
        OptionalInt channel = peak(spectrogram.profile(), 0);
        OptionalInt bin = strongestInterval();
        Table.Builder table = Table.named("Peaks of the two profiles", "seconds", "channel", "frequency", "lag_ms");
        table.row(
                seconds,
                channel.isPresent()
                        ? List.of(channel.getAsInt() + 1, FrontEnd.frequencyHz(channel.getAsInt()))
                        : List.of("", ""),
                bin.isPresent() ? frontEnd.lagMs(bin.getAsInt()) : Double.NaN);
        return table.build();
    }

    @Override
    public List<String> notes() {
        if (power == 0) {
            return List.of("The sound is silent, once mixed to mono, so every feature is 0.");
        }
        return strongestInterval().isEmpty()
                ? List.of("No two clear onsets lie 10 to 1000 ms apart, so the interval features are 0 or nearly so.")
                : List.of();
    }

    private OptionalInt strongestInterval() {
        return peak(intervals, FAINTEST_INTERVAL * power);
    }

    private static OptionalInt peak(double[] values, double floor) {
        return IntStream.range(0, values.length)
                .filter(n -> values[n] > floor)
                .boxed()
                .max(Comparator.comparingDouble(n -> values[n]))
                .map(OptionalInt::of)
                .orElseGet(OptionalInt::empty);
    }
}
