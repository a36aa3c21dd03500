package dev.limen.lab.web;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import tools.jackson.core.JacksonException;
import tools.jackson.jr.ob.JSON;

/** The JSON object that a request carries, and the one that answers it. */
record Body(Map<String, Object> values) {
    static final int MAX_BYTES = 4096;

    /** No time that a browser measures comes near this many ms. */
    private static final double LARGEST = 1e12;

    static Body of(Context request) throws IOException {
        if (!Objects.requireNonNullElse(request.contentType(), "").startsWith("application/json")) {
            throw new Refusal(415, "the body must be application/json");
        }
        // Read by hand, since a body that is sent in chunks declares no length.
        byte[] bytes = request.bodyInputStream().readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new Refusal(413, "the body must be at most " + MAX_BYTES + " bytes");
        }
        try {
            return new Body(Objects.requireNonNullElse(JSON.std.mapFrom(bytes), Map.of()));
        } catch (JacksonException e) {
            throw new InvalidInputException("the body is not a JSON object", e);
        }
    }

    static void reply(Context request, Object value) {
        request.contentType("application/json").result(JSON.std.asBytes(value));
    }

    /** Empty if it is absent. */
    String text(String key) {
        if (values.getOrDefault(key, "") instanceof String text) {
            return text;
        }
        throw new InvalidInputException(key + " must be text");
    }

    boolean flag(String key) {
        if (values.getOrDefault(key, false) instanceof Boolean flag) {
            return flag;
        }
        throw new InvalidInputException(key + " must be true or false");
    }

    double number(String key) {
        if (values.get(key) instanceof Number number) {
            return Checks.between(key, number.doubleValue(), -LARGEST, LARGEST);
        }
        throw new InvalidInputException(key + " must be a number");
    }

    OptionalDouble optional(String key) {
        return values.containsKey(key) ? OptionalDouble.of(number(key)) : OptionalDouble.empty();
    }

    int whole(String key) {
        if (values.get(key) instanceof Integer number) {
            return number;
        }
        throw new InvalidInputException(key + " must be a whole number");
    }

    /** A part of a request's path or query, as a whole number. */
    static int whole(String name, String typed, int least, int most) {
        if (!typed.matches("\\d{1,9}")) {
            throw new InvalidInputException(name + " must be a whole number");
        }
        return (int) Checks.count(name, Integer.parseInt(typed), least, most);
    }
}
