package dev.limen.study.files.internal;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.InflaterInputStream;
import us.hebi.matlab.mat.format.Mat5Reader;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.MatlabType;
import us.hebi.matlab.mat.types.Sources;

/** Reads versions 5 to 7. The library believes any size that an array claims, so each is checked before it is read. */
final class Mat5Variables extends Mat5Reader {
    private static final int TAG = 8;
    private static final int COMPRESSED = 15;
    private static final int UTF_8 = 16;

    /** No array has more parts than this, unless the rest are arrays, which are checked in their turn. */
    private static final int FIRST_PARTS = 7;

    private record MatPart(int type, ByteBuffer data) {}

    private final ByteBuffer bytes;
    private int depth;
    private String name = "";

    private Mat5Variables(ByteBuffer bytes) {
        super(Sources.wrap(bytes).order(bytes.order()));
        this.bytes = bytes;
    }

    static Map<String, Array> of(byte[] bytes, ByteOrder order) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes).order(order);
        Map<Integer, Integer> sizes = new LinkedHashMap<>();
        for (int at = MatFiles.HEADER; at + TAG <= bytes.length; at += TAG + file.getInt(at + 4)) {
            Objects.checkFromIndexSize(at + TAG, file.getInt(at + 4), bytes.length);
            sizes.put(at, variable(file, at, TAG).getInt(4));
        }
        MatFiles.checkUnpacked(
                sizes.values().stream().mapToDouble(Integer::toUnsignedLong).sum());
        Map<String, Array> variables = new LinkedHashMap<>();
        for (Map.Entry<Integer, Integer> size : sizes.entrySet()) {
            Mat5Variables reader = new Mat5Variables(variable(file, size.getKey(), TAG + size.getValue()));
            Array value = reader.readNestedArray();
            variables.put(reader.name, value);
        }
        // MATLAB keeps the insides of objects in a variable without a name.
        variables.remove("");
        return variables;
    }

    /** The first bytes of a variable, unpacked. */
    private static ByteBuffer variable(ByteBuffer file, int at, int length) throws IOException {
        if (file.getInt(at) != COMPRESSED) {
            return file.slice(at, length).order(file.order());
        }
        try (InputStream in = new InflaterInputStream(
                new ByteArrayInputStream(file.array(), file.arrayOffset() + at + TAG, file.getInt(at + 4)))) {
            byte[] unpacked = in.readNBytes(length);
            if (length > TAG) {
                in.skip(1); // The checksum is tested only on reaching the end.
            }
            return ByteBuffer.wrap(unpacked).order(file.order());
        }
    }

    @Override
    protected Array readNestedArray() throws IOException {
        MatFiles.checkDepth(++depth);
        ByteBuffer array = next(bytes.duplicate().order(bytes.order())).data();
        Array value = array.hasRemaining() ? checked(array) : super.readNestedArray();
        depth--;
        return value;
    }

    private Array checked(ByteBuffer array) throws IOException {
        int end = bytes.position() + TAG + array.limit();
        List<MatPart> parts = new ArrayList<>();
        while (array.hasRemaining() && parts.size() < FIRST_PARTS) {
            parts.add(next(array));
        }
        MatlabType type = MatlabType.fromId(parts.get(0).data().getInt(0) & 0xFF);
        if (depth == 1) {
            name = decoded(parts.get(type == MatlabType.Opaque ? 1 : 2));
        }
        if (type == MatlabType.Opaque || type == MatlabType.Function) {
            bytes.position(end);
            return new UnreadArray(MatlabType.Opaque, 1, 1);
        }
        int[] sizes = new int[parts.get(1).data().limit() / Integer.BYTES];
        parts.get(1).data().asIntBuffer().get(sizes);
        double count = MatFiles.count(sizes);
        if (type == MatlabType.Sparse) {
            bytes.position(end);
            return new UnreadArray(type, sizes);
        }
        MatFiles.checkHeld(Arrays.stream(sizes).allMatch(size -> size >= 0) && count <= array.limit());
        if (type == MatlabType.Character
                && sizes.length == 2
                && count > 0
                && parts.get(3).type() == UTF_8) {
            // MATLAB counts an emoji as two characters, as the library does. SciPy counts one, and Octave its bytes.
            String text = decoded(parts.get(3));
            if (text.length() != count && !text.isEmpty()) {
                bytes.position(end);
                return text.codePointCount(0, text.length()) == count || sizes[0] == 1
                        ? MatFiles.text(sizes, text.codePoints().toArray())
                        : new UnreadArray(type, sizes);
            }
        }
        return super.readNestedArray();
    }

    @Override
    protected Array[][] readValues(EntryHeader header, int fields, String[] names) throws IOException {
        Objects.checkIndex((long) fields * header.getNumElements() * TAG, bytes.remaining() + 1L);
        return super.readValues(header, fields, names);
    }

    private static String decoded(MatPart part) {
        return StandardCharsets.UTF_8.decode(part.data()).toString();
    }

    /** Fails if the part runs past what holds it. One of up to four bytes may share its tag's eight. */
    private static MatPart next(ByteBuffer from) {
        int tag = from.getInt();
        boolean small = tag >>> 16 != 0;
        int size = small ? tag >>> 16 : from.getInt();
        MatPart part =
                new MatPart(tag & 0xFFFF, from.slice(from.position(), size).order(from.order()));
        from.position(Math.min(from.limit(), from.position() + (small ? 4 : (size + 7) & -8)));
        return part;
    }
}
