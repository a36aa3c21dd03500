package dev.limen.lab.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.Workers;
import dev.limen.lab.Lab;
import dev.limen.lab.Run;
import dev.limen.lab.TinyStudies;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.jr.ob.JSON;

class ServerTest {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    private final List<RuntimeException> faults = new ArrayList<>();
    private Lab lab;
    private Server server;
    private Run run;
    private String link;

    @BeforeEach
    void serve(@TempDir Path folder) {
        lab = Lab.open(TinyStudies.write(folder, TinyStudies.OPL), folder.resolve("a.db"), Clock.systemUTC());
        server = new Server(lab, new Address(Address.LOOPBACK, 0, Optional.empty()), faults::add);
        run = lab.add("simulated", "");
        link = server.link(run.participant());
    }

    @AfterEach
    void stop() {
        server.close();
        lab.close();
        assertThat(faults).isEmpty();
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) {
        try {
            return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    private static HttpRequest.Builder to(String url) {
        return HttpRequest.newBuilder(URI.create(url)).header("Content-Type", "application/json");
    }

    private HttpResponse<String> post(String path, String body) {
        return send(to(link + path).POST(BodyPublishers.ofString(body.replace('\'', '"'))));
    }

    private HttpResponse<String> answer(String tab, int trial, int choice) {
        return post(
                "/answer",
                "{'tab':'" + tab + "','trial':" + trial + ",'choice':" + choice + ",'responseMs':1,'durationMs':2}");
    }

    @Test
    void manySubmitsOfOneTrialRecordOneAndAllHearTheSame() {
        post("/start", "{'tab':'a','trial':1}");
        List<String> replies =
                Workers.of(6).map(6, choice -> answer("a", 1, choice).body());
        assertThat(replies).containsOnly(replies.get(0));
        assertThat(lab.store().trials(run.participant())).hasSize(1);
    }

    @Test
    void theLastTabOpenedHasTheRun() {
        post("/open", "{'tab':'a'}");
        post("/start", "{'tab':'a','trial':1}");
        post("/open", "{'tab':'b'}");
        assertThat(answer("a", 1, 0).body()).contains("elsewhere");
        assertThat(post("/start", "{'tab':'a','trial':1}").statusCode()).isEqualTo(409);
        post("/start", "{'tab':'b','trial':1}");
        assertThat(answer("b", 1, 0).statusCode()).isEqualTo(200);
        assertThat(answer("b", 3, 0).body()).contains("stale");
    }

    @Test
    void nothingTellsTheAnswerBeforehandOrTheFeatureAfterwards() {
        assertThat(JSON.std.mapFrom(post("/open", "{'tab':'a'}").body()))
                .containsOnlyKeys(
                        "status",
                        "trial",
                        "session",
                        "block",
                        "position",
                        "starts",
                        "done",
                        "total",
                        "choices",
                        "set",
                        "exemplars",
                        "told");
        assertThat(send(to(link + "/setup")).body()).doesNotContain("seed", "simulated");
        assertThat(send(to(link + "/stimulus/2")).statusCode()).isEqualTo(409);
        assertThat(answer("a", 1, 0).body()).contains("has not been started");
        post("/start", "{'tab':'a','trial':1}");
        assertThat(answer("a", 1, 0).body()).contains("identity").doesNotContain("top", "low");
    }

    @Test
    void aParticipantsTokenOpensNothingOfTheExperimenters() {
        for (String path : List.of("", "/status", "/trials.csv", "/training.csv", "/backup.db", "/figures/1")) {
            assertThat(send(to(link.replace("/p/", "/e/") + path)).statusCode()).isEqualTo(404);
        }
        assertThat(send(to(link + "0/setup")).statusCode()).isEqualTo(404);
        assertThat(send(to(server.experimenterLink() + "/status")).body()).contains(link);
        assertThat(send(to(link.replaceFirst("/p/.*", "/client/schema.sql"))).statusCode())
                .isEqualTo(404);
    }

    @Test
    void otherSitesAndOddBodiesAreRefused() throws IOException {
        assertThat(send(to(link + "/setup").header("Origin", "http://example.org"))
                        .statusCode())
                .isEqualTo(403);
        URI uri = URI.create(link);
        try (Socket socket = new Socket(uri.getHost(), uri.getPort())) {
            String request =
                    "GET " + uri.getPath() + "/setup HTTP/1.1\r\nHost: example.org\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .startsWith("HTTP/1.1 403");
        }
        assertThat(send(to(link + "/open")
                                .POST(BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(new byte[9000]))))
                        .statusCode())
                .isEqualTo(413);
        for (String body : List.of("", "null", "[1]", "{", "{'tab':3}", "{'tab':'a','trial':1.5}", "[".repeat(3000))) {
            assertThat(post("/start", body).statusCode()).as(body).isEqualTo(400);
        }
        post("/start", "{'tab':'a','trial':1}");
        assertThat(answer("a", 1, 6).statusCode()).isEqualTo(400);
        assertThat(run.state().answered()).isZero();
    }

    @Test
    void anyFreePortIsTheLastOneUnlessThatIsTaken() {
        server.close();
        server = new Server(lab, new Address(Address.LOOPBACK, 0, Optional.empty()), faults::add);
        assertThat(server.link(run.participant())).isEqualTo(link);
        try (Server second = new Server(lab, new Address(Address.LOOPBACK, 0, Optional.empty()), faults::add)) {
            assertThat(second.link(run.participant()))
                    .isNotEqualTo(link)
                    .contains(":" + lab.store().port() + "/");
        }
    }

    @Test
    void theBareAddressAndWrongPathsSayWhatToDo() {
        assertThat(send(to(link.replaceFirst("/p/.*", "/"))).body()).contains("open the whole link");
        for (String path : List.of("/p", "/p/", "/admin", "/e/a/b/c/d")) {
            HttpResponse<String> reply =
                    send(to(link.replaceFirst("/p/.*", path)).header("Accept", "text/html"));
            assertThat(reply.statusCode()).isEqualTo(404);
            assertThat(reply.body()).startsWith("Limen: this link is not one");
        }
    }

    @Test
    void aPublicAddressMustBeNamed() {
        assertThatThrownBy(() -> new Address("0.0.0.0", 80, Optional.empty())).hasMessageContaining("`url`");
        Address proxied = new Address(Address.LOOPBACK, 8000, Optional.of("https://Lab.example.org:443/"));
        assertThat(proxied.base(8000)).isEqualTo("https://lab.example.org");
        assertThat(proxied.accepts("lab.example.org", "https://lab.example.org"))
                .isTrue();
        assertThat(proxied.accepts("localhost:8000", "http://localhost:9000")).isFalse();
        assertThat(proxied.accepts("lab.example.org.example.net", null)).isFalse();
    }
}
