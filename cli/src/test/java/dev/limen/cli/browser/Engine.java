package dev.limen.cli.browser;

import static java.util.Map.entry;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.service.DriverCommandExecutor;
import org.openqa.selenium.remote.service.DriverService;

/** How each browser is started. Every driver is named by its path, so Selenium looks for and downloads nothing. */
enum Engine {
    /** At 1.5 device pixels to a CSS pixel. The only one that can do without a {@link Desktop}. */
    CHROMIUM("chromedriver", "chromium", "chromium-browser") {
        @Override
        RemoteWebDriver start(Map<String, String> desktop) {
            ChromeOptions options = new ChromeOptions()
                    .setBinary(browser())
                    // Its banner would cast a shadow on the page.
                    .setExperimentalOption("excludeSwitches", List.of("enable-automation"))
                    .addArguments(
                            desktop.isEmpty() ? "--headless=new" : "--ozone-platform=x11",
                            // Containers run as root, and have little shared memory.
                            "--no-sandbox",
                            "--disable-dev-shm-usage",
                            "--disable-gpu",
                            "--disable-background-networking",
                            "--disable-component-update",
                            "--disable-quic",
                            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                            "--force-color-profile=srgb",
                            "--force-device-scale-factor=1.5",
                            "--window-size=1101,851");
            return new ChromeDriver(
                    new ChromeDriverService.Builder()
                            .usingDriverExecutable(driver())
                            .withEnvironment(desktop)
                            .build(),
                    options);
        }
    },

    /** At 1.5 device pixels to a CSS pixel. */
    FIREFOX("geckodriver", "firefox-esr", "firefox") {
        @Override
        RemoteWebDriver start(Map<String, String> desktop) {
            Map<String, Object> preferences = Map.ofEntries(
                    entry("layout.css.devPixelsPerPx", "1.5"),
                    // The server's address is a number. With no names, nothing that the rest misses can call home.
                    entry("network.dns.disabled", true),
                    entry("network.trr.mode", 5),
                    entry("network.proxy.type", 0),
                    entry("network.captive-portal-service.enabled", false),
                    entry("network.connectivity-service.enabled", false),
                    entry("app.update.disabledForTesting", true),
                    entry("app.normandy.enabled", false),
                    entry("extensions.update.enabled", false),
                    entry("media.gmp-manager.updateEnabled", false),
                    entry("datareporting.policy.dataSubmissionEnabled", false),
                    entry("datareporting.healthreport.uploadEnabled", false),
                    entry("datareporting.usage.uploadEnabled", false),
                    entry("toolkit.telemetry.enabled", false));
            return session(
                    desktop,
                    List.of("--websocket-port=0"),
                    Map.of("moz:firefoxOptions", Map.of("binary", browser().getPath(), "prefs", preferences)));
        }
    },

    /** WebKitGTK, at 2 device pixels to a CSS pixel. Its driver brings a bare browser, with no services to turn off. */
    WEBKIT("WebKitWebDriver") {
        @Override
        RemoteWebDriver start(Map<String, String> desktop) {
            Map<String, String> environment = new HashMap<>(desktop);
            environment.put("GDK_SCALE", "2");
            return session(environment, List.of(), Map.of("browserName", "MiniBrowser"));
        }
    };

    private final String driver;
    private final String browsers;

    Engine(String driver, String... browsers) {
        this.driver = driver;
        this.browsers = String.join(" ", browsers);
    }

    /** @param desktop the environment that leads to a screen and a speaker */
    abstract RemoteWebDriver start(Map<String, String> desktop);

    /** Skips or fails the test if this engine is not installed. */
    void require() {
        driver();
        if (!browsers.isEmpty()) {
            browser();
        }
    }

    File driver() {
        return Programs.find(driver).toFile();
    }

    File browser() {
        return Programs.find(browsers.split(" ")).toFile();
    }

    RemoteWebDriver session(Map<String, String> environment, List<String> options, Map<String, ?> capabilities) {
        int port = PortProber.findFreePort();
        List<String> arguments = new ArrayList<>(options);
        arguments.add("--port=" + port);
        try {
            DriverService service = new Service(driver(), port, arguments, environment);
            service.sendOutputTo(OutputStream.nullOutputStream());
            RemoteWebDriver session =
                    new RemoteWebDriver(new DriverCommandExecutor(service), new ImmutableCapabilities(capabilities));
            session.manage().window().setSize(new Dimension(1101, 851));
            return session;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A driver that takes --port, for Selenium to start and stop. No variable or property names another. */
    private static final class Service extends DriverService {
        Service(File driver, int port, List<String> arguments, Map<String, String> environment) throws IOException {
            super(driver, port, Duration.ofSeconds(60), arguments, environment);
        }

        @Override
        protected boolean hasShutdownEndpoint() {
            return false;
        }

        @Override
        protected String getDriverEnvironmentVariable() {
            return "";
        }

        @Override
        public String getDriverProperty() {
            return "";
        }
    }
}
