package dev.limen.study;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Labels;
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

    private static Setting convert(
            Object value, String source, String key, Function<@Nullable TomlPosition, String> sources) {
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

    /** Changes one key, as {@code --set KEY=VALUE} asks. */
    static void apply(String override, Setting root) {
        String[] sides = override.split("=", 2);
        List<String> path = List.of(sides[0].strip().split("\\.", -1));
        if (sides.length < 2 || path.contains("")) {
            throw new InvalidInputException("--set " + override + ": write KEY=VALUE, such as stimuli.contrast=0.2");
        }
        Setting table = root;
        for (String name : path.subList(0, path.size() - 1)) {
            table = table.isList() ? named(table, name) : child(table, name);
        }
        if (table.isList()) {
            throw new InvalidInputException(
                    "--set " + override + ": name the entry and its key, such as observers.ideal.internal_noise_sd=10");
        }
        String name = path.get(path.size() - 1);
        table.entries().put(name, convert(parse(sides[1].strip()), "--set", table.childKey(name), at -> "--set"));
    }

    private static Setting child(Setting table, String name) {
        return table.entries()
                .computeIfAbsent(name, absent -> new Setting("--set", table.childKey(name), Setting.Entries.empty()));
    }

    /** The entry of a list of tables, such as the observers, that has a name. */
    private static Setting named(Setting list, String name) {
        return list.elements().stream()
                .filter(entry -> entry.find("name")
                        .filter(own -> own.text().equals(name))
                        .isPresent())
                .findFirst()
                .orElseThrow(() -> list.error("--set names \"" + name + "\", but no entry here has that name"));
    }

    /** A TOML value. The shell strips quotes, so anything else is text. */
    private static Object parse(String typed) {
        TomlParseResult toml = Toml.parse("value = " + typed.replaceFirst("^(-?)\\.(?=\\d)", "$10."));
        return toml.hasErrors() ? typed : Objects.requireNonNullElse(toml.get("value"), typed);
    }
}
