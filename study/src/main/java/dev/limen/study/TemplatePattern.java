package dev.limen.study;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.internal.Labels;
import dev.limen.vision.TemplateSet;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the files that a pattern such as {@code faces/{feature}_{identity}.png} stands for, and names them. */
final class TemplatePattern {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([^{}]*)}");

    /** Files by feature and identity, and then by exemplar. */
    record TemplateFiles(
            List<String> features, List<String> identities, Map<List<String>, NavigableMap<String, Path>> files) {
        /** In the order of the exemplars' names. */
        List<Path> files(String feature, String identity) {
            return List.copyOf(Objects.requireNonNull(files.get(List.of(feature, identity)))
                    .values());
        }

        boolean isComplete() {
            return files.size() == (long) features.size() * identities.size();
        }
    }

    private final Path root;
    private final String pattern;
    private final List<String> names;
    private final boolean hasFeatures;
    private final boolean signals;

    /** The signals of a detection task need no names, and there may be just one. */
    TemplatePattern(Path folder, String typed, boolean signals) {
        this.signals = signals;
        String whole = typed.replace('\\', '/');
        names = PLACEHOLDER
                .matcher(whole)
                .results()
                .map(found -> found.group(1))
                .sorted()
                .toList();
        hasFeatures = names.contains("feature");
        boolean known = List.of("exemplar", "feature", "identity").containsAll(names);
        if (!known || Set.copyOf(names).size() < names.size() || !(signals || names.contains("identity"))) {
            throw new InvalidInputException("the pattern \"" + typed + "\" needs {identity} once, and {feature} once if"
                    + " there are features, as in \"faces/{feature}_{identity}.png\"; it may also have {exemplar}");
        }
        int fixed = whole.lastIndexOf('/', names.isEmpty() ? whole.length() : whole.indexOf('{')) + 1;
        root = resolve(folder, whole.substring(0, fixed));
        pattern = Labels.composed(whole.substring(fixed));
    }

    /** A path as a study gives it. */
    static Path resolve(Path folder, String typed) {
        try {
            return folder.resolve(typed.replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw new InvalidInputException("this is not a usable path: " + e.getReason(), e);
        }
    }

    boolean hasFeatures() {
        return hasFeatures;
    }

    /** Every template. A list of names that is not empty picks those, in its order. */
    TemplateFiles find(List<String> features, List<String> identities, Inputs inputs) {
        List<Path> candidates = inputs.list(root, pattern.split("/", -1).length);
        // In "left_eye_Al" the feature may end at either underscore.
        TemplateFiles shortest = match(candidates, features, identities, "[^/]+?");
        TemplateFiles longest = match(candidates, features, identities, "[^/]+");
        if (shortest.files().isEmpty()) {
            throw new InvalidInputException("no file matches " + root.resolve(pattern) + "; check the pattern");
        }
        if (!signals && shortest.isComplete() && longest.isComplete() && !shortest.equals(longest)) {
            String kind = shortest.features().equals(longest.features()) ? "identities" : "features";
            Function<TemplateFiles, List<String>> named =
                    kind.equals("features") ? TemplateFiles::features : TemplateFiles::identities;
            throw new InvalidInputException("the file names could mean the " + kind + " " + named.apply(shortest)
                    + " or " + named.apply(longest) + "; list the right ones under stimuli." + kind);
        }
        TemplateFiles found = longest.isComplete() ? longest : shortest;
        for (String feature : found.features()) {
            for (String identity : found.identities()) {
                if (!found.files().containsKey(List.of(feature, identity))) {
                    String name = pattern.replace("{feature}", feature).replace("{identity}", identity);
                    throw new InvalidInputException("the template " + root.resolve(name) + " is missing; add it, or"
                            + " list the ones to use under stimuli.features and stimuli.identities");
                }
            }
        }
        if (!signals) {
            TemplateSet.checkNames(found.features(), found.identities());
        }
        return found;
    }

    private TemplateFiles match(List<Path> candidates, List<String> features, List<String> identities, String anyName) {
        StringBuilder regex = new StringBuilder();
        Matcher placeholders = PLACEHOLDER.matcher(pattern);
        int end = 0;
        while (placeholders.find()) {
            List<String> listed = switch (placeholders.group(1)) {
                case "feature" -> features;
                case "identity" -> identities;
                default -> List.of();
            };
            String choice = listed.stream().map(Pattern::quote).collect(Collectors.joining("|"));
            regex.append(literal(pattern.substring(end, placeholders.start())));
            regex.append("(?<" + placeholders.group(1) + ">" + (listed.isEmpty() ? anyName : choice) + ")");
            end = placeholders.end();
        }
        Pattern compiled = Pattern.compile(regex + literal(pattern.substring(end)));
        Map<List<String>, NavigableMap<String, Path>> files = new HashMap<>();
        for (Path file : candidates) {
            Matcher name = compiled.matcher(
                    Labels.composed(root.relativize(file).toString().replace('\\', '/')));
            if (name.matches()) {
                Path twin = files.computeIfAbsent(
                                List.of(part(name, "feature"), part(name, "identity")),
                                key -> new TreeMap<>(Labels.NATURAL_ORDER.thenComparing(Comparator.naturalOrder())))
                        .put(part(name, "exemplar"), file);
                if (twin != null) {
                    throw new InvalidInputException(twin + " and " + file + " are the same template; remove one");
                }
            }
        }
        return new TemplateFiles(
                names(files, 0, hasFeatures ? features : List.of()), names(files, 1, identities), files);
    }

    private String part(Matcher name, String placeholder) {
        return names.contains(placeholder) ? name.group(placeholder) : TemplateSet.ALL;
    }

    /** Cameras and Windows write ".PNG". */
    private static String literal(String text) {
        return "(?iu:" + Pattern.quote(text) + ")";
    }

    private static List<String> names(Map<List<String>, ?> files, int part, List<String> listed) {
        return listed.isEmpty()
                ? files.keySet().stream()
                        .map(key -> key.get(part))
                        .distinct()
                        .sorted(Labels.NATURAL_ORDER)
                        .toList()
                : listed;
    }
}
