package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.tabular.Omissions;
import dev.limen.study.files.tabular.Row;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table without a contrast, noise or mask column gets the study's value. Efficiency goes with the square of the first
 * two, so that is refused wherever the study or another column suggests that something else was shown.
 */
final class AbsentColumns {
    private static final String CONTRAST = "contrast";
    private static final String NOISE = "noise_sd";
    private static final String MASK = "mask";

    private static final Pattern LIKE_NOISE = Pattern.compile("noise|sigma|(^|_)sd(_|$)");
    private static final Pattern LIKE_MASK = Pattern.compile("mask|occlu");
    private static final Pattern LIKE_CONTRAST = Pattern.compile(
            "[ck]ontrast|level|intensity|amplitude|opacity|strength|(^|_)(c|con|cont|contr|ctr|ctrst|amp|lvl|snr)(_|$)");

    /** Such a column tells when a thing was shown, and not how much of it. */
    private static final Pattern TIMING =
            Pattern.compile("started|stopped|onset|time|duration|frame|(^|_)(ms|rt|dur)(_|$)");

    /** Such a column tells which noise was shown, and not how much of it. */
    private static final Pattern SAMPLE = Pattern.compile("seed|file|image|type|(^|_)(id|index|pixel)(_|$)");

    /** A column that may hold what an absent one should, and the value that the study gives for that. */
    private record Suspect(String column, String absent, String assumed) {}

    private final VisualStudy study;
    private final List<String> mapped;
    private final List<String> by;
    private final Omissions omissions;
    private final List<Suspect> suspects = new ArrayList<>();
    private @Nullable Object table;

    /** Where a file's name gives the subject: a column that may name people, and its first value. */
    private String people = "";

    private String person = "";

    /** {@code mapped} are the table's columns that the user has given a name, and so has accounted for. */
    AbsentColumns(VisualStudy study, Collection<String> mapped, List<String> by, Omissions omissions) {
        this.by = by;
        this.study = study;
        this.mapped = mapped.stream().map(Labels::letters).toList();
        this.omissions = omissions;
    }

    void check(Row row) {
        if (!row.table().equals(table)) {
            table = row.table();
            suspects.clear();
            person = "";
            people = PeopleColumn.of(row)
                    .or(() -> Optional.of(PeopleColumn.JATOS).filter(row::has))
                    .filter(name -> row.isFromFileName("subject")
                            && !by.contains(name)
                            && !mapped.contains(Labels.letters(name)))
                    .orElse("");
            for (String name : row.columns()) {
                String column = Labels.column(name);
                String absent = resembled(column);
                if (!absent.isEmpty() && !row.has(absent) && !mapped.contains(Labels.letters(name))) {
                    suspects.add(new Suspect(column, absent, assumed(absent)));
                }
            }
            suspects.forEach(suspect -> check(row, suspect));
            checkStudysContrast(row);
            checkStudysMasks(row);
            checkStudysNoise(row);
            if (!row.has("stimuli") && study.stimuli().size() > 1) {
                omissions.name(
                        "With no stimuli column, every trial is taken to have the set", VisualStudy.MAIN_STIMULI);
            }
        }
        for (int n = 0; n < suspects.size(); n++) {
            check(row, suspects.get(n));
        }
        if (!people.isEmpty() && !row.isMissing(people)) {
            checkOnePerson(row);
        }
    }

    private void checkOnePerson(Row row) {
        person = person.isEmpty() ? row.text(people) : person;
        if (!row.holds(people, person)) {
            throw row.error("there is no column subject, and column " + people + " has both " + person + " and "
                    + row.text(people) + ". If it names the people, add " + parameter("column") + " subject=" + people
                    + "; if not, add " + parameter("constant") + " subject=NAME");
        }
    }

    private static String resembled(String column) {
        if (TIMING.matcher(column).find()) {
            return "";
        }
        if (LIKE_MASK.matcher(column).find()) {
            return MASK;
        }
        if (LIKE_NOISE.matcher(column).find()) {
            return SAMPLE.matcher(column).find() ? "" : NOISE;
        }
        return LIKE_CONTRAST.matcher(column).find() ? CONTRAST : "";
    }

    private String assumed(String absent) {
        return switch (absent) {
            case CONTRAST -> format(study.contrasts().get(0));
            case NOISE -> format(study.task().noiseSd());
            default -> VisualStudy.NO_MASK;
        };
    }

    private void check(Row row, Suspect suspect) {
        String column = suspect.column();
        String assumed = suspect.assumed();
        boolean agrees = row.isMissing(column)
                || row.holds(column, assumed)
                || (suspect.absent().equals(MASK) && (row.holds(column, "0") || row.holds(column, "no")));
        if (!agrees) {
            throw row.error("there is no column " + suspect.absent() + ", and column " + column + " has \""
                    + row.text(column) + "\" where the study would give " + assumed + ". If it holds the "
                    + suspect.absent() + ", add " + parameter("column") + " " + suspect.absent() + "=" + column
                    + "; if it does not, set it aside with " + parameter("column") + " other_" + column + "=" + column);
        }
    }

    private void checkStudysContrast(Row row) {
        if (row.has(CONTRAST)) {
            return;
        }
        Map<?, ?> experiment = study.section("experiment");
        String add = "Add the column, or name yours with " + parameter("column") + " contrast=COL";
        if (experiment.containsKey("track")) {
            throw row.error("there is no column contrast, but experiment.track gives each trial its own. " + add
                    + "; if no track ran, remove it from the study");
        }
        List<String> models =
                study.contrasts().stream().map(AbsentColumns::format).toList();
        List<String> people = inAnyPhase(CONTRAST, models);
        if (models.size() == 1 && people.equals(models)) {
            omissions.name("With no contrast column, every trial is taken to have stimuli.contrast", models.get(0));
            return;
        }
        String one = people.size() == 1 ? people.get(0) : "C";
        boolean own = experiment.containsKey(CONTRAST);
        throw row.error("there is no column contrast, and the study has more than one: stimuli.contrast is "
                + Labels.some(models) + (own ? " and experiment.contrast is " + Labels.some(people) : "") + ". " + add
                + ". If every trial was shown at " + (people.size() == 1 ? "" : "one contrast ") + one
                + ", add " + parameter("set") + " stimuli.contrast=" + one
                + (own ? " " + parameter("set") + " experiment.contrast=" + one : ""));
    }

    private void checkStudysNoise(Row row) {
        List<String> models = listed(study.noiseSds(), List.of());
        List<String> all = Stream.concat(models.stream(), inAnyPhase(NOISE, models).stream())
                .distinct()
                .toList();
        if (!row.has(NOISE) && all.size() > 1) {
            throw row.error("there is no column noise_sd, and the study has more than one: " + Labels.some(all)
                    + ". Add the column, or name yours with " + parameter("column") + " noise_sd=COL. If every trial"
                    + " had the same noise, add " + parameter("constant") + " noise_sd=SD");
        }
    }

    /** The values that a key has for people, in the experiment or in any of its phases. */
    private List<String> inAnyPhase(String key, List<String> otherwise) {
        Map<?, ?> experiment = study.section("experiment");
        List<String> usual = listed(experiment.get(key), otherwise);
        return experiment.get("phases") instanceof List<?> phases
                ? phases.stream()
                        .flatMap(phase -> listed(((Map<?, ?>) phase).get(key), usual).stream())
                        .distinct()
                        .toList()
                : usual;
    }

    /** Without an experiment, masks may serve only to say where the features lie. */
    private void checkStudysMasks(Row row) {
        if (row.has(MASK)) {
            return;
        }
        Map<?, ?> experiment = study.section("experiment");
        List<String> shown = listed(experiment.get("masks"), study.masks());
        if (shown.equals(List.of(VisualStudy.NO_MASK))) {
            return;
        }
        if (experiment.isEmpty()
                && study.task().allowsLearning()
                && !study.regions().isEmpty()) {
            omissions.name("With no mask column, every trial is taken to have the mask", VisualStudy.NO_MASK);
            return;
        }
        throw row.error("there is no column mask, but the study shows people the masks " + Labels.some(shown)
                + ". Add the column, or name yours with " + parameter("column")
                + " mask=COL. If no trial had a mask, add " + parameter("set")
                + " experiment.masks=none");
    }

    /** A setting's one value or several, as text. */
    private static List<String> listed(@Nullable Object setting, List<String> otherwise) {
        if (setting == null) {
            return otherwise;
        }
        List<?> values = setting instanceof List<?> several ? several : List.of(setting);
        return values.stream().map(AbsentColumns::format).toList();
    }

    private static String format(Object value) {
        return Table.format(value, 15);
    }
}
