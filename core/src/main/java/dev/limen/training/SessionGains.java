package dev.limen.training;

import dev.limen.stats.Bounded;
import dev.limen.stats.internal.BoundedMean;
import dev.limen.stats.internal.MeanTest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hipparchus.stat.regression.SimpleRegression;

/**
 * How much of a group's change comes within sessions, and how much between one and the next: the question of Little and
 * Pardo 2010. A straight line through a session's parts gives its start and its end. To compare its halves instead would
 * count half of a steady gain as overnight.
 *
 * @param within a session's end less its start, averaged over each person's sessions and then over people
 * @param overnight the next session's start less this one's end, averaged over the same sessions
 */
public record SessionGains(MeanTest within, MeanTest overnight, int people) {
    /** Parts that spread less than this, as an SD, ran side by side and cannot show a slope. */
    private static final double LEAST_SPREAD = 0.15;

    /** A block or a half of a session. Its place is from 0 at the session's start to 1 at its end. */
    public record SessionPart(double place, double value) {}

    private record SessionEnds(double start, double end) {}

    /**
     * Empty unless someone has two sessions in a row, each with two parts.
     *
     * @param times all the study's sessions, in order, so that a gap is never taken for one night
     */
    public static Optional<SessionGains> of(
            Collection<? extends Map<Double, List<SessionPart>>> people, List<Double> times) {
        List<Bounded> within = new ArrayList<>();
        List<Bounded> overnight = new ArrayList<>();
        for (Map<Double, List<SessionPart>> person : people) {
            List<Optional<SessionEnds>> sessions = times.stream()
                    .map(time -> ends(person.getOrDefault(time, List.of())))
                    .toList();
            double during = 0;
            double between = 0;
            int nights = 0;
            for (int n = 1; n < sessions.size(); n++) {
                if (sessions.get(n - 1).isPresent() && sessions.get(n).isPresent()) {
                    SessionEnds before = sessions.get(n - 1).get();
                    during += before.end() - before.start();
                    between += sessions.get(n).get().start() - before.end();
                    nights++;
                }
            }
            if (nights > 0) {
                within.add(Bounded.measured(during / nights));
                overnight.add(Bounded.measured(between / nights));
            }
        }
        return within.isEmpty()
                ? Optional.empty()
                : Optional.of(new SessionGains(BoundedMean.of(within), BoundedMean.of(overnight), within.size()));
    }

    private static Optional<SessionEnds> ends(List<SessionPart> parts) {
        SimpleRegression line = new SimpleRegression();
        parts.forEach(part -> line.addData(part.place(), part.value()));
        return line.getXSumSquares() > LEAST_SPREAD * LEAST_SPREAD * parts.size()
                ? Optional.of(new SessionEnds(line.predict(0), line.predict(1)))
                : Optional.empty();
    }
}
