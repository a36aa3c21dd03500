package dev.limen.cli;

import dev.limen.InvalidInputException;
import dev.limen.hearing.sound.FrontEnd;
import dev.limen.report.SpectrogramReport;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.RunRecord;
import dev.limen.study.files.SoundFiles;
import dev.limen.study.jobs.Heard;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "spectrogram", description = "A sound's auditory spectrogram, and the learner's features of it.")
final class SpectrogramCommand extends Subcommand {
    @Parameters(paramLabel = "SOUND", description = "A WAV file of up to " + SoundFiles.MOST_MINUTES + " minutes.")
    private Path file = Path.of("");

    @Option(names = "--bins", paramLabel = "N", description = "Interval features, from 2 to 1000 (default: 100).")
    private int bins = FrontEnd.standard().intervalBins();

    @Option(names = "--hair-cell", description = "Add the hair cells' compression and low-pass filter.")
    private boolean hairCell;

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Override
    public void run() {
        FrontEnd frontEnd = InvalidInputException.naming("--bins", () -> new FrontEnd(bins, hairCell));
        output.run(
                command,
                OutputOptions.beside(file, "(?i)\\.wave?$", command),
                "profile.csv",
                workers -> {
                    Inputs inputs = new Inputs();
                    Heard heard = Heard.of(SoundFiles.read(file, inputs), frontEnd);
                    Map<String, Object> options = Map.of("bins", bins, "hair_cell", hairCell);
                    return new OutputOptions.Done<>(
                            heard, new RunRecord(command.name(), 0, options, Map.of(), inputs.hashes()));
                },
                SpectrogramReport::of);
    }
}
