package dev.limen.study.files.tabular;

import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.internal.MatFiles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.Cell;
import us.hebi.matlab.mat.types.Char;
import us.hebi.matlab.mat.types.MatlabType;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.Struct;

/** The tables among a MAT file's variables: vectors of one length, structs, struct arrays and matrices. */
final class MatGrids {
    /** What --sheet calls the vectors that are in no struct. */
    private static final String WORKSPACE = "workspace";

    private static final String OBJECT = " holds a MATLAB table, string or other object, which only MATLAB can read"
            + " (use writetable, or convert it with table2struct or cellstr and save again)";

    private record Column(String name, int length, IntFunction<String> cell) {}

    private final List<RawSheet> grids = new ArrayList<>();

    /** Shared by all the grids, since the column that a user misses may be anywhere in the file. */
    private final List<String> remarks = new ArrayList<>();

    private MatGrids() {}

    static List<RawSheet> of(Map<String, Array> variables) {
        MatGrids found = new MatGrids();
        found.addFields("", variables);
        return found.grids.isEmpty() && !found.remarks.isEmpty()
                ? List.of(RawSheet.named(WORKSPACE, List.of(), action -> {}, found.remarks))
                : found.grids;
    }

    private void addFields(String owner, Map<String, Array> fields) {
        List<Column> columns = new ArrayList<>();
        Map<String, Map<String, Matrix>> matricesByShape = new LinkedHashMap<>();
        fields.forEach((name, value) -> {
            String path = path(owner, name);
            if (MatFiles.isObject(value)) {
                remarks.add(path + OBJECT);
            } else if (value instanceof Struct struct) {
                addStruct(path, struct);
            } else if (value instanceof Char text && text.getNumDimensions() == 2) {
                columns.add(
                        new Column(name, text.getNumElements() == 0 ? 1 : text.getNumRows(), row -> text(text, row)));
            } else if (value instanceof Matrix numbers && !numbers.isComplex() && isVector(value)) {
                columns.add(new Column(name, value.getNumElements(), row -> number(numbers, row)));
            } else if (value instanceof Cell cells && isVector(value)) {
                column(path, name, value.getNumElements(), cells::get).ifPresent(columns::add);
            } else if (value instanceof Cell cells && isMatrix(value)) {
                addCellMatrix(path, cells);
            } else if (value instanceof Matrix numbers && !numbers.isComplex() && isMatrix(value)) {
                addMatrix(path, numbers);
                matricesByShape
                        .computeIfAbsent(MatFiles.shape(value), shape -> new LinkedHashMap<>())
                        .put(name, numbers);
            } else {
                remarks.add(path + " (" + MatFiles.shape(value)
                        + ") is not a full vector or matrix of real numbers or text");
            }
        });
        addColumns(sheet(owner), columns);
        matricesByShape.values().stream()
                .filter(matrices -> matrices.size() > 1)
                .forEach(matrices -> addMatrices(owner, matrices, columns));
    }

    private static String path(String owner, String name) {
        return owner.isEmpty() ? name : owner + "." + name;
    }

    private static String sheet(String owner) {
        return owner.isEmpty() ? WORKSPACE : owner;
    }

    /** A plain matrix, whose columns are named by number. */
    private void addMatrix(String path, Matrix numbers) {
        int rows = numbers.getNumRows();
        addTable(
                path,
                rows,
                IntStream.range(0, numbers.getNumCols())
                        .mapToObj(n -> new Column(String.valueOf(n + 1), rows, row -> number(numbers, n * rows + row)))
                        .toList());
    }

    /** Matrices of one shape, as a column each, read row by row. */
    private void addMatrices(String owner, Map<String, Matrix> matrices, List<Column> beside) {
        Matrix first = matrices.values().iterator().next();
        int length = first.getNumElements();
        int width = first.getNumCols();
        List<Column> columns = new ArrayList<>();
        matrices.forEach((name, numbers) -> columns.add(new Column(
                name, length, n -> number(numbers, n % width * first.getNumRows() + n / width))));
        columns.add(new Column(MatrixRows.COLUMN, length, n -> String.valueOf(n / width + 1)));
        beside.stream()
                .filter(column -> column.length() == 1 && !column.name().equals(MatrixRows.COLUMN))
                .forEach(columns::add);
        List<String> paths =
                matrices.keySet().stream().map(name -> path(owner, name)).toList();
        grids.add(RawSheet.named(sheet(owner), names(columns), new MatrixRows(paths, lines(length, columns)), remarks));
    }

    private void addStruct(String path, Struct struct) {
        int length = struct.getNumElements();
        if (length == 1) {
            Map<String, Array> fields = new LinkedHashMap<>();
            struct.getFieldNames().forEach(name -> fields.put(name, struct.get(name)));
            addFields(path, fields);
            return;
        }
        addColumns(
                path,
                struct.getFieldNames().stream()
                        .flatMap(name -> column(path + "." + name, name, length, row -> struct.get(name, row)).stream())
                        .toList());
    }

    /** A table for each length. A single value, such as the subject's name, holds for every row. */
    private void addColumns(String name, List<Column> columns) {
        List<Integer> lengths = columns.stream()
                .map(Column::length)
                .filter(n -> n > 1)
                .distinct()
                .toList();
        if (lengths.size() > 1) {
            remarks.add("the vectors in " + name + " differ in length: "
                    + Labels.some(columns.stream()
                            .filter(column -> column.length() > 1)
                            .map(column -> column.name() + " has " + column.length())
                            .toList()));
        }
        for (int length : lengths.isEmpty() && !columns.isEmpty() ? List.of(1) : lengths) {
            addTable(
                    name,
                    length,
                    columns.stream()
                            .filter(column -> column.length() == length || column.length() == 1)
                            .toList());
        }
    }

    private void addTable(String name, int length, List<Column> columns) {
        grids.add(RawSheet.named(name, names(columns), lines(length, columns), remarks));
    }

    private static List<String> names(List<Column> columns) {
        return columns.stream().map(Column::name).toList();
    }

    private static RawSheet.Lines lines(int length, List<Column> columns) {
        return action -> {
            for (int row = 0; row < length; row++) {
                List<String> cells = new ArrayList<>(columns.size());
                for (Column column : columns) {
                    cells.add(column.cell().apply(column.length() == 1 ? 0 : row));
                }
                action.accept(new RawSheet.Line(row + 1L, cells));
            }
        };
    }

    private void addCellMatrix(String path, Cell cells) {
        column(path, path, cells.getNumElements(), cells::get).ifPresent(all -> {
            int rows = cells.getNumRows();
            IntFunction<RawSheet.Line> line = row -> new RawSheet.Line(
                    row + 1L,
                    IntStream.range(0, cells.getNumCols())
                            .mapToObj(column -> all.cell().apply(column * rows + row))
                            .toList());
            List<RawSheet.Line> head = IntStream.range(0, Math.min(rows, RawSheet.LATEST_HEADER))
                    .mapToObj(line)
                    .toList();
            RawSheet.Lines lines =
                    action -> IntStream.range(0, rows).mapToObj(line).forEach(action);
            grids.add(new RawSheet(path, RawSheet.NO_SEPARATOR, head, lines, remarks));
        });
    }

    /** Values that are each an array of their own, if every one is a single number or text, or empty. */
    private Optional<Column> column(String path, String name, int length, IntFunction<Array> values) {
        for (int row = 0; row < length; row++) {
            Array value = values.apply(row);
            if (MatFiles.isObject(value) || !isSingle(value)) {
                remarks.add(
                        path + (MatFiles.isObject(value) ? OBJECT : " has no single value in element " + (row + 1)));
                return Optional.empty();
            }
        }
        return Optional.of(new Column(name, length, row -> single(values.apply(row))));
    }

    private static boolean isVector(Array value) {
        return Arrays.stream(value.getDimensions()).filter(size -> size != 1).count() <= 1;
    }

    private static boolean isMatrix(Array value) {
        return value.getNumDimensions() == 2 && value.getNumElements() > 0;
    }

    private static boolean isSingle(Array value) {
        return value.getNumElements() == 0
                || (value instanceof Char && value.getNumRows() == 1)
                || (value instanceof Matrix number && !number.isComplex() && value.getNumElements() == 1);
    }

    private static String single(Array value) {
        return value.getNumElements() == 0
                ? ""
                : value instanceof Char text ? text(text, 0) : number((Matrix) value, 0);
    }

    private static String text(Char text, int row) {
        return text.getNumElements() == 0 ? "" : text.getRow(row);
    }

    private static String number(Matrix numbers, int index) {
        MatlabType type = numbers.getType();
        if (type == MatlabType.Int64 || type == MatlabType.UInt64) {
            long whole = numbers.getLong(index);
            return type == MatlabType.Int64 ? Long.toString(whole) : Long.toUnsignedString(whole);
        }
        // A single's 0.1 is 0.1, and not the double that it widens to.
        return Numbers.text(
                type == MatlabType.Single
                        ? Double.parseDouble(Float.toString(numbers.getFloat(index)))
                        : numbers.getDouble(index));
    }
}
