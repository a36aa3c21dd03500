package dev.limen.study;

import dev.limen.InvalidInputException;
import dev.limen.hearing.Task;
import dev.limen.hearing.internal.RecordedFamily;
import dev.limen.hearing.internal.RecordedFamily.Take;
import dev.limen.hearing.sound.Sound;
import dev.limen.internal.Checks;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.sound.SoundFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads an auditory study's {@code [tasks.NAME]} tables, and their sound files. */
record RecordingReader(Path folder, Inputs inputs) {
    private static final String LEVEL = "{level}";
    private static final int MOST_FILES = 200;
    private static final int MOST_SECONDS = 10;
    private static final int MOST_SECONDS_IN_ALL = 300;

    /** 80 dB below full scale, which is above the dither of a silent 16-bit file. */
    private static final double SILENT = 1e-4;

    Map<Task, RecordedFamily> read(Setting root) {
        Map<Task, RecordedFamily> families = new LinkedHashMap<>();
        root.find("tasks")
                .ifPresent(tasks -> tasks.entries().forEach((name, table) -> {
                    RecordedFamily family = family(name, table);
                    families.put(family.task(), family);
                }));
        return families;
    }

    private RecordedFamily family(String name, Setting table) {
        if (Task.builtIn(name).isPresent() || TrackReader.KEYS.contains(name)) {
            throw table.error(name + " is the name of a built-in task or a key of [track]; choose another");
        }
        if (!name.matches("[a-z][a-z0-9_-]{0,39}")) {
            throw table.error("name the task with a small letter and up to 39 more, digits, _ or -, such as ba_pa");
        }
        table.allowing("standard", "comparisons", "levels", "unit", "features", "question");
        Task task = new Task(
                name,
                table.get("unit", "steps").text(),
                table.get("features", "frequency").oneOf(Task.Cue.class));
        Setting listed = table.require("levels", "[5, 10, 15], each comparison's difference from the standard");
        List<Double> levels = TrackReader.values(listed, Setting::aboveZero);
        listed.check(() -> Checks.count("the number of levels", levels.size(), 2, MOST_FILES));
        Setting comparisons = table.require("comparisons", "\"sounds/step_" + LEVEL + ".wav\"");
        if (comparisons.isList() && comparisons.elements().size() != levels.size()) {
            throw comparisons.error("there are " + comparisons.elements().size() + " files for " + levels.size()
                    + " levels; give one for each");
        }
        Setting standard = table.require("standard", "\"sounds/standard.wav\"");
        List<Take> takes = new ArrayList<>(List.of(take(0, standard, standard.path(folder))));
        for (int n = 0; n < levels.size(); n++) {
            Setting named = comparisons.isList() ? comparisons.elements().get(n) : comparisons;
            takes.add(
                    take(levels.get(n), named, comparisons.isList() ? named.path(folder) : find(named, levels.get(n))));
            if (takes.stream().mapToDouble(take -> take.sound().seconds()).sum() > MOST_SECONDS_IN_ALL) {
                throw comparisons.error(
                        "the files last over " + MOST_SECONDS_IN_ALL + " seconds in all; use fewer or shorter ones");
            }
        }
        takes.sort(Comparator.comparingDouble(Take::level));
        for (int n = 1; n < takes.size(); n++) {
            if (takes.get(n - 1).level() > takes.get(n).level() * (1 - 3 * RecordedFamily.SAME)) {
                throw listed.error(
                        Table.format(takes.get(n).level(), 4) + " stands twice; give each file its own level");
            }
        }
        return new RecordedFamily(
                task, takes, table.get("question", "different").text());
    }

    /** The file whose name holds this level, however it is written: 5, 05 or 5.0. */
    private Path find(Setting pattern, double level) {
        String text = pattern.text().replace('\\', '/');
        int slash = text.lastIndexOf('/') + 1;
        String[] around = text.substring(slash).split(Pattern.quote(LEVEL), -1);
        if (around.length != 2) {
            throw pattern.error("the file's name must hold " + LEVEL + " once; or give a list of files");
        }
        Pattern name = Pattern.compile(
                Pattern.quote(around[0]) + "(\\d+(?:\\.\\d+)?)" + Pattern.quote(around[1]), Pattern.CASE_INSENSITIVE);
        List<Path> found =
                pattern.blame(() -> inputs.list(TemplatePattern.resolve(folder, text.substring(0, slash)), 1)).stream()
                        .filter(file -> {
                            Matcher match = name.matcher(Labels.composed(String.valueOf(file.getFileName())));
                            return match.matches()
                                    && Math.abs(Double.parseDouble(match.group(1)) - level)
                                            <= RecordedFamily.SAME * level;
                        })
                        .toList();
        String step = Table.format(level, 9);
        if (found.size() != 1) {
            throw pattern.error(
                    found.isEmpty()
                            ? "level " + step + " has no file " + text.replace(LEVEL, step)
                                    + "; add it, or take that level out of levels"
                            : "level " + step + " has several files, " + found + "; remove all but one");
        }
        return found.get(0);
    }

    private Take take(double level, Setting named, Path file) {
        return named.blame(() -> {
            Sound sound = SoundFiles.asRecorded(file, inputs, MOST_SECONDS);
            if (sound.peak() < SILENT) {
                throw new InvalidInputException(
                        file + ": the sound is silent, or its channels cancel when mixed; export it again, in mono");
            }
            return new Take(level, String.valueOf(file.getFileName()), sound);
        });
    }
}
