package dev.limen.study.files.internal;

import io.jhdf.HdfFile;
import io.jhdf.api.Attribute;
import io.jhdf.api.Dataset;
import io.jhdf.api.Group;
import io.jhdf.api.Node;
import io.jhdf.api.dataset.ChunkedDataset;
import io.jhdf.dataset.DatasetBase;
import io.jhdf.object.datatype.FixedPoint;
import io.jhdf.object.datatype.OrderedDataType;
import io.jhdf.object.datatype.Reference;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import us.hebi.matlab.mat.format.BufferAllocator;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.Cell;
import us.hebi.matlab.mat.types.MatlabType;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.Struct;

/**
 * Reads version 7.3, which is HDF5, into the arrays of version 5. HDF5 lists an array's sizes in the reverse of MATLAB's
 * order, so the elements are in the same order in both.
 */
final class Mat73Variables {
    /** Deflate packs no tighter than this. */
    private static final double BEST_COMPRESSION = 1032;

    /** Lends the library bytes that are already filled. */
    private record Filled(ByteBuffer bytes) implements BufferAllocator {
        @Override
        public ByteBuffer allocate(int size) {
            return bytes.limit(size);
        }

        @Override
        public void release(ByteBuffer buffer) {}
    }

    /** The elements of cells and of struct arrays, by their addresses. */
    private final Map<Long, Node> elements = new HashMap<>();

    /** Arrays of numbers or text, which several cells may share, as every empty one does. */
    private final Map<Long, Array> shared = new HashMap<>();

    private final Set<Long> opened = new HashSet<>();
    private final double mostUnpacked;
    private double unpacked;

    private Mat73Variables(int fileBytes) {
        mostUnpacked = BEST_COMPRESSION * fileBytes;
    }

    static Map<String, Array> of(byte[] bytes) throws IOException {
        Mat73Variables reader = new Mat73Variables(bytes.length);
        Map<String, Array> variables = new LinkedHashMap<>();
        try (HdfFile file = HdfFile.fromBytes(bytes)) {
            if (file.getChild("#refs#") instanceof Group group) {
                group.getChildren().values().stream()
                        .filter(node -> !node.isLink())
                        .forEach(node -> reader.elements.put(node.getAddress(), node));
            }
            for (Node node : file) {
                if (!node.getName().startsWith("#")) {
                    variables.put(node.getName(), reader.value(node, 1));
                }
            }
        }
        return variables;
    }

    private Array value(Node node, int depth) throws IOException {
        MatFiles.checkDepth(depth);
        // MATLAB writes no links, and one could lead to another file.
        String kind = node.isLink() ? "link" : kind(node);
        if (!kind.matches("struct|cell|char|logical|single|double|u?int\\d+|canonical empty")) {
            return new UnreadArray(MatlabType.Opaque, 1, 1);
        }
        if (node instanceof Group group) {
            return kind.equals("struct") ? struct(group, depth) : sparse(group);
        }
        Dataset data = (Dataset) node;
        if (node.getAttribute("MATLAB_empty") != null) {
            return kind.equals("char") ? Mat5.newChar(0, 0) : Mat5.EMPTY_MATRIX;
        }
        if (kind.equals("cell")) {
            return cell(data, depth);
        }
        if (data.isCompound()) {
            return new UnreadArray(MatlabType.Double, sizes(data));
        }
        Matrix numbers = numbers(data, kind.equals("logical"));
        return kind.equals("char") ? text(numbers) : numbers;
    }

    private static String kind(Node node) {
        Attribute kind = node.getAttribute("MATLAB_class");
        return kind == null ? "" : kind.getData().toString();
    }

    private static Array sparse(Group group) {
        int rows = ((Number) group.getAttribute("MATLAB_sparse").getData()).intValue();
        return new UnreadArray(MatlabType.Sparse, rows, (int) ((Dataset) group.getChild("jc")).getSize() - 1);
    }

    /** In a struct array, each field is like a cell array, but has no class. */
    private Array struct(Group group, int depth) throws IOException {
        open(group);
        Struct struct = null;
        for (Node field : group) {
            if (field instanceof Dataset data
                    && data.getDataType() instanceof Reference
                    && kind(data).isEmpty()) {
                Cell values = cell(data, depth);
                struct = struct == null ? Mat5.newStruct(values.getDimensions()) : struct;
                for (int n = 0; n < struct.getNumElements(); n++) {
                    struct.set(field.getName(), n, values.get(n));
                }
            } else {
                struct = struct == null ? Mat5.newStruct() : struct;
                struct.set(field.getName(), value(field, depth + 1));
            }
        }
        return struct == null ? Mat5.newStruct() : struct;
    }

    private Cell cell(Dataset data, int depth) throws IOException {
        open(data);
        int[] sizes = count(data);
        long[] addresses = (long[]) data.getDataFlat();
        Cell cell = Mat5.newCell(sizes);
        for (int n = 0; n < addresses.length; n++) {
            Array value = shared.get(addresses[n]);
            if (value == null) {
                value = value(Objects.requireNonNull(elements.get(addresses[n])), depth + 1);
                if (!opened.contains(addresses[n])) {
                    shared.put(addresses[n], value);
                }
            }
            cell.set(n, value);
        }
        return cell;
    }

    /** Cells or structs that held each other could make a few bytes endless. */
    private void open(Node node) throws IOException {
        if (!opened.add(node.getAddress())) {
            throw new IOException(node.getPath() + " is held twice");
        }
    }

    private Matrix numbers(Dataset data, boolean logical) {
        int[] sizes = count(data);
        int bits = 8 * data.getDataType().getSize();
        MatlabType type = MatlabType.valueOf(
                data.getDataType() instanceof FixedPoint whole
                        ? (whole.isSigned() ? "Int" : "UInt") + bits
                        : bits == Float.SIZE ? "Single" : bits == Double.SIZE ? "Double" : "");
        ByteBuffer bytes = ((DatasetBase) data).getDataBuffer().slice();
        bytes.order(((OrderedDataType) data.getDataType()).getByteOrder());
        return Mat5.newNumerical(sizes, type, logical, false, new Filled(bytes));
    }

    private static Array text(Matrix codes) {
        return codes.getNumDimensions() > 2 || codes.getNumElements() == 0
                ? new UnreadArray(MatlabType.Character, codes.getDimensions())
                : MatFiles.text(
                        codes.getDimensions(),
                        IntStream.range(0, codes.getNumElements())
                                .map(codes::getInt)
                                .toArray());
    }

    /** The sizes of an array that is about to be read, and so counts towards the limit. Chunks are unpacked whole. */
    private int[] count(Dataset data) {
        double count =
                Arrays.stream(data.getDimensionsAsLong()).asDoubleStream().reduce(1, (a, b) -> a * b);
        double chunk = data instanceof ChunkedDataset chunked ? MatFiles.count(chunked.getChunkDimensions()) : 0;
        unpacked += Math.max(count, chunk) * data.getDataType().getSize();
        MatFiles.checkUnpacked(unpacked);
        MatFiles.checkHeld(unpacked <= mostUnpacked);
        return sizes(data);
    }

    private static int[] sizes(Dataset data) {
        int[] reversed = data.getDimensions();
        return IntStream.range(0, Math.max(2, reversed.length))
                .map(n -> n < reversed.length ? reversed[reversed.length - 1 - n] : 1)
                .toArray();
    }
}
