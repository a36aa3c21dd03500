package dev.limen.study.trials;

import dev.limen.hearing.Discrimination;
import dev.limen.training.SessionThreshold;
import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;
import java.util.List;
import java.util.Optional;

/** What a table says of one person's session, before the person's condition is known. */
interface SessionRecord {
    /** The file and line where it starts. */
    String place();

    ConditionMatcher.Load load();

    DailyThresholds.ListenerSession scored(String subject, Discrimination discrimination);

    /** A threshold that the table states. Near chance it is a bound, even if the table leaves it out. */
    record Stated(String place, ConditionMatcher.Load load, Optional<Bounded> threshold, double pc)
            implements SessionRecord {
        @Override
        public DailyThresholds.ListenerSession scored(String subject, Discrimination discrimination) {
            Optional<Bounded> scored = threshold;
            if (SessionThreshold.isNearChance(pc)) {
                scored = Optional.of(threshold
                        .map(stated -> new Bounded(stated.value(), Bound.AT_LEAST))
                        .orElseGet(() -> SessionThreshold.ofGuessing(discrimination.track(), load.trials())));
            }
            return new DailyThresholds.ListenerSession(
                    subject,
                    load.slot().task(),
                    load.slot().day(),
                    scored,
                    pc,
                    discrimination.track().target(),
                    List.of());
        }
    }
}
