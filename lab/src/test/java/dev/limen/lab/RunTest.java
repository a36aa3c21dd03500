package dev.limen.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Task;
import dev.limen.lab.design.AuditoryExperiment;
import dev.limen.lab.design.NextTrial;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.lab.store.Event;
import dev.limen.lab.store.StoredStudy;
import dev.limen.psychophysics.Track;
import dev.limen.study.trials.OrderedTrial;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunTest {
    private static final Clock NOON = Clock.fixed(Instant.parse("2027-01-01T12:00:00Z"), ZoneOffset.UTC);

    @TempDir
    Path folder;

    /** A whole run's steps, with the database closed and opened again after every so many. */
    private List<NextTrial> steps(StoredStudy study, String database, int between) {
        List<NextTrial> steps = new ArrayList<>();
        while (true) {
            try (Lab lab = Lab.open(study, folder.resolve(database), NOON)) {
                Run run = lab.byName("simulated").orElseGet(() -> lab.add("simulated", ""));
                for (int n = 0; n < between; n++) {
                    if (run.state().step().isEmpty()) {
                        assertThat(steps).hasSize((int) lab.experiment().trials(run.participant()));
                        return steps;
                    }
                    steps.add(run.state().step().orElseThrow());
                    run.release();
                    TinyStudies.answer(lab, run);
                }
            }
        }
    }

    private static List<Integer> starting(List<NextTrial> steps, NextTrial.Start start) {
        return steps.stream()
                .filter(step -> step.starts() == start)
                .map(step -> step.trial().number())
                .toList();
    }

    @Test
    void aBlockKeepsItsFeatureAndMaskAndMasksAreDealtEvenly() {
        StoredStudy study = TinyStudies.write(folder, TinyStudies.OPL);
        List<NextTrial> steps = steps(study, "whole.db", 1000);
        assertThat(steps(study, "stopped.db", 7)).isEqualTo(steps);
        assertThat(starting(steps, NextTrial.Start.SESSION)).containsExactly(1, 5, 29);
        assertThat(starting(steps, NextTrial.Start.BREAK)).containsExactly(17, 41);
        List<OrderedTrial> images =
                steps.stream().map(step -> VisualExperiment.image(step.trial())).toList();
        for (int first = 0; first < images.size(); first += 4) {
            assertThat(images.subList(first, first + 4).stream()
                            .map(image -> image.feature() + image.mask())
                            .distinct())
                    .hasSize(1);
        }
        assertThat(images.subList(4, 28))
                .filteredOn(image -> image.mask().equals("left"))
                .hasSize(12);
        assertThat(images).extracting(OrderedTrial::seed).doesNotHaveDuplicates();
    }

    @Test
    void aKnownFeatureStaysForASessionAndLimitsTheChoices() {
        StoredStudy study =
                TinyStudies.write(folder, TinyStudies.OPL, "design.feature_known=true", "experiment.training_blocks=0");
        List<NextTrial> steps = steps(study, "known.db", 1000);
        assertThat(steps.stream()
                        .collect(Collectors.groupingBy(
                                step -> VisualExperiment.image(step.trial()).feature(),
                                Collectors.mapping(step -> step.trial().session(), Collectors.toSet())))
                        .values())
                .hasSize(2)
                .allSatisfy(sessions -> assertThat(sessions).hasSize(1));
        assertThat(study.experiment().choices(steps.get(0).trial())).hasSize(3);
    }

    @Test
    void anAuditoryRunFollowsItsScheduleAndCoresTrack() {
        StoredStudy study = TinyStudies.write(folder, TinyStudies.AUDITORY);
        List<NextTrial> steps = steps(study, "whole.db", 1000);
        assertThat(steps(study, "stopped.db", 13)).isEqualTo(steps);
        assertThat(starting(steps, NextTrial.Start.SESSION)).containsExactly(1, 71);
        assertThat(starting(steps, NextTrial.Start.BLOCK)).containsExactly(21, 41, 91);
        assertThat(steps)
                .filteredOn(NextTrial::nap)
                .map(step -> step.trial().number())
                .containsExactly(26, 96);
        assertThat(starting(steps, NextTrial.Start.TASK)).containsExactly(51);
        assertThat(steps.get(70).trial().session()).isEqualTo(3);
        Track track = Discrimination.of(Task.FREQUENCY).track().start();
        for (NextTrial step : steps.subList(50, 70)) {
            assertThat(AuditoryExperiment.intervals(step.trial()).delta()).isEqualTo(track.level());
            track.answer(step.trial().number() % 7 % 4 != 0);
        }
    }

    @Test
    void aQuestPlusRunResumesWithTheSameTrials() {
        StoredStudy study = TinyStudies.write(folder, TinyStudies.AUDITORY, "track={method='quest_plus',trials=20}");
        List<NextTrial> steps = steps(study, "whole.db", 1000);
        assertThat(steps(study, "stopped.db", 13)).isEqualTo(steps);
        assertThat(steps.stream()
                        .map(step -> AuditoryExperiment.intervals(step.trial()).delta())
                        .distinct())
                .hasSizeGreaterThan(10);
    }

    @Test
    void aRatingMustGoWithItsAnswerAndNoFeedbackIsRepeatedWhereNoneIsGiven() {
        StoredStudy study = TinyStudies.write(folder, """
                paradigm = "detection"
                stimuli = { templates = "t/top_{identity}.png", contrast = 0.5, noise_sd = 20 }
                experiment = { ratings = 4, feedback = false }
                """);
        try (Lab lab = Lab.open(study, folder.resolve("ratings.db"), Clock.systemUTC())) {
            Run run = lab.add("simulated", "");
            run.start("tab", 1);
            for (int rating : List.of(0, 2, 5)) {
                assertThatThrownBy(() -> run.answer("tab", 1, 1, rating, TinyStudies.presentation()))
                        .hasMessageContaining("does not go with");
            }
            run.answer("tab", 1, 1, 3, TinyStudies.presentation());
            assertThat(lab.store().trials(run.participant()).get(0).rating()).isEqualTo(3);
            assertThat(run.repeatFeedback()).isEmpty();
        }
    }

    @Test
    void theNextDayWaitsForItsRestDaysUnlessReleased() {
        StoredStudy study = TinyStudies.write(folder, TinyStudies.AUDITORY);
        Path database = folder.resolve("days.db");
        try (Lab lab = Lab.open(study, database, NOON)) {
            Run run = lab.add("simulated", "");
            assertThat(lab.add("simulated 2", "").participant().condition()).isEqualTo("frequency-20");
            for (int n = 0; n < 70; n++) {
                TinyStudies.answer(lab, run);
            }
            assertThat(run.state().rest()).isEqualTo(Duration.ofHours(36));
            assertThatThrownBy(() -> run.stimulus(71, 48_000)).isInstanceOf(Conflict.class);
        }
        try (Lab lab = Lab.open(study, database, Clock.offset(NOON, Duration.ofHours(36)))) {
            assertThat(lab.runs().get(0).state().rest()).isZero();
        }
    }

    @Test
    void aDayOffCountsEvenWithoutHoursBetweenSessions() {
        StoredStudy study = TinyStudies.write(folder, TinyStudies.AUDITORY, "experiment.hours_between_sessions=0");
        try (Lab lab = Lab.open(study, folder.resolve("a.db"), NOON)) {
            Run run = lab.add("simulated", "");
            for (int n = 0; n < 70; n++) {
                TinyStudies.answer(lab, run);
            }
            assertThat(run.state().rest()).isEqualTo(Duration.ofHours(24));
        }
    }

    @Test
    void theLevelAndTheNapOutlastARestart() {
        StoredStudy study = TinyStudies.write(folder, TinyStudies.AUDITORY, "conditions.both.nap_after=[1, 2]");
        try (Lab lab = Lab.open(study, folder.resolve("a.db"), NOON)) {
            Run run = lab.add("simulated", "");
            run.setLevel("tab", 1, -30);
            assertThatThrownBy(() -> run.nap("tab", 1)).isInstanceOf(Conflict.class);
            TinyStudies.answer(lab, run);
            assertThat(run.nap("tab", 2)).isZero();
        }
        try (Lab lab = Lab.open(study, folder.resolve("a.db"), Clock.offset(NOON, Duration.ofMinutes(90)))) {
            Run run = lab.runs().get(0);
            assertThat(run.levelDb()).hasValue(-30);
            assertThat(run.nap("tab", 2)).hasMinutes(90);
            run.wake("tab", 2);
            run.wake("tab", 2);
            assertThat(run.isNapDue()).isFalse();
            TinyStudies.answer(lab, run);
            assertThat(run.isNapDue()).isTrue();
            assertThat(lab.store().events(run.participant()))
                    .extracting(Event::kind, Event::value)
                    .containsExactly(tuple("level", -30.0), tuple("nap_start", 2.0), tuple("nap_end", 90.0));
        }
    }

    @Test
    void theGapAndTheEndOfATrialComeAsAPipEndsAtEveryLevel() {
        StoredStudy study = TinyStudies.write(folder, TinyStudies.AUDITORY, "track.scale=geometric");
        try (Lab lab = Lab.open(study, folder.resolve("a.db"), NOON)) {
            Run run = lab.add("simulated", "");
            for (int number = 1; number <= 10; number++) {
                double delta = AuditoryExperiment.intervals(run.current(number)).delta();
                FloatBuffer samples = ByteBuffer.wrap(run.stimulus(number, 8000))
                        .order(ByteOrder.LITTLE_ENDIAN)
                        .asFloatBuffer();
                int[] sounding = IntStream.range(0, samples.limit())
                        .filter(n -> samples.get(n) != 0)
                        .toArray();
                int gap = IntStream.range(1, sounding.length)
                        .map(n -> sounding[n] - sounding[n - 1])
                        .max()
                        .orElseThrow();
                assertThat(gap / 8.0).isCloseTo(500, within(0.3));
                assertThat(samples.limit() / 8.0).isCloseTo(115 + 500 + 115 + delta, within(0.3));
                TinyStudies.answer(lab, run);
            }
        }
    }

    @Test
    void feedbackIsRepeatedUntilTheNextTrialStartsAndAnotherPickGetsNone() {
        try (Lab lab = Lab.open(TinyStudies.write(folder, TinyStudies.OPL), folder.resolve("a.db"), NOON)) {
            Run run = lab.add("simulated", "");
            int choice = TinyStudies.answer(lab, run).choice();
            assertThatThrownBy(() -> run.answer("older", 1, (choice + 1) % 6, 0, TinyStudies.presentation()))
                    .isInstanceOf(Conflict.class);
            assertThat(run.repeatFeedback()).isEqualTo(run.state().last());
            run.start("tab", 2);
            assertThat(run.repeatFeedback()).isEmpty();
            assertThat(lab.store().events(run.participant())).map(Event::kind).containsExactly("feedback_repeated");
        }
    }

    @Test
    void aTrialSeenTwiceIsFlaggedAlsoAcrossARestart() {
        StoredStudy study = TinyStudies.write(folder, TinyStudies.OPL);
        try (Lab lab = Lab.open(study, folder.resolve("a.db"), NOON)) {
            Run run = lab.add("simulated", "");
            run.start("tab", 1);
            assertThat(TinyStudies.answer(lab, run).flags()).isEmpty();
            run.start("tab", 2);
        }
        try (Lab lab = Lab.open(study, folder.resolve("a.db"), NOON)) {
            assertThat(TinyStudies.answer(lab, lab.runs().get(0)).flags()).containsExactly("repeated");
        }
    }
}
