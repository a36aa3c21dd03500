package dev.limen.lab;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.internal.Seeds;
import dev.limen.lab.design.Experiment;
import dev.limen.lab.store.Claim;
import dev.limen.lab.store.Store;
import dev.limen.lab.store.StoredStudy;
import dev.limen.study.files.internal.Labels;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Clock;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** An experiment that is being run: its database, and everyone's run. Safe to share between threads. */
public final class Lab implements AutoCloseable {
    private static final int MAX_PARTICIPANTS = 5000;

    private static final int LONGEST_NAME = 100;

    private final Claim claim;
    private final Store store;
    private final Clock clock;
    private final String token;
    private final List<Run> runs = new CopyOnWriteArrayList<>();

    private Lab(Claim claim, Store store, Clock clock) {
        this.claim = claim;
        this.store = store;
        this.clock = clock;
        token = store.experimenterToken();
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

    public Optional<Run> byToken(String offered) {
        return runs.stream()
                .filter(run -> matches(run.participant().token(), offered))
                .findFirst();
    }

    /** In a time that does not tell how much of a token was right. */
    private static boolean matches(String secret, String offered) {
        return MessageDigest.isEqual(secret.getBytes(StandardCharsets.UTF_8), offered.getBytes(StandardCharsets.UTF_8));
    }

    /** Names that differ only in case or in the spaces around them are one name. */
    public Optional<Run> byName(String typed) {
        return runs.stream()
                .filter(run -> run.participant().name().equalsIgnoreCase(name(typed)))
                .findFirst();
    }

    /** With an empty condition, the participant joins the one that has the fewest. */
    public synchronized Run add(String typed, String condition) {
        String name = name(typed);
        if (name.isEmpty() || name.length() > LONGEST_NAME || name.matches("(?s).*[\\p{C}\\p{Zl}\\p{Zp}\\uFFFD].*")) {
            throw new InvalidInputException(
                    "a participant needs a name of 1 to " + LONGEST_NAME + " visible characters");
        }
        if (byName(name).isPresent()) {
            throw new InvalidInputException("there is a participant named " + name + " already");
        }
        int number = (int) Checks.count("the number of participants", runs.size() + 1L, 1, MAX_PARTICIPANTS);
        long seed = Seeds.stream(experiment().study().seed(), "participant " + name, number)
                .nextLong();
        Run run = new Run(store.add(number, name, condition(condition), seed), store, clock);
        runs.add(run);
        return run;
    }

    private String condition(String typed) {
        List<String> conditions = experiment().conditions();
        if (typed.isEmpty()) {
            return conditions.stream()
                    .min(Comparator.comparingLong(condition -> runs.stream()
                            .filter(run -> run.participant().condition().equals(condition))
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
