package dev.limen.study.files.internal;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Inputs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.zip.InflaterInputStream;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.ObjectStruct;
import us.hebi.matlab.mat.types.Opaque;
import us.hebi.matlab.mat.types.Sources;

/** Opens MAT files of versions 5 to 7. */
public final class MatFiles {
    private static final int MAX_MEBIBYTES = 512;
    private static final int HEADER = 128;
    private static final int TAG = 8;
    private static final int COMPRESSED = 15;
    private static final String REMEDY =
            "; in MATLAB or Octave, load it and save it again with save('name.mat', '-v7')";

    private MatFiles() {}

    /** By name, in the file's order. */
    public static Map<String, Array> variables(Path file, Inputs inputs) {
        byte[] bytes = inputs.read(file, MAX_MEBIBYTES);
        return InvalidInputException.naming(file, () -> decode(bytes));
    }

    private static Map<String, Array> decode(byte[] bytes) {
        ByteOrder order = byteOrder(bytes);
        try {
            if (unpackedSize(bytes, order) > (long) MAX_MEBIBYTES << 20) {
                throw new InvalidInputException(
                        "the limit for a MAT file is 512 MiB unpacked; save only the variables that are needed");
            }
            Map<String, Array> variables = new LinkedHashMap<>();
            Mat5.newReader(Sources.wrap(bytes))
                    .disableSubsystemProcessing()
                    .readMat()
                    .getEntries()
                    .forEach(entry -> variables.put(entry.getName(), entry.getValue()));
            // MATLAB keeps the insides of objects in a variable without a name.
            variables.remove("");
            return variables;
        } catch (InvalidInputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The library reports damage with whatever unchecked exception it happens to cause.
            throw new InvalidInputException("the MAT file is cut off or damaged" + REMEDY, e);
        }
    }

    private static ByteOrder byteOrder(byte[] bytes) {
        String header = new String(bytes, 0, Math.min(HEADER, bytes.length), StandardCharsets.ISO_8859_1);
        // Early releases wrote "MATLAB 7.0" on such files too, and only the version in the last bytes tells.
        if (header.startsWith("MATLAB 7.3") || header.startsWith("\u0089HDF") || header.endsWith("\0\2IM")) {
            throw new InvalidInputException("MAT files of version 7.3 (HDF5) are not supported" + REMEDY);
        }
        if (header.length() < HEADER || !(header.endsWith("IM") || header.endsWith("MI"))) {
            throw new InvalidInputException("this is not a MAT file of version 5 to 7" + REMEDY);
        }
        return header.endsWith("IM") ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    }

    /** Each variable states its size in its first bytes, so that nothing large is unpacked to learn it. */
    private static long unpackedSize(byte[] bytes, ByteOrder order) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes).order(order);
        long total = 0;
        for (int at = HEADER; at + TAG <= bytes.length; ) {
            int stored = Objects.checkIndex(file.getInt(at + 4), bytes.length - at - TAG + 1);
            int size = stored;
            if (file.getInt(at) == COMPRESSED) {
                try (InputStream variable =
                        new InflaterInputStream(new ByteArrayInputStream(bytes, at + TAG, stored))) {
                    size = ByteBuffer.wrap(variable.readNBytes(TAG))
                            .order(order)
                            .getInt(4);
                }
            }
            total += Integer.toUnsignedLong(size);
            at += TAG + stored;
        }
        return total;
    }

    /** Whether a value is a table, string, categorical or other object, whose layout MATLAB does not publish. */
    public static boolean isObject(Array value) {
        return value instanceof Opaque || value instanceof ObjectStruct;
    }

    public static String shape(Array value) {
        return Arrays.stream(value.getDimensions()).mapToObj(String::valueOf).collect(Collectors.joining(" x "));
    }
}
