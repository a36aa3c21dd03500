package dev.limen.study;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.vision.BayesianObserver;
import dev.limen.vision.Fovea;
import dev.limen.vision.Glance;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.Sight;
import dev.limen.vision.VisualTask;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.function.Supplier;

/** A user's own observer. If its code throws, the message names the observer, its jar and the line of code. */
record GuardedObserver(Setting entry, Observer own, boolean isScaleInvariant) implements Observer {
    static Observer load(Setting entry, Supplier<Observer> make) {
        return guard(entry, () -> {
            Observer own = make.get();
            // A Bayesian observer must keep its type to get the vector engine. Only its sight can be the jar's code.
            if (own instanceof BayesianObserver bayesian) {
                return bayesian.sight()
                        .filter(sight -> !(sight instanceof Fovea))
                        .map(sight -> bayesian.withSight(new GuardedSight(entry, sight, sight.hasInternalNoise())))
                        .orElse(bayesian);
            }
            return new GuardedObserver(entry, own, own.isScaleInvariant());
        });
    }

    @Override
    public Strategy prepare(VisualTask task) {
        return run(entry, () -> {
            Strategy strategy = own.prepare(task);
            return Strategy.of(
                    strategy.channels(),
                    (context, random) -> guarded(run(entry, () -> strategy.start(context, random))));
        });
    }

    @Override
    public Observer inSession(int session) {
        return load(entry, () -> own.inSession(session));
    }

    private Responder guarded(Responder responder) {
        return new Responder() {
            @Override
            public int respond(float[] seen, double contrast) {
                return run(entry, () -> responder.respond(seen, contrast));
            }

            @Override
            public void feedback(int rightResponse) {
                run(entry, () -> {
                    responder.feedback(rightResponse);
                    return rightResponse;
                });
            }
        };
    }

    private record GuardedSight(Setting entry, Sight own, boolean hasInternalNoise) implements Sight {
        @Override
        public List<Glance> glances(LearningTask task, Workers workers) {
            return run(entry, () -> {
                List<Glance> glances = own.glances(task, workers);
                Checks.count("the number of glances", glances.size(), 1, Integer.MAX_VALUE);
                return glances.stream()
                        .map(glance -> glance.checked(task, filters -> run(entry, filters)))
                        .toList();
            });
        }
    }

    private static <T> T run(Setting entry, Supplier<T> code) {
        return guard(entry, () -> {
            try {
                return code.get();
            } catch (InvalidInputException e) {
                throw e.at(name(entry));
            }
        });
    }

    private static <T> T guard(Setting entry, Supplier<T> code) {
        try {
            return code.get();
        } catch (InvalidInputException e) {
            throw e;
        } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError | ServiceConfigurationError e) {
            String place = Arrays.stream(e.getStackTrace())
                    .filter(frame -> JarLoader.NAME.equals(frame.getClassLoaderName()))
                    .map(frame -> " in " + frame.getFileName() + ", line " + frame.getLineNumber())
                    .findFirst()
                    .orElse("");
            throw entry.error(name(entry) + " failed" + place + " (" + e + "); correct its code, and compile it again"
                    + " for this Limen and this Java");
        }
    }

    private static String name(Setting entry) {
        return "the observer \"" + entry.require("name", "").text() + "\""
                + entry.find("jar").map(jar -> " from " + jar.text()).orElse("");
    }
}
