package dev.limen.lab;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.internal.Seeds;
import dev.limen.lab.design.Experiment;
import dev.limen.lab.design.Participant;
import dev.limen.lab.store.Claim;
import dev.limen.lab.store.Store;
import dev.limen.lab.store.StoredStudy;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.tabular.Spellings;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** An experiment that is being run: its database, and everyone's run. Safe to share between threads. */
public final class Lab implements AutoCloseable {
    private static final int MAX_PARTICIPANTS = 5000;

    private static final int LONGEST_NAME = 100;

    private final Claim claim;
    private final Store store;
    private final Clock clock;
    private final String token;
    private final List<Run> runs = new CopyOnWriteArrayList<>();

    /** These are by the participant's number. */
    private final Map<Integer, Participant> renamed = new ConcurrentHashMap<>();

    private final Set<Integer> withdrawn = ConcurrentHashMap.newKeySet();
    private final Map<Integer, Warned> warned = new ConcurrentHashMap<>();

    private record Warned(int answered, List<String> warnings) {}

    private Lab(Claim claim, Store store, Clock clock) {
        this.claim = claim;
        this.store = store;
        this.clock = clock;
        token = store.experimenterToken();
        withdrawn.addAll(store.withdrawn());
        store.participants().forEach(participant -> runs.add(new Run(participant, store, clock)));
    }

    public static Lab open(StoredStudy study, Path database, Clock clock) {
        Claim claim = new Claim(database);
        Store store = null;
        try {
            store = Store.open(database, study, Workers.all());
            return new Lab(claim, store, clock);
        } catch (RuntimeException e) {
            if (store != null) {
                store.close();
            }
            claim.close();
            throw e;
        }
    }

    public Experiment experiment() {
        return store.study().experiment();
    }

    public Store store() {
        return store;
    }

    public String experimenterToken() {
        return token;
    }

    /** In the order of joining. */
    public List<Run> runs() {
        return List.copyOf(runs);
    }

    public boolean isExperimenter(String offered) {
        return matches(token, offered);
    }

    /** Refuses the link of someone who has been withdrawn. */
    public Optional<Run> byToken(String offered) {
        Optional<Run> found = runs.stream()
                .filter(run -> matches(run.participant().token(), offered))
                .findFirst();
        if (found.filter(this::isWithdrawn).isPresent()) {
            throw new InvalidInputException("this link has been closed by the experimenter");
        }
        return found;
    }

    /** In a time that does not tell how much of a token was right. */
    private static boolean matches(String secret, String offered) {
        return MessageDigest.isEqual(secret.getBytes(StandardCharsets.UTF_8), offered.getBytes(StandardCharsets.UTF_8));
    }

    /** Under their present name. A run itself keeps the name that it was loaded with. */
    public Participant participant(Run run) {
        return renamed.getOrDefault(run.participant().number(), run.participant());
    }

    /** Names that differ only in case or in the spaces around them are one name. */
    public Optional<Run> byName(String typed) {
        return runs.stream()
                .filter(run -> participant(run).name().equalsIgnoreCase(name(typed)))
                .findFirst();
    }

    /** The run of this name, or else a new one. */
    public synchronized Run join(String typed, String condition) {
        String name = name(typed);
        Optional<Run> known = byName(name);
        if (known.filter(this::isWithdrawn).isPresent()) {
            throw new InvalidInputException(name + " has been withdrawn; leave out " + parameter("subject")
                    + ", and reinstate them on the experimenter's page");
        }
        return known.orElseGet(() -> {
            // A seed tells the name that it was drawn for. An old command line must not split one person into two.
            for (Run run : runs) {
                if (run.participant().seed() == seed(name, run.participant().number())) {
                    throw new InvalidInputException(name + " has been renamed "
                            + participant(run).name() + "; give that name, or add a new " + name
                            + " on the experimenter's page");
                }
            }
            return add(name, condition);
        });
    }

    /** With an empty condition, the participant joins the one that has the fewest. */
    public synchronized Run add(String typed, String condition) {
        int number = (int) Checks.count("the number of participants", runs.size() + 1L, 1, MAX_PARTICIPANTS);
        String name = freeName(typed, number);
        Run run = new Run(store.add(number, name, condition(condition), seed(name, number)), store, clock);
        runs.add(run);
        return run;
    }

    private long seed(String name, int number) {
        return Seeds.stream(experiment().study().seed(), "participant " + name, number)
                .nextLong();
    }

    /** Their link and their trials stay as they are. */
    public synchronized void rename(Run run, String typed) {
        Participant old = run.participant();
        String name = freeName(typed, old.number());
        store.rename(old, name);
        renamed.put(old.number(), new Participant(old.number(), name, old.condition(), old.token(), old.seed()));
    }

    /** A name for the participant of this number, which an analysis can tell from everyone else's. */
    private String freeName(String typed, int number) {
        String name = name(typed);
        if (name.isEmpty() || name.length() > LONGEST_NAME || name.matches("(?s).*[\\p{C}\\p{Zl}\\p{Zp}\\uFFFD].*")) {
            throw new InvalidInputException(
                    "a participant needs a name of 1 to " + LONGEST_NAME + " visible characters");
        }
        Object meaning = Spellings.meaningOf(name);
        for (Run run : runs) {
            String other = participant(run).name();
            boolean same = other.equalsIgnoreCase(name);
            if (run.participant().number() != number
                    && (same || Spellings.meaningOf(other).equals(meaning))) {
                throw new InvalidInputException("there is a participant named " + other + " already"
                        + (same ? "" : ", and a spreadsheet or an analysis cannot tell " + name + " from that"));
            }
        }
        return name;
    }

    public boolean isWithdrawn(Run run) {
        return withdrawn.contains(run.participant().number());
    }

    /** Closes their link and leaves them out of exports, or undoes that. Nothing is deleted. */
    public synchronized void setWithdrawn(Run run, boolean value) {
        store.setWithdrawn(run.participant(), value);
        if (value) {
            withdrawn.add(run.participant().number());
        } else {
            withdrawn.remove(run.participant().number());
        }
    }

    /** What is amiss in a run's latest trials, while there are more to come. */
    public List<String> warnings(Run run) {
        Run.State state = run.state();
        if (state.step().isEmpty() || isWithdrawn(run)) {
            return List.of();
        }
        Warned last = warned.get(run.participant().number());
        if (last == null || last.answered() != state.answered()) {
            last = new Warned(
                    state.answered(), Warnings.of(experiment(), store.latest(run.participant(), Warnings.LATEST)));
            warned.put(run.participant().number(), last);
        }
        return Stream.concat(
                        last.warnings().stream(),
                        run.headphones().filter(check -> check.isOver() && !check.isPassed()).stream()
                                .map(check -> "Failed the headphone check on day " + check.day()
                                        + ". Check that they wear stereo headphones, with sound effects turned off."))
                .toList();
    }

    private String condition(String typed) {
        List<String> conditions = experiment().conditions();
        if (typed.isEmpty()) {
            return conditions.stream()
                    .min(Comparator.comparingLong(condition -> runs.stream()
                            .filter(run -> run.participant().condition().equals(condition) && !isWithdrawn(run))
                            .count()))
                    .orElseThrow();
        }
        if (conditions.contains("")) {
            throw new InvalidInputException("a visual study has no conditions to divide participants between");
        }
        return conditions.get(Checks.indexOf("condition", Labels.composed(typed), conditions));
    }

    private static String name(String typed) {
        return Labels.composed(typed.replace('\u00a0', ' ').strip());
    }

    @Override
    public void close() {
        store.close();
        claim.close();
    }
}
