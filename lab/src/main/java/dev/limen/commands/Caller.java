package dev.limen.commands;

import dev.limen.internal.ParameterNames;
import dev.limen.study.planning.Runner;
import java.nio.file.Path;
import java.util.Map;

/** What differs between the programs that run commands. The defaults suit a Java program on one machine. */
public interface Caller {
    /** A caller whose {@link #files} are these. */
    static Caller holding(Map<Path, byte[]> files) {
        Map<Path, byte[]> held = Map.copyOf(files);
        return new Caller() {
            @Override
            public Map<Path, byte[]> files() {
                return held;
            }
        };
    }

    /**
     * Where the simulations of {@code sweep} and {@code power} run.
     *
     * @hidden
     */
    default Runner runner() {
        return Runner.LOCAL;
    }

    /** How the notes and the report show a parameter's name. */
    default String spell(String parameter) {
        return ParameterNames.quoted(parameter);
    }

    /** Inputs that are in memory, by the paths that a request or a study gives them. Others are read from the disk. */
    default Map<Path, byte[]> files() {
        return Map.of();
    }

    /** Called when the run must wait for another run that is using its folder. */
    default void waitingFor(Path folder) {}

    /**
     * Whether {@link Outputs} should hold the tables and files. Without them, a sweep too large for memory can still be
     * written.
     */
    default boolean needsTables() {
        return true;
    }
}
