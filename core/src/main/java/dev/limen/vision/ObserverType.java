package dev.limen.vision;

import java.util.List;

/**
 * Makes an observer from the keys of a study file. {@link java.util.ServiceLoader} finds it, so it needs a public
 * constructor with no parameters, and a line in {@code META-INF/services/dev.limen.vision.ObserverType}.
 */
public interface ObserverType {
    /** What a study gives as {@code type}. */
    String name();

    /** The keys that a study may give this observer, beside {@code name}, {@code type} and {@code jar}. */
    List<String> keys();

    /**
     * The observer that has these values.
     *
     * @throws dev.limen.InvalidInputException if a value cannot be used; Limen adds the file and the line
     */
    Observer read(Values values);

    /**
     * The values of one observer's keys. There are no defaults, so a run's record holds every value that was used. Each
     * method throws {@link dev.limen.InvalidInputException} if its key is missing or of another type.
     */
    interface Values {
        /** A finite number within limits, which may be infinite. */
        double number(String key, double least, double most);

        /** One of some words, which are in lower case. */
        String oneOf(String key, String... words);
    }
}
