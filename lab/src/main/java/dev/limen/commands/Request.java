package dev.limen.commands;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.commands.CommandParameter.Need;
import dev.limen.internal.Checks;
import dev.limen.study.files.RunRecord;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;

/**
 * A command and the values of its parameters. A parameter has the name of its command-line option, with underscores:
 * {@code --blocks-each} is {@code blocks_each}. A request is immutable.
 */
public final class Request {
    private final Command command;
    private final Map<String, Object> values;

    private Request(Command command, Map<String, Object> values) {
        this.command = command;
        this.values = Map.copyOf(values);
    }

    /**
     * A request with the first of the command's positional parameters, such as a study file and then its data.
     *
     * @throws InvalidInputException if there are too many values, or one has the wrong type
     */
    public static Request of(Command command, Object... positional) {
        List<CommandParameter> places = command.parameters().stream()
                .filter(parameter -> parameter.need() == Need.POSITIONAL)
                .toList();
        if (positional.length > places.size()) {
            List<String> names =
                    places.stream().map(place -> parameter(place.name())).toList();
            throw new InvalidInputException(command.label() + " takes only " + String.join(" and ", names)
                    + " by position; give several files as one list, and other values by name");
        }
        Request request = new Request(command, Map.of());
        for (int n = 0; n < positional.length; n++) {
            request = request.with(places.get(n).name(), positional[n]);
        }
        return request;
    }

    /**
     * A copy in which a parameter has this value. Text will do for a path or a choice, and one value for a list.
     *
     * @throws InvalidInputException if the command has no such parameter, or the value has the wrong type
     */
    public Request with(String name, Object value) {
        List<CommandParameter> all = command.parameters();
        List<String> known = all.stream().map(CommandParameter::name).toList();
        CommandParameter parameter = all.stream()
                .filter(one -> one.names().contains(name))
                .findFirst()
                .orElseGet(() -> all.get(Checks.indexOf("parameter", name, known)));
        Map<String, Object> changed = new HashMap<>(values);
        changed.put(parameter.name(), parameter.convert(value));
        // A switch that is off and an empty list mean the same as leaving the parameter out.
        changed.values().removeAll(List.of(false, List.of(), Map.of()));
        return new Request(command, changed);
    }

    public Command command() {
        return command;
    }

    /** Whether a parameter has been given. */
    public boolean has(String name) {
        return values.containsKey(name);
    }

    /**
     * The folder that {@code out} names, or else the usual one: NAME-results/COMMAND beside the first input.
     *
     * @throws InvalidInputException if a required parameter is missing
     */
    public Path folder() {
        checkComplete();
        return find("out", Path.class).orElseGet(() -> switch (command) {
            case REPRODUCE -> Path.of(get("paper", String.class) + "-results", command.label());
            case SPECTROGRAM -> beside(get("sound", Path.class), "(?i)\\.wave?$");
            case EXPORT -> beside(get("database", Path.class), "(?i)\\.(db|sqlite3?)$");
            default ->
                has("study")
                        ? beside(get("study", Path.class), "\\.toml$")
                        : beside(inputFiles().get(0).toAbsolutePath().normalize(), "\\.\\w+$");
        });
    }

    private Path beside(Path input, String extension) {
        String name = String.valueOf(input.getFileName()).replaceFirst(extension, "");
        return input.resolveSibling(name + "-results").resolve(command.label());
    }

    boolean wantsReport() {
        return command != Command.TABLE && !has("no_report");
    }

    void checkComplete() {
        for (CommandParameter needed : command.parameters()) {
            if (needed.need() != Need.OPTIONAL && !has(needed.name())) {
                throw new InvalidInputException(
                        command.label() + " needs " + parameter(needed.name()) + ". " + needed.description());
            }
        }
    }

    /** Refuses the first of these parameters that has been given. The reason follows its name. */
    void refuse(String reason, String... names) {
        for (String name : names) {
            if (has(name)) {
                throw new InvalidInputException(parameter(name) + " " + reason);
            }
        }
    }

    /** The inputs that are known before any is read. */
    List<Path> inputFiles() {
        return command.parameters().stream()
                .filter(parameter -> parameter.need() == Need.POSITIONAL && parameter.type() == Path.class)
                .flatMap(parameter -> list(parameter.name(), Path.class).stream())
                .toList();
    }

    <T> Optional<T> find(String name, Class<T> type) {
        return Optional.ofNullable(values.get(name)).map(type::cast);
    }

    <T> T get(String name, Class<T> type) {
        return find(name, type).orElseThrow();
    }

    OptionalDouble number(String name) {
        return find(name, Double.class).map(OptionalDouble::of).orElseGet(OptionalDouble::empty);
    }

    <T> List<T> list(String name, Class<T> type) {
        return CommandParameter.each(values.getOrDefault(name, List.of())).stream()
                .map(type::cast)
                .toList();
    }

    /** Names that were typed, without the space around them. */
    List<String> names(String name) {
        return list(name, String.class).stream().map(String::strip).toList();
    }

    Map<String, List<String>> map(String name) {
        Map<String, List<String>> map = new TreeMap<>();
        if (values.get(name) instanceof Map<?, ?> given) {
            given.forEach((key, value) -> map.put(
                    key.toString(),
                    CommandParameter.each(value).stream().map(Object::toString).toList()));
        }
        return map;
    }

    private static Object plain(Object value) {
        if (value instanceof List<?> several) {
            return several.stream().map(Request::plain).toList();
        }
        return value instanceof Enum ? CommandParameter.word(value) : value instanceof Path ? value.toString() : value;
    }

    /** It leaves out the values that change no result, or that it has elsewhere. The job has filled in {@code defaults}. */
    RunRecord runRecord(
            long seed, Map<String, Object> defaults, Map<String, Object> study, Map<String, String> hashes) {
        Map<String, Object> options = new TreeMap<>();
        values.forEach((name, value) -> options.put(name, plain(value)));
        options.keySet().removeAll(List.of("out", "no_report", "seed", "study"));
        options.putAll(defaults);
        return new RunRecord(command().label(), seed, options, study, hashes);
    }
}
