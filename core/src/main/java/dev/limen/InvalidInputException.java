package dev.limen;

import java.util.function.Supplier;

/** Input that Limen cannot use. The message names the cause and the remedy, and is fit to show to a user. */
public final class InvalidInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public InvalidInputException(String message) {
        super(message);
    }

    public InvalidInputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Runs a step, and prefixes any fault that it finds with where that lies: a file, a line or a key. */
    public static <T> T naming(Object place, Supplier<T> step) {
        try {
            return step.get();
        } catch (InvalidInputException e) {
            throw new InvalidInputException(place + ": " + e.getMessage(), e);
        }
    }
}
