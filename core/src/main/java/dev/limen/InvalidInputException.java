package dev.limen;

import dev.limen.internal.ParameterNames;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Input that Limen cannot use. The message names the cause and the remedy, and is fit to show to a user. It shows a
 * parameter's name in backticks.
 */
public final class InvalidInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    private final String marked;

    /** An error with a message for the user. */
    public InvalidInputException(String message) {
        this(message, null);
    }

    public InvalidInputException(String message, @Nullable Throwable cause) {
        super(ParameterNames.spell(message, ParameterNames::quoted), cause);
        marked = message;
    }

    /** The parameters that the message names, in its order. */
    public List<String> parameters() {
        return ParameterNames.in(marked);
    }

    /** The message with each parameter's name in another spelling, such as that of a command line. */
    public String message(UnaryOperator<String> spelling) {
        return ParameterNames.spell(marked, spelling);
    }

    /** The same error, with its place put before the message: a file, a line or a key. */
    public InvalidInputException at(Object place) {
        return new InvalidInputException(place + ": " + marked, this);
    }

    /**
     * Runs a step, and puts a place before the message of any input error.
     *
     * @throws InvalidInputException if the step throws one
     * @hidden
     */
    public static <T> T naming(Object place, Supplier<T> step) {
        try {
            return step.get();
        } catch (InvalidInputException e) {
            throw e.at(place);
        }
    }
}
