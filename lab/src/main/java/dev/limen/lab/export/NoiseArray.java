package dev.limen.lab.export;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.study.files.Content;
import dev.limen.vision.engine.Canvas;
import dev.limen.vision.engine.ShownTrial;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The noise of each row of trials.csv as it was shown, in NumPy's format. One trial is held at a time. */
final class NoiseArray {
    private static final long MOST_GIBIBYTES = 16;

    /** Says version 1.0, and that the header ends at byte 128. That is fixed, so that other programs can skip it. */
    private static final String START = "\223NUMPY\1\0\166\0";

    private NoiseArray() {}

    static Content of(Recording recording) {
        if (!(recording.experiment() instanceof VisualExperiment experiment)) {
            throw new InvalidInputException(parameter("noise") + " is for visual experiments; leave it out");
        }
        List<Answered> trials = recording
                .all()
                .filter(answered -> !answered.trial().isTraining())
                .toList();
        Canvas canvas = experiment.study().templates().canvas();
        if ((long) Float.BYTES * canvas.pixels() * trials.size() > MOST_GIBIBYTES << 30) {
            throw new InvalidInputException(parameter("noise") + ": " + trials.size() + " trials of " + canvas.pixels()
                    + " pixels pass the limit of " + MOST_GIBIBYTES + " GiB; export a copy of the database in which"
                    + " some participants are withdrawn");
        }
        String header = String.format(
                Locale.ROOT,
                "{'descr': '<f4', 'fortran_order': False, 'shape': (%d, %d, %d, %d)}",
                trials.size(),
                canvas.intervals(),
                canvas.height(),
                canvas.width());
        return stream -> {
            stream.write(String.format("%s%-117s\n", START, header).getBytes(StandardCharsets.ISO_8859_1));
            float[] unknown = new float[canvas.pixels()];
            Arrays.fill(unknown, Float.NaN);
            ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * unknown.length).order(ByteOrder.LITTLE_ENDIAN);
            for (Answered answered : trials) {
                bytes.asFloatBuffer()
                        .put(experiment.shown(answered).map(ShownTrial::noise).orElse(unknown));
                stream.write(bytes.array());
            }
        };
    }
}
