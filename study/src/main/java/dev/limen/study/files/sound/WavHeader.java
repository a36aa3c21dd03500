package dev.limen.study.files.sound;

import dev.limen.InvalidInputException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a WAV file stores its samples. It is parsed here because javax.sound gives one error for every fault, and takes a
 * sample's width from its significant bits, which misreads padded samples.
 *
 * @param width the bytes of one sample, whose significant bits are the highest
 * @param frames the samples in each channel
 */
record WavHeader(ByteOrder order, boolean floating, int channels, long rate, int width, long frames) {
    private static final int PCM = 1;
    private static final int FLOAT = 3;
    private static final int EXTENSIBLE = 0xFFFE;
    private static final Map<Integer, String> COMPRESSED =
            Map.of(2, "ADPCM", 6, "A-law", 7, "mu-law", 0x11, "IMA ADPCM", 0x31, "GSM", 0x55, "MP3");

    /** Below this, a few kilobytes would be resampled into an hour of sound. */
    private static final int LOWEST_RATE = 100;

    private static final int LONGEST_FORMAT = 40;
    private static final String REMEDY = "; save the sound as a PCM WAV file";

    /** Reads a file of this many bytes up to its first sample. */
    static WavHeader read(InputStream stream, long fileBytes) throws IOException {
        byte[] start = stream.readNBytes(12);
        ByteOrder order = byteOrder(start);
        long whole = size(start, order);
        @Nullable ByteBuffer format = null;
        for (long position = 12; ; ) {
            byte[] chunk = next(stream, 8);
            String name = text(chunk, 0);
            long size = size(chunk, order);
            position += chunk.length;
            if (name.equals("data")) {
                if (format == null) {
                    throw damaged("no format comes before the samples");
                }
                boolean unknown = isStandIn(size) || (size == 0 && (whole < position || isStandIn(whole)));
                return of(format, unknown ? fileBytes - position : size);
            }
            long padded = size + size % 2;
            int used = 0;
            if (name.equals("fmt ")) {
                used = (int) Math.min(size, LONGEST_FORMAT);
                format = ByteBuffer.wrap(next(stream, used)).order(order);
            }
            stream.skipNBytes(padded - used);
            position += padded;
        }
    }

    private static long size(byte[] chunk, ByteOrder order) {
        return Integer.toUnsignedLong(ByteBuffer.wrap(chunk).order(order).getInt(4));
    }

    /** A program that writes to a pipe cannot go back to fill in a size, and leaves 0 or about 2 or 4 GiB. */
    private static boolean isStandIn(long size) {
        return Math.abs(size - (1L << 31)) <= 1 << 16 || (1L << 32) - size <= 1 << 16;
    }

    private static ByteOrder byteOrder(byte[] start) throws EOFException {
        if (start.length == 0) {
            throw new InvalidInputException("the file is empty" + REMEDY);
        }
        String kind = start.length < 4 ? "" : text(start, 0);
        if (kind.equals("RF64")) {
            throw new InvalidInputException("RF64 files are not supported" + REMEDY);
        }
        boolean riff = kind.equals("RIFF") || kind.equals("RIFX");
        if (riff && start.length < 12) {
            throw new EOFException();
        }
        if (!riff || !text(start, 8).equals("WAVE")) {
            throw new InvalidInputException("this is not a WAV file" + REMEDY);
        }
        return kind.equals("RIFF") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    }

    private static WavHeader of(ByteBuffer format, long dataBytes) {
        if (format.limit() < 16) {
            throw damaged("its format is incomplete");
        }
        int tag = Short.toUnsignedInt(format.getShort(0));
        if (tag == EXTENSIBLE && format.limit() == LONGEST_FORMAT) {
            // Writers of big-endian files disagree on whether this number takes two bytes or four.
            tag = Short.toUnsignedInt(format.getShort(24)) | Short.toUnsignedInt(format.getShort(26));
        }
        if (tag != PCM && tag != FLOAT) {
            throw new InvalidInputException(
                    "its encoding, " + COMPRESSED.getOrDefault(tag, "number " + tag) + ", is not supported" + REMEDY);
        }
        int channels = Short.toUnsignedInt(format.getShort(2));
        long rate = Integer.toUnsignedLong(format.getInt(4));
        int frameBytes = Short.toUnsignedInt(format.getShort(12));
        int bits = Short.toUnsignedInt(format.getShort(14));
        int width = channels == 0 || frameBytes % channels != 0 ? 0 : frameBytes / channels;
        boolean fits = tag == FLOAT
                ? bits == 8 * width && (width == Float.BYTES || width == Double.BYTES)
                : bits > 0 && bits <= 8 * width && width <= Long.BYTES;
        if (!fits || rate == 0) {
            throw damaged(channels + " channels of " + bits + " bits in " + frameBytes + " bytes, at " + rate + " Hz");
        }
        if (rate < LOWEST_RATE) {
            throw new InvalidInputException(
                    "its sample rate is " + rate + " Hz, and the least is " + LOWEST_RATE + "; resample the sound");
        }
        if (dataBytes < frameBytes) {
            throw new InvalidInputException("it holds no samples; record or export the sound again");
        }
        return new WavHeader(format.order(), tag == FLOAT, channels, rate, width, dataBytes / frameBytes);
    }

    private static InvalidInputException damaged(String how) {
        return new InvalidInputException("its header is damaged (" + how + ")" + REMEDY);
    }

    private static byte[] next(InputStream stream, int count) throws IOException {
        byte[] bytes = stream.readNBytes(count);
        if (bytes.length < count) {
            throw new EOFException();
        }
        return bytes;
    }

    private static String text(byte[] bytes, int at) {
        return new String(bytes, at, 4, StandardCharsets.US_ASCII);
    }

    double seconds() {
        return (double) frames / (double) rate;
    }

    /** The frames, if a file of this size can hold them. */
    long frames(long fileBytes) throws EOFException {
        if (frames * channels * width > fileBytes) {
            throw new EOFException();
        }
        return frames;
    }

    /** The mean over channels of the frame that starts at an index, with full scale at 1. */
    float mono(byte[] bytes, int at) {
        double sum = 0;
        for (int c = 0; c < channels; c++) {
            sum += sample(bytes, at + c * width);
        }
        return (float) (sum / channels);
    }

    private double sample(byte[] bytes, int at) {
        long bits = 0;
        for (int n = 0; n < width; n++) {
            bits = (bits << 8) | (bytes[at + (order == ByteOrder.BIG_ENDIAN ? n : width - 1 - n)] & 0xFF);
        }
        if (floating) {
            return width == Float.BYTES ? Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
        }
        // Samples of one byte alone are unsigned.
        return width == 1 ? (bits - 128) / 128.0 : (double) (bits << (Long.SIZE - 8 * width)) * 0x1p-63;
    }
}
