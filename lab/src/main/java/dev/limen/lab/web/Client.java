package dev.limen.lab.web;

import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Format;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;

/** The browser's pages, modules and styles. They hold no data. */
final class Client {
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css");

    private Client() {}

    /** As figure.js takes it. */
    static Map<String, String> figure(Figure figure) {
        return Map.of(
                "title", figure.title(),
                "caption", figure.caption(),
                "svg", Base64.getEncoder().encodeToString(Format.SVG.render(figure.drawing())));
    }

    static void send(Context request, String name) throws IOException {
        if (!name.matches("[a-z-]+\\.(html|js|css)")) {
            throw Refusal.unknownLink();
        }
        try (InputStream file = Client.class.getResourceAsStream("/dev/limen/lab/client/" + name)) {
            if (file == null) {
                throw Refusal.unknownLink();
            }
            String type = Objects.requireNonNull(TYPES.get(name.substring(name.indexOf('.') + 1)));
            request.contentType(type + "; charset=utf-8").result(file.readAllBytes());
        }
    }
}
