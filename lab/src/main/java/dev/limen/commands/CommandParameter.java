package dev.limen.commands;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * One thing that a command can be told.
 *
 * @param names its name, and then any other that it answers to
 * @param type of its value, or of each of its values
 * @param label a word that stands for the value in a help text
 * @param description what it means, with any other parameter's name in backticks
 */
public record CommandParameter(
        List<String> names, Class<?> type, Shape shape, Need need, String label, String description) {
    /** How many values it has. */
    public enum Shape {
        ONE,
        /** A list of values that may hold commas. */
        LIST,
        /** A list of values that hold none, so that a command line may join them with commas. */
        COMMA_LIST,
        /** A map from text to one text or several. A list of NAME=VALUE stands for one. */
        MAP
    }

    /** Whether it must be given. */
    public enum Need {
        OPTIONAL,
        REQUIRED,
        /** It is required, and is given by its position. */
        POSITIONAL
    }

    static CommandParameter value(String name, Class<?> type, String label, String description) {
        return new CommandParameter(List.of(name), type, Shape.ONE, Need.OPTIONAL, label, description);
    }

    static CommandParameter flag(String name, String description) {
        return value(name, Boolean.class, "", description);
    }

    /** Names a column of the user's tables. */
    static CommandParameter column(String name, String description) {
        return value(name, String.class, "COL", description);
    }

    static CommandParameter columns(String name, String description) {
        return column(name, description).as(Shape.COMMA_LIST);
    }

    static CommandParameter data(String description) {
        return value("data", Path.class, "DATA", description).as(Shape.LIST).as(Need.POSITIONAL);
    }

    CommandParameter as(Shape value) {
        return new CommandParameter(names, type, value, need, label, description);
    }

    CommandParameter as(Need value) {
        return new CommandParameter(names, type, shape, value, label, description);
    }

    CommandParameter alsoNamed(String other) {
        return new CommandParameter(List.of(name(), other), type, shape, need, label, description);
    }

    public String name() {
        return names.get(0);
    }

    /** A caller's value in this parameter's own type. One value stands for a list of one. */
    Object convert(Object value) {
        if (shape == Shape.ONE) {
            return convertOne(value);
        }
        if (shape != Shape.MAP) {
            return each(value).stream().map(this::convertOne).toList();
        }
        Map<Object, List<Object>> all = new LinkedHashMap<>();
        BiConsumer<Object, Object> add = (key, own) -> all.computeIfAbsent(convertOne(key), unseen -> new ArrayList<>())
                .add(convertOne(own));
        if (value instanceof Map<?, ?> given) {
            given.forEach((key, own) -> each(own).forEach(one -> add.accept(key, one)));
        } else {
            for (Object pair : each(value)) {
                String[] sides = pair.toString().split("=", 2);
                if (sides.length < 2) {
                    throw refusal(label, pair);
                }
                add.accept(sides[0], sides[1]);
            }
        }
        Map<Object, Object> map = new LinkedHashMap<>();
        all.forEach((key, own) -> map.put(key, own.size() == 1 ? own.get(0) : List.copyOf(own)));
        return Collections.unmodifiableMap(map);
    }

    static Collection<?> each(Object value) {
        return value instanceof Collection<?> several ? several : List.of(value);
    }

    private Object convertOne(Object value) {
        if (type.isInstance(value)) {
            return value;
        }
        if (value instanceof String text && type == Path.class) {
            return Path.of(text);
        }
        if (value instanceof String text && type.isEnum()) {
            Object[] choices = type.getEnumConstants();
            List<String> known = Stream.of(choices).map(CommandParameter::word).toList();
            return choices[Checks.indexOf(parameter(name()), word(text), known)];
        }
        if (value instanceof Number number && type == Double.class) {
            return number.doubleValue();
        }
        if (value instanceof Number number && number.doubleValue() == (double) number.longValue()) {
            if (type == Long.class) {
                return number.longValue();
            }
            if (type == Integer.class) {
                return (int) Checks.count(parameter(name()), number.longValue(), Integer.MIN_VALUE, Integer.MAX_VALUE);
            }
        }
        Map<Class<?>, String> wanted = Map.of(
                Path.class,
                "a path",
                Double.class,
                "a number",
                Boolean.class,
                "true or false",
                Integer.class,
                "a whole number",
                Long.class,
                "a whole number");
        throw refusal(wanted.getOrDefault(type, "text"), value);
    }

    static String word(Object choice) {
        return choice.toString().toLowerCase(Locale.ROOT);
    }

    private InvalidInputException refusal(String wanted, Object value) {
        return new InvalidInputException(parameter(name()) + " must be " + wanted + ", not "
                + (value instanceof String ? "the text \"" + value + "\"" : value));
    }
}
