package dev.limen.study.files;

import dev.limen.hearing.sound.Sound;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Reads and writes WAV files. */
public final class SoundFiles {
    private SoundFiles() {}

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
