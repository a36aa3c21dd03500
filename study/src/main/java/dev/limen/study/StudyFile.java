package dev.limen.study;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.internal.Labels;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** A study file's TOML as a tree of settings. */
final class StudyFile {
    private static final int MAX_MEBIBYTES = 1;

    private StudyFile() {}

    static Setting read(Path file, Inputs inputs) {
        TomlParseResult toml = Toml.parse(text(file, inputs));
        if (toml.hasErrors()) {
            TomlParseError error = toml.errors().get(0);
            throw new InvalidInputException(file + ", line " + error.position().line() + ": this is not valid TOML ("
                    + error.getMessage() + "); text needs straight quotes, numbers a decimal point, and paths /");
        }
        return convert(toml, file.toString(), "", at -> at == null ? file.toString() : file + ", line " + at.line());
    }

    private static String text(Path file, Inputs inputs) {
        try {
            ByteBuffer bytes = ByteBuffer.wrap(inputs.read(file, MAX_MEBIBYTES));
            return StandardCharsets.UTF_8.newDecoder().decode(bytes).toString().replaceFirst("^\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw new InvalidInputException(file + ": a study file is UTF-8 text; save it with that encoding", e);
        }
    }

    static Setting convert(Object value, String source, String key, Function<@Nullable TomlPosition, String> sources) {
        if (value instanceof TomlTable table) {
            Setting setting = new Setting(source, key, Setting.Entries.empty());
            for (String name : table.keySet()) {
                Object child = Objects.requireNonNull(table.get(List.of(name)));
                String childSource = sources.apply(table.inputPositionOf(List.of(name)));
                setting.entries()
                        .put(Labels.composed(name), convert(child, childSource, setting.childKey(name), sources));
            }
            return setting;
        }
        if (value instanceof TomlArray array) {
            List<Setting> elements = new ArrayList<>();
            for (int n = 0; n < array.size(); n++) {
                elements.add(convert(array.get(n), sources.apply(array.inputPositionOf(n)), key, sources));
            }
            return new Setting(source, key, new Setting.Elements(elements));
        }
        return new Setting(source, key, value);
    }
}
