package dev.limen.lab;

import dev.limen.lab.design.HeadphoneCheck;
import dev.limen.lab.design.Participant;
import dev.limen.lab.design.PlannedTrial;
import dev.limen.lab.store.Event;
import dev.limen.lab.store.Store;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;

/** What a run keeps beside its answers. None of it changes which trials come. Its {@link Run} does the locking. */
public final class Diary {
    /** Stored in lower case. An event's value is the number of a trial, unless its kind says otherwise. */
    enum Happening {
        /** In dB relative to full scale. */
        LEVEL,
        /** A meter's reading of the calibration tone, in dB SPL. Only the page that took it ever plays by it. */
        CALIBRATION_LEFT,
        CALIBRATION_RIGHT,
        /** 1 if the answer was right, and 0 if not. */
        HEADPHONE_TRIAL,
        NAP_START,
        /** The nap's length in minutes. */
        NAP_END,
        SOUND_INTERRUPTED,
        FEEDBACK_REPEATED;

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Participant participant;
    private final Store store;
    private final Clock clock;
    private final List<Event> events = new ArrayList<>();
    private OptionalDouble levelDb = OptionalDouble.empty();
    private Optional<Event> napStart = Optional.empty();
    private boolean awake;

    Diary(Participant participant, Store store, Clock clock) {
        this.participant = participant;
        this.store = store;
        this.clock = clock;
        store.events(participant).forEach(this::take);
    }

    void add(Happening kind, PlannedTrial trial, double value) {
        Event event = new Event(kind.word(), trial.session(), value, now());
        store.addEvent(participant, event);
        take(event);
    }

    private void take(Event event) {
        events.add(event);
        if (event.kind().equals(Happening.LEVEL.word())) {
            levelDb = OptionalDouble.of(event.value());
        } else if (event.kind().equals(Happening.NAP_START.word())) {
            napStart = Optional.of(event);
            awake = false;
        } else if (event.kind().equals(Happening.NAP_END.word())) {
            awake = true;
        }
    }

    OptionalDouble levelDb() {
        return levelDb;
    }

    HeadphoneCheck headphones(int day) {
        return headphones(participant, day, events);
    }

    /** A day's headphone check, as far as these events of a participant take it. */
    public static HeadphoneCheck headphones(Participant participant, int day, List<Event> events) {
        return new HeadphoneCheck(
                participant,
                day,
                events.stream()
                        .filter(event ->
                                event.session() == day && event.kind().equals(Happening.HEADPHONE_TRIAL.word()))
                        .map(event -> event.value() == 1)
                        .toList());
    }

    /** Starts the nap before a trial, unless it has started already, and gives how long it has lasted. */
    Duration nap(PlannedTrial before) {
        if (!hasStartedNap(before)) {
            add(Happening.NAP_START, before, before.number());
        }
        return Duration.between(napStart.orElseThrow().at(), now());
    }

    boolean hasNapped(PlannedTrial before) {
        return hasStartedNap(before) && awake;
    }

    private boolean hasStartedNap(PlannedTrial before) {
        return napStart.filter(start -> start.value() == before.number()).isPresent();
    }

    private Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }
}
