package dev.limen.study.planning;

import dev.limen.study.files.Content;
import dev.limen.study.files.Table;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** A table as bytes that keep every bit of its numbers, which CSV does not. Whole numbers come back as longs. */
final class TableBytes {
    private static final int TEXT = 0;
    private static final int WHOLE = 1;
    private static final int REAL = 2;

    private TableBytes() {}

    static byte[] of(Table table) {
        Content content = stream -> {
            DataOutputStream out = new DataOutputStream(stream);
            out.writeInt(table.columns().size());
            write(table.columns(), out);
            for (List<Object> row : table.rows()) {
                write(row, out);
            }
        };
        return content.bytes();
    }

    private static void write(List<?> cells, DataOutputStream out) throws IOException {
        for (Object cell : cells) {
            if (cell instanceof Double number) {
                out.write(REAL);
                out.writeDouble(number);
            } else if (cell instanceof Number number) {
                out.write(WHOLE);
                out.writeLong(number.longValue());
            } else {
                byte[] text = cell.toString().getBytes(StandardCharsets.UTF_8);
                out.write(TEXT);
                out.writeInt(text.length);
                out.write(text);
            }
        }
    }

    static Table read(byte[] bytes) {
        try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(bytes))) {
            int width = in.readInt();
            Table.Builder table = Table.named("", row(in, width));
            while (in.available() > 0) {
                table.row(row(in, width));
            }
            return table.build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<Object> row(DataInputStream in, int width) throws IOException {
        List<Object> cells = new ArrayList<>(width);
        while (cells.size() < width) {
            switch (in.read()) {
                case REAL -> cells.add(in.readDouble());
                case WHOLE -> cells.add(in.readLong());
                default -> cells.add(new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8));
            }
        }
        return cells;
    }
}
