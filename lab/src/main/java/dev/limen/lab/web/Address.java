package dev.limen.lab.web;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import java.net.URI;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where the server listens, and the names that it answers to. Any other name is refused, so that no other site can
 * reach it through a name of its own.
 *
 * @param port 0 for any free one
 * @param url what participants type, where that is not the host and port: behind a proxy, say
 */
public record Address(String host, int port, Optional<String> url) {
    public static final String LOOPBACK = "127.0.0.1";
    public static final int USUAL_PORT = 8642;

    private static final Set<String> LOCAL_NAMES = Set.of(LOOPBACK, "localhost", "[::1]");

    public Address {
        Checks.count("the port", port, 0, 65_535);
        host = host.toLowerCase(Locale.ROOT);
        url = url.map(Address::origin);
        if (url.isEmpty() && Set.of("0.0.0.0", "::", "[::]", "").contains(host)) {
            throw new InvalidInputException("on every interface, the server cannot know its own name;" + " add "
                    + parameter("url") + " with the address that participants will use, such as http://lab-pc:" + port);
        }
    }

    /** As a browser writes it: in lower case, and without the scheme's usual port. */
    private static String origin(String typed) {
        String url = typed.toLowerCase(Locale.ROOT).replaceFirst("/$", "");
        if (!url.matches("https?://([a-z0-9.-]+|\\[[0-9a-f:]+])(:\\d{1,5})?")) {
            throw new InvalidInputException(parameter("url") + " " + typed
                    + ": give a scheme and a host with no path, such as https://lab.example.org");
        }
        return url.replaceFirst(url.startsWith("https") ? ":443$" : ":80$", "");
    }

    /** The start of every link, once the port is known. */
    String base(int boundPort) {
        return url.orElse("http://" + bracketed() + ":" + boundPort);
    }

    private String bracketed() {
        return host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host;
    }

    /** Whether a request with these headers is for this server, and from one of its own pages if from any. */
    boolean accepts(@Nullable String hostHeader, @Nullable String origin) {
        if (hostHeader == null) {
            return false;
        }
        String authority = hostHeader.toLowerCase(Locale.ROOT);
        String name = authority.replaceFirst(":\\d+$", "");
        boolean known = LOCAL_NAMES.contains(name)
                || name.equals(bracketed())
                || url.filter(own -> URI.create(own)
                                .getRawAuthority()
                                .replaceFirst(":\\d+$", "")
                                .equals(name))
                        .isPresent();
        return known && (origin == null || origin.equals("http://" + authority) || url.equals(Optional.of(origin)));
    }
}
