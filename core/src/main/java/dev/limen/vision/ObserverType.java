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

    /** The values that a study gives to one observer's keys. */
    interface Values {
        /** Whether the study gives this key. If not, the observer can use a default. */
        boolean has(String key);

        /**
         * A finite number within limits, which may be infinite.
         *
         * @throws dev.limen.InvalidInputException if the key is missing, is not a number, or is outside the limits
         */
        double number(String key, double least, double most);

        /**
         * A finite number within limits, or a default if the key is missing.
         *
         * @throws dev.limen.InvalidInputException if the value is not a number, or is outside the limits
         */
        default double number(String key, double least, double most, double fallback) {
            return has(key) ? number(key, least, most) : fallback;
        }

        /**
         * One of some words, which are in lower case.
         *
         * @throws dev.limen.InvalidInputException if the key is missing, or is none of the words
         */
        String oneOf(String key, String... words);
    }
}
