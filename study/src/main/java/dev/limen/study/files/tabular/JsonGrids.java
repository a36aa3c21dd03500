package dev.limen.study.files.tabular;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Inputs;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** Trials as jsPsych saves them: an array of objects, alone or under the key "trials". JATOS puts one on each line. */
final class JsonGrids {
    /** The column that numbers the arrays of a file that has several. */
    static final String ARRAY = "json_array";

    private static final int MAX_MEBIBYTES = 512;
    private static final int MAX_KEYS = 16_384;
    private static final JsonFactory FACTORY = new JsonFactory();

    private final Path file;
    private final byte[] bytes;
    private final Map<String, Integer> positions = new LinkedHashMap<>();

    private final List<String> remarks = new ArrayList<>();
    private int arrays;

    private JsonGrids(Path file, byte[] bytes) {
        this.file = file;
        this.bytes = bytes;
    }

    static List<RawSheet> of(Path file, Inputs inputs) {
        JsonGrids json = new JsonGrids(file, inputs.read(file, MAX_MEBIBYTES));
        // Any trial may bring a new key, so the columns are known only after a first pass.
        json.read(line -> {});
        List<String> remarks = List.copyOf(json.remarks);
        if (json.arrays > 1 && !json.positions.isEmpty()) {
            json.positions.putIfAbsent(ARRAY, json.positions.size());
        }
        List<String> keys = List.copyOf(json.positions.keySet());
        return keys.isEmpty() ? List.of() : List.of(RawSheet.named("", keys, json::read, remarks));
    }

    private void read(Consumer<RawSheet.Line> action) {
        try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), bytes)) {
            long row = 0;
            arrays = 0;
            while (parser.nextToken() != null) {
                if (findTrials(parser)) {
                    arrays++;
                    while (parser.nextToken() != JsonToken.END_ARRAY) {
                        action.accept(new RawSheet.Line(++row, cells(parser, row)));
                    }
                } else if (remarks.size() < 100) {
                    remarks.add("line " + parser.currentLocation().getLineNr() + " holds no array of trials");
                }
                while (!parser.streamReadContext().inRoot()) {
                    parser.nextToken();
                }
            }
        } catch (JacksonException e) {
            String line =
                    e.getLocation() == null ? "" : ", line " + e.getLocation().getLineNr();
            throw new InvalidInputException(
                    file + line + ": this is not valid JSON in UTF-8 (" + e.getOriginalMessage() + "); export it again",
                    e);
        }
    }

    private static boolean findTrials(JsonParser parser) {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            for (String key = parser.nextName(); key != null; key = parser.nextName()) {
                if (parser.nextToken() == JsonToken.START_ARRAY && key.equals("trials")) {
                    return true;
                }
                parser.skipChildren();
            }
        }
        return parser.currentToken() == JsonToken.START_ARRAY;
    }

    private List<String> cells(JsonParser parser, long row) {
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            throw new InvalidInputException(
                    Row.place(file, row) + ": this is not an object; save an array of objects, one for each trial");
        }
        List<String> cells = new ArrayList<>(Collections.nCopies(positions.size(), ""));
        if (positions.containsKey(ARRAY)) {
            cells.set(positions.get(ARRAY), Integer.toString(arrays));
        }
        for (String key = parser.nextName(); key != null; key = parser.nextName()) {
            int position = positions.computeIfAbsent(key, unseen -> positions.size());
            if (position == MAX_KEYS) {
                throw new InvalidInputException(file + ": the limit is 16,384 different keys; export fewer");
            }
            while (cells.size() <= position) {
                cells.add("");
            }
            cells.set(position, value(parser));
        }
        return cells;
    }

    /** A list or an object stays JSON, as in jsPsych's own CSV. */
    private static String value(JsonParser parser) {
        JsonToken token = parser.nextToken();
        if (!token.isStructStart()) {
            return token == JsonToken.VALUE_NULL ? "" : parser.getString();
        }
        StringWriter text = new StringWriter();
        try (JsonGenerator copy = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
            copy.copyCurrentStructure(parser);
        }
        return text.toString();
    }
}
