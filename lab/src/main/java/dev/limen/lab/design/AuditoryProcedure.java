package dev.limen.lab.design;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Schedule;
import dev.limen.internal.Seeds;
import dev.limen.psychophysics.Track;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The order of an auditory experiment: each day's sessions, each a run of tracks of which the last may be cut short. */
final class AuditoryProcedure implements Procedure {
    private final Schedule schedule;
    private final long seed;
    private int number = 1;
    private int day = -1;
    private int daysOff;
    private int doneToday;
    private int session;
    private int doneInSession;
    private int block;
    private int position;
    private @Nullable Track track;

    AuditoryProcedure(Schedule schedule, long seed) {
        this.schedule = schedule;
        this.seed = seed;
        startDay();
    }

    @Override
    public Optional<NextTrial> step() {
        if (track == null) {
            return Optional.empty();
        }
        Discrimination own = sessions().get(session).discrimination();
        Stimulus.SoundTrial intervals = new Stimulus.SoundTrial(
                own.task(),
                track.level(),
                1 + Seeds.stream(seed, "trial", number).nextInt(own.form().intervals()));
        int total = sessions().stream().mapToInt(Schedule.Session::trials).sum();
        boolean nap = schedule.days().get(day).naps().contains(doneToday);
        return Optional.of(new NextTrial(
                new PlannedTrial(number, day + 1, block, position, intervals),
                starts(),
                nap,
                doneToday,
                total,
                daysOff));
    }

    private NextTrial.Start starts() {
        if (doneToday == 0) {
            return NextTrial.Start.SESSION;
        }
        return doneInSession == 0
                ? NextTrial.Start.TASK
                : position == 1 ? NextTrial.Start.BLOCK : NextTrial.Start.NOTHING;
    }

    @Override
    public void advance(boolean correct) {
        if (track == null) {
            throw new IllegalStateException("the experiment is over");
        }
        track.answer(correct);
        number++;
        doneToday++;
        position++;
        if (++doneInSession < sessions().get(session).trials()) {
            if (track.isDone()) {
                startBlock();
            }
        } else if (session + 1 < sessions().size()) {
            startSession(session + 1);
        } else {
            startDay();
        }
    }

    private void startDay() {
        int last = day;
        do {
            day++;
        } while (day < schedule.days().size() && sessions().isEmpty());
        daysOff = day - last - 1;
        doneToday = 0;
        track = null;
        if (day < schedule.days().size()) {
            startSession(0);
        }
    }

    private void startSession(int index) {
        session = index;
        doneInSession = 0;
        block = 0;
        startBlock();
    }

    private void startBlock() {
        block++;
        position = 1;
        track = sessions().get(session).discrimination().track().start();
    }

    private List<Schedule.Session> sessions() {
        return schedule.days().get(day).sessions();
    }
}
