package dev.limen.study.planning;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.stats.internal.Normal;
import dev.limen.study.VisualProtocol;
import dev.limen.study.VisualProtocol.Phase;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.TemplateFitted;
import dev.limen.study.trials.ModelParticipant;
import dev.limen.study.trials.OrderedTrial;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.analysis.Lapses;
import dev.limen.vision.template.Mechanism;
import dev.limen.vision.template.MechanismEvidence;
import dev.limen.vision.template.NoiseTrial;
import dev.limen.vision.template.ResponseLink;
import dev.limen.vision.template.TemplateObserver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Experiments that follow the study's {@code [experiment]}, and ask the template model what changed with the main
 * stimuli, under the first mask and fixation. A length is the fresh blocks of those stimuli in the first session; the
 * other sessions grow in proportion.
 */
final class TemplateExperiments extends Experiments {
    private static final long serialVersionUID = 1;
    private static final List<Integer> PEOPLE = List.of(1, 2, 4);
    private static final int COUNT = 100;

    private final List<Integer> blocks;
    private final long trials;
    private transient @Nullable VisualProtocol shared;

    TemplateExperiments(PackedStudy packed, VisualProtocol protocol, String observer, PowerPlan plan) {
        super(
                packed,
                observer,
                plan.people().isEmpty() ? PEOPLE : plan.people(),
                plan.experiments().orElse(COUNT),
                plan.spread());
        List<Phase> phases = measured(protocol);
        int sessions = phases.stream().mapToInt(Phase::sessions).sum();
        if (sessions < 2 || phases.stream().allMatch(phase -> phase.noiseSds().size() < 2)) {
            throw new InvalidInputException("power for a template_model observer needs an [experiment] that shows the"
                    + " main stimuli in two sessions or more, in several levels of noise");
        }
        Checks.count("the template model's sessions", sessions, 2, TemplateFitted.MOST_SESSIONS);
        int planned = fresh(phases.get(0));
        blocks = plan.blocks().isEmpty()
                ? Stream.of((planned + 1) / 2, planned).distinct().toList()
                : plan.blocks();
        blocks.forEach(size -> Checks.count(parameter("blocks"), size, 1, 1_000_000L * planned / protocol.trials()));
        trials = blocks.stream()
                .mapToLong(size -> sized(protocol, size).trials())
                .sum();
    }

    /** The observer that was asked for, or else the first, if it is a template model. */
    static Optional<String> observer(VisualStudy study, PowerPlan plan) {
        return plan.participant()
                .map(Stream::of)
                .orElseGet(() -> study.observers().keySet().stream())
                .filter(name -> study.observers().get(name) instanceof TemplateObserver)
                .findFirst();
    }

    private static List<Phase> measured(VisualProtocol protocol) {
        return protocol.phases().stream()
                .filter(TemplateExperiments::isMeasured)
                .toList();
    }

    private static boolean isMeasured(Phase phase) {
        return phase.stimuli().contains(VisualStudy.MAIN_STIMULI)
                && !phase.contrasts().equals(List.of(0.0));
    }

    private static int fresh(Phase phase) {
        return phase.blocksPerSession() / phase.stimuli().size() / phase.passes();
    }

    /** Only the trials that the analysis uses: the model learns by the session, so the others change nothing. */
    private static VisualProtocol sized(VisualProtocol protocol, int size) {
        double scale = (double) size / fresh(measured(protocol).get(0));
        List<Phase> phases = measured(protocol).stream()
                .map(phase -> new Phase(
                        phase.name(),
                        phase.sessions(),
                        (int) Math.max(1, Math.round(scale * fresh(phase))),
                        List.of(VisualStudy.MAIN_STIMULI),
                        phase.contrasts(),
                        phase.noiseSds(),
                        phase.feedback(),
                        1))
                .toList();
        return new VisualProtocol(
                protocol.study(),
                protocol.pacing(),
                phases,
                0,
                protocol.tracks(),
                protocol.masks(),
                protocol.fixations(),
                protocol.ratings(),
                protocol.seconds(),
                protocol.pixelScale(),
                protocol.choiceContrast(),
                protocol.monitor());
    }

    private synchronized VisualProtocol shared(Workers workers) {
        if (shared == null) {
            shared = study.source().protocol(study.source().visual(Workers.of(workers.threads())));
        }
        return shared;
    }

    @Override
    Table experiment(int number, Workers workers) {
        VisualProtocol protocol = shared(workers);
        TemplateObserver model = (TemplateObserver) protocol.study().observer(participant);
        List<TemplateObserver> sessions = IntStream.rangeClosed(1, protocol.sessions())
                .filter(session -> isMeasured(protocol.phase(session)))
                .mapToObj(model::inSession)
                .toList();
        Set<Mechanism> truth = TemplateObserver.changes(sessions);
        List<List<Optional<MechanismEvidence>>> bySize = blocks.stream()
                .map(size -> workers.map(
                        mostPeople(), n -> person(sized(protocol, size), sessions, number + " " + n, workers)))
                .toList();
        Table.Builder table = Table.named("", "observer", "finding", "blocks", "people", FINDINGS);
        for (String finding : truth.isEmpty() ? List.of("false alarm") : List.of("change", "mechanism")) {
            for (int size = 0; size < blocks.size(); size++) {
                for (int n : people) {
                    Optional<MechanismEvidence> group = bySize.get(size).stream()
                            .limit(n)
                            .flatMap(Optional::stream)
                            .reduce(MechanismEvidence::plus);
                    boolean found = group.filter(own ->
                                    finding.equals("mechanism") ? own.found().equals(truth) : own.findsChange())
                            .isPresent();
                    table.row(
                            participant, finding, blocks.get(size), n, findings(group.isPresent(), found, Double.NaN));
                }
            }
        }
        return table.build();
    }

    /** Empty if some session has no trial with a signal. */
    private Optional<MechanismEvidence> person(
            VisualProtocol protocol, List<TemplateObserver> sessions, String name, Workers workers) {
        SplittableRandom traits = traits(protocol.study().seed(), name);
        double level = variability().noiseFactor(traits);
        List<TemplateObserver> days = new ArrayList<>();
        sessions.forEach(session -> days.add(
                session.scaled(level * Normal.logNormal(traits, variability().days()))));
        TemplateSet templates = protocol.study().templates();
        String fixation = protocol.fixations().isEmpty()
                ? ""
                : protocol.fixations().get(0).name();
        List<NoiseTrial> all = new ArrayList<>();
        for (ModelParticipant.PlayedTrial played :
                ModelParticipant.play(protocol, session -> days.get(session - 1), traits.nextLong(), false)) {
            OrderedTrial trial = played.trial();
            if (trial.mask().equals(protocol.masks().get(0)) && trial.fixation().equals(fixation)) {
                all.add(NoiseTrial.of(
                        templates,
                        trial.session() - 1,
                        played.noiseSd(),
                        trial.contrast(),
                        trial.identity(),
                        played.correct()));
            }
        }
        workers.progress().advance(protocol.trials());
        long measured = all.stream()
                .filter(NoiseTrial::hasSignal)
                .map(NoiseTrial::session)
                .distinct()
                .count();
        return measured < days.size()
                ? Optional.empty()
                : Optional.of(MechanismEvidence.of(all, ResponseLink.of(templates), Lapses.ORDINARY));
    }

    @Override
    long trials() {
        return trials * mostPeople();
    }

    @Override
    Map<String, Object> settings() {
        Map<String, Object> settings = super.settings();
        settings.put("blocks", blocks);
        return settings;
    }
}
