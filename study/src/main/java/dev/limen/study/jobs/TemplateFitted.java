package dev.limen.study.jobs;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.internal.Grouping;
import dev.limen.internal.Seeds;
import dev.limen.stats.Measure;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.ForcedFixations;
import dev.limen.study.trials.Trials;
import dev.limen.vision.Block;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.template.Mechanism;
import dev.limen.vision.template.MechanismEvidence;
import dev.limen.vision.template.NoiseTrial;
import dev.limen.vision.template.ResponseLink;
import dev.limen.vision.template.TemplateFit;
import dev.limen.vision.template.TemplateObserver;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code limen fit} across levels of noise: the perceptual template model, for each person and set of stimuli. */
public record TemplateFitted(VisualStudy study, Trials trials, List<PersonsModel> fits) implements Results {
    /** The comparison's matrices grow with the cube of the sessions. */
    public static final int MOST_SESSIONS = 60;

    public static final int MOST_LEVELS = 32;

    /**
     * One person's fit.
     *
     * @param who with no contrast or noise
     * @param sessions their numbers or labels, in order
     * @param evidence empty if there is one session
     */
    public record PersonsModel(
            Condition who,
            List<Object> sessions,
            TemplateFit fit,
            List<TemplateFit.NoiseThreshold> thresholds,
            Optional<MechanismEvidence> evidence) {}

    /** The observers of {@link Fitted} are for learning within a block, and identify one set of stimuli. */
    public static boolean suits(VisualStudy study, Trials trials) {
        boolean several = trials.blocks().keySet().stream()
                        .map(Condition::noiseSd)
                        .distinct()
                        .count()
                > 1;
        ForcedFixations forced = ForcedFixations.of(study);
        boolean foveated = !study.templates().isYesOrNo()
                && trials.blocks().keySet().stream()
                        .anyMatch(one -> forced.points().containsKey(forced.name(trials, one)))
                && study.observers().values().stream().noneMatch(TemplateObserver.class::isInstance);
        return !study.task().allowsLearning()
                && !foveated
                && (several
                        || study.templates().isDetection()
                        || study.stimuli().size() > 1);
    }

    public static TemplateFitted of(VisualStudy study, Trials trials, Workers workers) {
        Checks.aboveZero(
                "for the template model, stimuli.background", study.templates().background());
        Map<Condition, List<Condition>> people =
                Grouping.by(trials.blocks().keySet(), each -> whole(each.subject(), each));
        List<Condition> names = List.copyOf(people.keySet());
        List<PersonsModel> fits = workers
                .map(names.size(), n -> fit(study, trials, names.get(n), people.getOrDefault(names.get(n), List.of())))
                .stream()
                .flatMap(Optional::stream)
                .toList();
        if (fits.isEmpty()) {
            throw new InvalidInputException(
                    "the template model needs trials with a signal above contrast 0; there are none");
        }
        return new TemplateFitted(study, trials, fits);
    }

    private static Condition whole(String subject, Condition condition) {
        return new Condition(subject, condition.mask(), condition.levels(), Double.NaN, Double.NaN);
    }

    private static Optional<PersonsModel> fit(VisualStudy study, Trials trials, Condition who, List<Condition> own) {
        TemplateSet templates = study.withStimuli(trials.stimuli(study, who)).templates();
        SortedMap<Double, Map<Double, List<NoiseTrial>>> bySession = new TreeMap<>();
        for (Condition condition : own) {
            List<Block> blocks = trials.blocks().getOrDefault(condition, List.of());
            List<Double> times = trials.sessions().times().get(condition);
            for (int n = 0; n < blocks.size(); n++) {
                double noise = condition.noiseSd() / templates.background();
                List<NoiseTrial> cell = bySession
                        .computeIfAbsent(times == null ? 1.0 : times.get(n), time -> new TreeMap<>())
                        .computeIfAbsent(noise, level -> new ArrayList<>());
                for (Block.Trial trial : blocks.get(n).trials()) {
                    cell.add(NoiseTrial.of(
                            templates,
                            0,
                            condition.noiseSd(),
                            condition.contrast(),
                            trial.identity(),
                            trial.correct()));
                }
            }
        }
        if (study.section("experiment").get("training_blocks") instanceof Number blocks && blocks.intValue() > 0) {
            bySession.remove(0.0);
        }
        List<Object> sessions = new ArrayList<>();
        List<NoiseTrial> all = new ArrayList<>();
        bySession.forEach((time, cells) -> {
            cells.values().removeIf(cell -> cell.stream().noneMatch(NoiseTrial::hasSignal));
            Checks.count(
                    "the template model's levels of noise in a session of " + who.subject(),
                    cells.size(),
                    0,
                    MOST_LEVELS);
            cells.values().forEach(cell -> cell.forEach(trial -> all.add(trial.inSession(sessions.size()))));
            if (!cells.isEmpty()) {
                sessions.add(trials.sessions().cell(time));
            }
        });
        if (all.isEmpty()) {
            return Optional.empty();
        }
        Checks.count("the template model's sessions of " + who.subject(), sessions.size(), 1, MOST_SESSIONS);
        ResponseLink link = ResponseLink.of(templates);
        long seed = Seeds.stream(study.seed(), String.join("\n", who.cells())).nextLong();
        TemplateFit fit = new TemplateFit(all, link, trials.lapses(), seed);
        return Optional.of(new PersonsModel(
                who,
                List.copyOf(sessions),
                fit,
                fit.thresholds(),
                sessions.size() < 2
                        ? Optional.empty()
                        : Optional.of(MechanismEvidence.of(all, link, trials.lapses()))));
    }

    /** Each person's evidence, and then that of each group of two or more. Simulated participants join only their like. */
    private Map<Condition, MechanismEvidence> evidence() {
        Map<Condition, MechanismEvidence> all = new LinkedHashMap<>();
        fits.forEach(person -> person.evidence().ifPresent(own -> all.put(person.who(), own)));
        Grouping.by(all.keySet(), who -> whole((who.kind() + " (group)").strip(), who))
                .forEach((group, members) -> {
                    if (members.size() > 1) {
                        all.put(
                                group,
                                members.stream()
                                        .map(all::get)
                                        .reduce(MechanismEvidence::plus)
                                        .orElseThrow());
                    }
                });
        return all;
    }

    private static String named(Stream<Mechanism> some, String otherwise) {
        String names = some.sorted().map(Mechanism::label).collect(Collectors.joining(" + "));
        return names.isEmpty() ? otherwise : names;
    }

    private static String verdict(MechanismEvidence evidence) {
        Set<Mechanism> found = evidence.found();
        return named(found.stream(), evidence.findsChange() ? "a change of unknown kind" : "no change found");
    }

    @Override
    public List<Table> tables() {
        boolean labelled = !trials.sessions().labels().isEmpty();
        Table.Builder model = ResultTable.TEMPLATE_MODEL.startOverTime(trials.by(), labelled);
        ConditionTable parameters = new ConditionTable(ResultTable.VISUAL_PARAMETERS.start(trials.by()));
        Table.Builder thresholds = ResultTable.NOISE_THRESHOLDS.startOverTime(trials.by(), labelled);
        for (PersonsModel person : fits) {
            List<String> who = person.who().cells();
            person.fit().shared().forEach((name, value) -> {
                model.row(who, person.sessions().get(0), name, value, value.note());
                parameters.of(person.who()).add(value.note(), "template_model", name, value);
            });
            for (int session = 0; session < person.sessions().size(); session++) {
                for (Mechanism mechanism : Mechanism.values()) {
                    Measure value = person.fit().factor(mechanism, session);
                    model.row(who, person.sessions().get(session), mechanism.label(), value, value.note());
                }
            }
            for (TemplateFit.NoiseThreshold point : person.thresholds()) {
                thresholds.row(
                        List.of(
                                who,
                                person.sessions().get(point.session()),
                                point.noise() * study.templates().background()),
                        List.of(
                                point.pc(),
                                point.trials(),
                                point.measured(),
                                point.fitted(),
                                point.measured().note()));
            }
        }
        Table.Builder forms = ResultTable.TEMPLATE_FORMS.start(trials.by());
        evidence().forEach((who, own) -> {
            for (int n = 0; n < own.logs().size(); n++) {
                List<Mechanism> form = MechanismEvidence.FORMS.get(n);
                forms.row(
                        who.cells(),
                        named(form.stream(), "none"),
                        own.logs().get(n) - own.logs().get(0),
                        own.probability(form::equals),
                        verdict(own));
            }
        });
        return List.of(model.build(), parameters.build(), forms.build(), thresholds.build());
    }

    @Override
    public Table summary() {
        Table.Builder table = Table.named(
                "The perceptual template model: each factor in the last session, where the first has 1",
                Condition.columns(trials.by()),
                List.of("parameter", "value", "95% interval", "chance of a change", "verdict"));
        Map<Condition, MechanismEvidence> evidence = evidence();
        Map<Condition, PersonsModel> people = new LinkedHashMap<>();
        fits.forEach(person -> people.put(person.who(), person));
        evidence.forEach((who, own) -> {
            PersonsModel person = people.remove(who);
            for (Mechanism mechanism : Mechanism.values()) {
                Measure value = person == null
                        ? Measure.missing("")
                        : person.fit().factor(mechanism, person.sessions().size() - 1);
                boolean open = person != null && CellFormats.interval(value).isEmpty();
                double chance = own.probability(form -> form.contains(mechanism));
                table.row(
                        List.of(who.cells(), mechanism.label(), open ? "" : CellFormats.shown(value)),
                        List.of(
                                open ? "not identified" : CellFormats.interval(value),
                                chance > 0.99 ? "> 0.99" : chance < 0.01 ? "< 0.01" : Table.format(chance, 2)),
                        own.found().contains(mechanism)
                                ? "changed"
                                : chance < 1 - MechanismEvidence.SURE ? "unchanged" : "undecided");
            }
        });
        people.forEach((who, person) -> person.fit()
                .shared()
                .forEach((name, value) ->
                        table.row(who.cells(), name, CellFormats.withInterval(value), "", "one session")));
        return table.build();
    }

    @Override
    public List<String> notes() {
        List<String> notes = new ArrayList<>(trials.anySimulated() ? List.of(Condition.SIMULATED_NOTE) : List.of());
        notes.addAll(trials.notes());
        notes.addAll(trials.sessions().notes());
        notes.add("A factor below 1 is an improvement: a_additive in weak noise, and a_external in strong noise. Its"
                + " interval is for the two sessions as they were. The verdict also allows for good and bad days.");
        if (evidence().size()
                > fits.stream().filter(person -> person.evidence().isPresent()).count()) {
            notes.add("A group's verdict supposes that the same factors change in everyone.");
        }
        return notes;
    }
}
