package dev.limen.study.files.sound;

import dev.limen.InvalidInputException;
import dev.limen.hearing.sound.FrontEnd;
import dev.limen.hearing.sound.Resampler;
import dev.limen.hearing.sound.Sound;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Table;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Reads and writes WAV files. */
public final class SoundFiles {
    public static final int MOST_MINUTES = 60;

    private static final int BUFFER_BYTES = 1 << 16;

    private SoundFiles() {}

    /** A WAV file, mixed to mono and resampled to the front end's rate. */
    public static Sound read(Path file) {
        return read(file, new Inputs());
    }

    /** The same, as one of a run's inputs. */
    public static Sound read(Path file, Inputs inputs) {
        return inputs.parse(file, (stream, size) -> {
            WavHeader header = WavHeader.read(stream, size);
            if (header.seconds() > 60 * MOST_MINUTES) {
                throw new InvalidInputException(
                        "by its header the sound lasts " + Table.format(header.seconds() / 60, 5)
                                + " minutes, and the limit is " + MOST_MINUTES + "; split it into shorter files");
            }
            Resampler resampler = new Resampler((double) header.rate(), FrontEnd.RATE, header.frames(size));
            decode(header, stream, sample -> resampler.add((float) sample));
            return resampler.finish();
        });
    }

    /** A short WAV file, mixed to mono, at its own rate. */
    public static Sound asRecorded(Path file, Inputs inputs, int mostSeconds) {
        return inputs.parse(file, (stream, size) -> {
            WavHeader header = WavHeader.read(stream, size);
            if (header.seconds() > mostSeconds) {
                throw new InvalidInputException("by its header the sound lasts " + Table.format(header.seconds(), 5)
                        + " seconds, and the limit is " + mostSeconds + "; cut it to the part that a trial plays");
            }
            FloatBuffer samples = FloatBuffer.allocate((int) header.frames(size));
            decode(header, stream, sample -> samples.put((float) sample));
            return Sound.of((double) header.rate(), samples.array());
        });
    }

    private static void decode(WavHeader header, InputStream stream, DoubleConsumer samples) throws IOException {
        int frameBytes = header.channels() * header.width();
        byte[] bytes = new byte[BUFFER_BYTES / frameBytes * frameBytes];
        for (long left = header.frames() * frameBytes; left > 0; left -= bytes.length) {
            int count = (int) Math.min(left, bytes.length);
            if (stream.readNBytes(bytes, 0, count) < count) {
                throw new EOFException();
            }
            for (int at = 0; at < count; at += frameBytes) {
                samples.accept(header.mono(bytes, at));
            }
        }
    }

    /** 16-bit PCM at the sound's rate, to the nearest hertz. Samples beyond full scale are clipped. */
    public static byte[] wav(Sound sound) {
        ByteBuffer pcm = ByteBuffer.allocate(Math.multiplyExact(Short.BYTES, sound.length()))
                .order(ByteOrder.LITTLE_ENDIAN);
        for (int n = 0; n < sound.length(); n++) {
            int level = Math.round(sound.sample(n) * 0x1p15f);
            pcm.putShort((short) Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, level)));
        }
        AudioFormat format = new AudioFormat((float) Math.rint(sound.rate()), Short.SIZE, 1, true, false);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (AudioInputStream audio =
                new AudioInputStream(new ByteArrayInputStream(pcm.array()), format, sound.length())) {
            AudioSystem.write(audio, AudioFileFormat.Type.WAVE, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
