package dev.limen.study;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.internal.Labels;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.tomlj.Toml;
import org.tomlj.TomlParseResult;

/**
 * A new value for a dotted key of a study.
 *
 * @param option the option that gave it, which error messages name
 * @param value a TOML value
 */
record SettingOverride(String option, List<String> path, Object value) {
    private static final String EVERY = "*";

    /** From {@code KEY=VALUE}, as {@code --set} takes it. */
    static SettingOverride ofSet(String typed) {
        String[] sides = typed.split("=", 2);
        List<String> path = path(sides[0]);
        if (sides.length < 2 || path.contains("")) {
            throw new InvalidInputException(
                    parameter("set") + " " + typed + ": write KEY=VALUE, such as stimuli.contrast=0.2");
        }
        return new SettingOverride(parameter("set"), path, value(sides[1].strip()));
    }

    static List<String> path(String key) {
        return List.of(Labels.composed(key).strip().split("\\.", -1));
    }

    /** A TOML value. The shell strips quotes, so anything else is text. */
    static Object value(String typed) {
        TomlParseResult toml = Toml.parse("value = " + typed.replaceFirst("^(-?)\\.(?=\\d)", "$10."));
        return toml.hasErrors() ? typed : Objects.requireNonNullElse(toml.get("value"), typed);
    }

    String name() {
        return path.get(path.size() - 1);
    }

    /** The tables of a study that hold the key. Any that are missing are made. */
    List<Setting> tables(Setting root) {
        List<Setting> tables = List.of(root);
        for (String step : path.subList(0, path.size() - 1)) {
            tables = tables.stream()
                    .flatMap(table -> (table.isList() ? entries(table, step) : List.of(child(table, step))).stream())
                    .toList();
        }
        return tables.stream()
                .map(table -> table.isList() ? only(table) : table)
                .toList();
    }

    /** Whether this change, in its tables, would overwrite another in its own. */
    boolean replaces(List<Setting> tables, SettingOverride other, List<Setting> others) {
        return tables.stream()
                .anyMatch(table -> (others.contains(table) && name().equals(other.name()))
                        || table.find(name()).filter(old -> holds(old, others)).isPresent());
    }

    private static boolean holds(Setting setting, List<Setting> tables) {
        Collection<Setting> children =
                setting.isTable() ? setting.entries().values() : setting.isList() ? setting.elements() : List.of();
        return tables.contains(setting) || children.stream().anyMatch(child -> holds(child, tables));
    }

    void enter(List<Setting> tables) {
        for (Setting table : tables) {
            table.entries().put(name(), StudyFile.convert(value, option, table.childKey(name()), at -> option));
        }
    }

    private Setting child(Setting table, String name) {
        return table.entries()
                .computeIfAbsent(name, absent -> new Setting(option, table.childKey(name), Setting.Entries.empty()));
    }

    /** The entries of a list of tables, such as the observers, that a name, a number from 1 or a star picks. */
    private List<Setting> entries(Setting list, String step) {
        List<Setting> entries = list.elements();
        if (step.equals(EVERY)) {
            return entries;
        }
        List<String> names = names(list);
        int index = names.contains(step)
                ? names.indexOf(step)
                : step.matches("[1-9]\\d{0,8}") ? Integer.parseInt(step) - 1 : entries.size();
        if (index >= entries.size()) {
            throw list.error(option + " names \"" + step + "\", but no entry here has that name; " + choices(list));
        }
        return List.of(entries.get(index));
    }

    private Setting only(Setting list) {
        if (list.elements().size() != 1) {
            throw new InvalidInputException(
                    option + " " + String.join(".", path) + ": name the entry before its key, as in " + path.get(0)
                            + ".NAME." + name() + "; " + choices(list));
        }
        return list.elements().get(0);
    }

    private static String choices(Setting list) {
        return "use " + String.join(", ", names(list)) + ", a number from 1, or " + EVERY + " for all";
    }

    private static List<String> names(Setting list) {
        return IntStream.range(0, list.elements().size())
                .mapToObj(n -> {
                    Setting entry = list.elements().get(n);
                    if (entry.has("task") && entry.has("trials_per_day")) {
                        // Use a copy: reading the name stores its default, which this override may be about to change.
                        return ConditionReader.name(entry.copy());
                    }
                    return entry.find("name").map(Setting::text).orElse(Integer.toString(n + 1));
                })
                .toList();
    }
}
