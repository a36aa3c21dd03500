package dev.limen.lab.web;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.lab.Conflict;
import dev.limen.lab.Lab;
import dev.limen.lab.design.Participant;
import dev.limen.lab.store.StorageException;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** Serves a lab to browsers, from the moment it is made until it is closed. */
public final class Server implements AutoCloseable {
    private static final Map<String, String> HEADERS = Map.of(
            "Content-Security-Policy",
                    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
            // A link is a secret, and must not go to another site.
            "Referrer-Policy", "same-origin",
            "X-Content-Type-Options", "nosniff",
            "Cross-Origin-Resource-Policy", "same-origin",
            "Cache-Control", "no-store");

    private final Lab lab;
    private final Address address;
    private final Consumer<RuntimeException> faults;
    private final AtomicReference<String> storageFault = new AtomicReference<>("");
    private final Javalin javalin;

    /** {@code faults} hears what the experimenter should know at once, such as a full disk. */
    public Server(Lab lab, Address address, Consumer<RuntimeException> faults) {
        this.lab = lab;
        this.address = address;
        this.faults = faults;
        javalin = listen();
        try {
            lab.store().setPort(javalin.port());
        } catch (StorageException e) {
            javalin.stop();
            throw e;
        }
    }

    /** Where any port will do, the last one keeps the links that people have. */
    private Javalin listen() {
        try {
            return start(address.port() == 0 ? lab.store().port() : address.port());
        } catch (InvalidInputException taken) {
            if (address.port() != 0) {
                throw taken;
            }
            return start(0);
        }
    }

    private Javalin start(int port) {
        Javalin made = Javalin.create(config -> {
            config.startup.showJavalinBanner = false;
            config.startup.showOldJavalinVersionWarning = false;
            config.startup.startupWatcherEnabled = false;
            // Noise does not compress, and a compressed length could tell one stimulus from another.
            config.http.compressionStrategy = CompressionStrategy.NONE;
            register(config.routes);
        });
        try {
            return made.start(address.host(), port);
        } catch (JavalinException e) {
            throw new InvalidInputException(
                    "cannot listen on " + address.host() + ", port " + port
                            + "; stop the program that uses it, or choose another with " + parameter("port") + " or "
                            + parameter("host"),
                    e);
        }
    }

    public String link(Participant participant) {
        return address.base(javalin.port()) + "/p/" + participant.token();
    }

    public String experimenterLink() {
        return address.base(javalin.port()) + "/e/" + lab.experimenterToken();
    }

    private void register(RoutesConfig routes) {
        routes.before(request -> {
            HEADERS.forEach(request::header);
            if (!address.accepts(request.header("Host"), request.header("Origin"))) {
                throw new Refusal(403, "this server does not answer to that address; use the link as Limen printed it");
            }
        });
        for (String saving : List.of("/p/{token}/answer", "/e/{token}/participants")) {
            routes.after(saving, request -> {
                if (request.statusCode() == 200) {
                    storageFault.set("");
                }
            });
        }
        routes.get("/", request -> Client.send(request, "index.html"));
        routes.get("/client/{name}", request -> Client.send(request, request.pathParam("name")));
        new ParticipantRoutes(lab).register(routes);
        new ExperimenterRoutes(lab, this::link, () -> Objects.requireNonNull(storageFault.get())).register(routes);

        routes.exception(Refusal.class, (e, request) -> refuse(request, e.status, "refused", e));
        routes.exception(
                NotFoundResponse.class, (e, request) -> refuse(request, 404, "refused", Refusal.unknownLink()));
        routes.exception(InvalidInputException.class, (e, request) -> refuse(request, 400, "invalid", e));
        routes.exception(IOException.class, (e, request) -> refuse(request, 400, "invalid", e));
        routes.exception(
                Conflict.class,
                (e, request) -> refuse(request, 409, e.kind().name().toLowerCase(Locale.ROOT), e));
        routes.exception(StorageException.class, (e, request) -> {
            String message = String.valueOf(e.getMessage());
            if (!message.equals(storageFault.getAndSet(message))) {
                faults.accept(e);
            }
            // The message names a path, which is not for participants.
            refuse(request, 507, "storage", e.reason());
        });
        routes.exception(RuntimeException.class, (e, request) -> {
            faults.accept(e);
            refuse(request, 500, "fault", "the server has a fault");
        });
    }

    private static void refuse(Context request, int status, String error, Exception cause) {
        refuse(request, status, error, String.valueOf(cause.getMessage()));
    }

    /** In words for someone who typed a link, and as JSON for the client's own requests. */
    private static void refuse(Context request, int status, String error, String message) {
        request.status(status);
        if (Objects.requireNonNullElse(request.header("Accept"), "").contains("text/html")) {
            request.contentType("text/plain; charset=utf-8").result("Limen: " + message + ".");
        } else {
            Body.reply(request, Map.of("error", error, "message", message));
        }
    }

    @Override
    public void close() {
        javalin.stop();
    }
}
