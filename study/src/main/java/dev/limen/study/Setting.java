package dev.limen.study;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import dev.limen.study.files.internal.Labels;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * One value of a study, with where it came from, so that every error can name the line and the key. The value is a
 * string, a number, a boolean, a list of settings or a table of them.
 */
final class Setting {
    private final String source;
    private final String key;
    private final Object value;

    Setting(String source, String key, Object value) {
        this.source = source;
        this.key = key;
        this.value = value;
    }

    /** The entries of a table, in the file's order. */
    record Entries(Map<String, Setting> byKey) {
        static Entries empty() {
            return new Entries(new LinkedHashMap<>());
        }
    }

    /** The elements of a list. */
    record Elements(List<Setting> inOrder) {}

    /** Runs a step that depends on this setting. Any input error gets this setting's file, line and key. */
    <T> T blame(Supplier<T> step) {
        return InvalidInputException.naming(place(), step);
    }

    /** Runs a check of this setting. */
    void check(Runnable check) {
        blame(() -> {
            check.run();
            return this;
        });
    }

    InvalidInputException error(String message) {
        return new InvalidInputException(place() + ": " + message);
    }

    private String place() {
        return key.isEmpty() ? source : source + ": " + key;
    }

    /** Another value in this setting's place, such as one of its range's. */
    Setting holding(Object other) {
        return new Setting(source, key, other);
    }

    String childKey(String name) {
        return key.isEmpty() ? name : key + "." + name;
    }

    boolean isTable() {
        return value instanceof Entries;
    }

    boolean isText() {
        return value instanceof String;
    }

    boolean isList() {
        return value instanceof Elements;
    }

    Map<String, Setting> entries() {
        if (value instanceof Entries entries) {
            return entries.byKey();
        }
        throw wrongType("a table of keys and values");
    }

    /** Checks that this table has only these keys, and returns it. */
    Setting allowing(String... keys) {
        return allowing(List.of(), keys);
    }

    Setting allowing(Collection<String> some, String... others) {
        List<String> keys =
                Stream.concat(some.stream(), Stream.of(others)).distinct().toList();
        entries().forEach((name, setting) -> {
            if (!keys.contains(name)) {
                throw setting.error("unknown key; the keys here are " + String.join(", ", keys));
            }
        });
        return this;
    }

    Optional<Setting> find(String name) {
        return Optional.ofNullable(entries().get(name));
    }

    boolean has(String name) {
        return entries().containsKey(name);
    }

    /** Refuses a table that has any of these keys. */
    void refuse(String reason, String... names) {
        for (String name : names) {
            if (has(name)) {
                throw require(name, "").error(reason + "; remove this key");
            }
        }
    }

    Setting require(String name, String example) {
        return find(name).orElseThrow(() -> error(name + " is missing; add a line such as " + name + " = " + example));
    }

    /** An entry of this table. A default is entered in the table, so that {@link #resolved} shows it. */
    Setting get(String name, Object fallback) {
        return entries().computeIfAbsent(name, absent -> new Setting(source, childKey(name), fallback));
    }

    /** A table within this one, which is entered empty if it is missing. */
    Setting table(String name) {
        return get(name, Entries.empty());
    }

    /** If this table lacks the key, adds it as a list of tables that each hold only a name. */
    void enterNamed(String name, String... names) {
        List<Setting> tables = new ArrayList<>();
        for (String own : names) {
            tables.add(new Setting(source, childKey(name), Entries.empty()));
            tables.get(tables.size() - 1).get("name", own);
        }
        get(name, new Elements(tables));
    }

    /** The elements of a list; a single value is a list of one. */
    List<Setting> elements() {
        return value instanceof Elements elements ? elements.inOrder() : List.of(this);
    }

    <T> List<T> each(Function<Setting, T> read) {
        return elements().stream().map(read).toList();
    }

    /** A list of a fixed length. {@code form} is what it must look like. */
    List<Setting> tuple(int length, String form) {
        if (elements().size() != length) {
            throw error("must be " + form);
        }
        return elements();
    }

    /** The elements, of which there must be at least one and no two alike. */
    <T> List<T> distinct(Function<Setting, T> read) {
        List<T> values = new ArrayList<>();
        for (Setting element : elements()) {
            T next = read.apply(element);
            if (values.contains(next)) {
                throw element.error(next + " stands twice; remove one");
            }
            values.add(next);
        }
        if (values.isEmpty()) {
            throw error("the list is empty; give at least one value");
        }
        return List.copyOf(values);
    }

    /** A list of tables, by their distinct names and in order. */
    Map<String, Setting> byName(String example) {
        List<String> names = distinct(entry -> entry.require("name", example).text());
        Map<String, Setting> tables = new LinkedHashMap<>();
        for (int n = 0; n < names.size(); n++) {
            tables.put(names.get(n), elements().get(n));
        }
        return tables;
    }

    String text() {
        if (value instanceof String text && !text.isBlank()) {
            return Labels.composed(text);
        }
        throw wrongType("text in quotes");
    }

    /** A file, whose path is relative to a folder. */
    Path path(Path folder) {
        String typed = text();
        return blame(() -> TemplatePattern.resolve(folder, typed));
    }

    /** One of some words, in any case. */
    String oneOf(String... words) {
        String word = text().toLowerCase(Locale.ROOT);
        if (!Arrays.asList(words).contains(word)) {
            throw wrongType("\"" + String.join("\" or \"", words) + "\"");
        }
        return word;
    }

    <E extends Enum<E>> E oneOf(Class<E> type) {
        String[] words = Arrays.stream(type.getEnumConstants())
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toArray(String[]::new);
        return Enum.valueOf(type, oneOf(words).toUpperCase(Locale.ROOT));
    }

    boolean flag() {
        if (value instanceof Boolean flag) {
            return flag;
        }
        throw wrongType("true or false, without quotes");
    }

    double number() {
        if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            // Adding 0 turns -0.0 into 0.0.
            return number.doubleValue() + 0.0;
        }
        throw wrongType(value instanceof String ? "a number, without quotes" : "a finite number");
    }

    double atLeastZero() {
        double number = number();
        return blame(() -> Checks.atLeastZero("the value", number));
    }

    double aboveZero() {
        double number = number();
        return blame(() -> Checks.aboveZero("the value", number));
    }

    double between(double least, double most) {
        double number = number();
        return blame(() -> Checks.between("the value", number, least, most));
    }

    /** Two numbers of at least 0, the lower first. */
    List<Double> interval() {
        List<Double> ends = each(Setting::atLeastZero);
        if (ends.size() != 2 || ends.get(0) >= ends.get(1)) {
            throw error("must be [low, high], with the first number below the second");
        }
        return ends;
    }

    /** This table with another's entries in place of its own, and without some others. */
    Setting overlaid(Setting other, List<String> without) {
        Setting merged = new Setting(other.source, other.key, Entries.empty());
        merged.entries().putAll(copy().entries());
        merged.entries().keySet().removeAll(without);
        merged.entries().putAll(other.entries());
        return merged;
    }

    /** A whole number. 1e6 is one; 3.7 is not. */
    long whole(long least, long most) {
        double number = number();
        if (!(value instanceof Long) && (number != Math.rint(number) || Math.abs(number) > 0x1p53)) {
            throw wrongType("a whole number");
        }
        return blame(() -> Checks.count("the value", ((Number) value).longValue(), least, most));
    }

    int count(int least, int most) {
        return (int) whole(least, most);
    }

    private InvalidInputException wrongType(String wanted) {
        String found = isTable()
                ? "a table"
                : isList() ? "a list" : value instanceof String ? "\"" + value + "\"" : "" + value;
        return error("must be " + wanted + ", not " + found);
    }

    /** A copy that can be changed without changing this. */
    Setting copy() {
        if (isTable()) {
            Setting copy = new Setting(source, key, Entries.empty());
            entries().forEach((name, setting) -> copy.entries().put(name, setting.copy()));
            return copy;
        }
        return isList() ? new Setting(source, key, new Elements(each(Setting::copy))) : this;
    }

    /** This table as plain maps and lists. */
    Map<String, Object> resolved() {
        Map<String, Object> plain = new LinkedHashMap<>();
        entries().forEach((name, setting) -> plain.put(name, setting.plain()));
        return plain;
    }

    private Object plain() {
        return isTable() ? resolved() : isList() ? each(Setting::plain) : value;
    }
}
