package dev.limen.cli.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.imageio.ImageIO;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.ScriptTimeoutException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chromium.HasCdp;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/**
 * A browser of any {@link Engine}, though only Chromium can zoom, shrink and reset. If LIMEN_SCREENSHOTS names a
 * folder, every screen that a test waits for is saved there.
 */
final class Browser implements AutoCloseable {
    /** Held, or its level would be lost. Selenium warns of DevTools versions that these tests do not use. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private static final String SCREENSHOTS = System.getenv("LIMEN_SCREENSHOTS");
    private static final AtomicInteger SAVED = new AtomicInteger();

    private final Engine engine;
    private final RemoteWebDriver driver;
    private final String firstTab;
    private boolean zoomed;

    Browser(Engine engine, Map<String, String> desktop) {
        SELENIUM.setLevel(Level.SEVERE);
        this.engine = engine;
        driver = engine.start(desktop);
        driver.manage().timeouts().scriptTimeout(Duration.ofSeconds(60));
        firstTab = driver.getWindowHandle();
    }

    /** Loads a page with probe.js in it. */
    Browser open(String link) {
        driver.get(link);
        return inject("probe.js");
    }

    /** Runs one of the tests' scripts in the page. */
    Browser inject(String name) {
        try (InputStream script = Browser.class.getResourceAsStream(name)) {
            run(new String(script.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return this;
    }

    Browser newTab() {
        driver.switchTo().newWindow(WindowType.TAB);
        return this;
    }

    Browser firstTab() {
        driver.switchTo().window(firstTab);
        return this;
    }

    /** The browser's own zoom. An emulated pixel ratio would be a rescaled picture of the real one. */
    Browser zoom(double factor) {
        newTab().driver.get("chrome://settings/appearance");
        value("chrome.settingsPrivate.setDefaultZoom(" + factor + ")");
        driver.close();
        zoomed = factor != 1;
        return firstTab();
    }

    /** Makes the page narrower than a window can be. */
    Browser shrink() {
        ((HasCdp) driver)
                .executeCdpCommand(
                        "Emulation.setDeviceMetricsOverride",
                        Map.of("width", 40, "height", 400, "deviceScaleFactor", 0, "mobile", false));
        return until("innerWidth < 50");
    }

    Browser restore() {
        ((HasCdp) driver).executeCdpCommand("Emulation.clearDeviceMetricsOverride", Map.of());
        return this;
    }

    Browser run(String script) {
        driver.executeScript(script);
        return this;
    }

    /** A JavaScript expression's value, awaited if it is a promise. */
    Object value(String expression) {
        return driver.executeScript("return " + expression);
    }

    double[] numbers(String expression) {
        return ((List<?>) value(expression))
                .stream().mapToDouble(number -> ((Number) number).doubleValue()).toArray();
    }

    Browser until(String condition) {
        try {
            driver.executeAsyncScript(
                    "const poll = () => (" + condition + ") ? arguments[0]() : setTimeout(poll, 5); poll();");
        } catch (ScriptTimeoutException e) {
            throw new AssertionError(
                    condition + " never held on screen " + value("document.body.dataset.screen") + ": " + text(), e);
        }
        return this;
    }

    /** Waits for one of the participant's screens. */
    Browser at(String screen) {
        return until("document.body.dataset.screen === '" + screen + "'").keep(screen);
    }

    Browser shows(String words) {
        return until("document.body.innerText.includes(`" + words + "`)").keep("text");
    }

    private Browser keep(String name) {
        if (SCREENSHOTS != null) {
            try {
                Path file = Files.createDirectories(Path.of(SCREENSHOTS))
                        .resolve((1000 + SAVED.getAndIncrement()) + "-" + engine + "-" + name + ".png");
                Files.write(file, driver.getScreenshotAs(OutputType.BYTES));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return this;
    }

    Browser press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
        return this;
    }

    Browser space() {
        return press(Keys.SPACE);
    }

    Browser click(String selector) {
        find(selector).click();
        return this;
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    List<String> all(String selector, String property) {
        return ((List<?>) value("[...document.querySelectorAll(`" + selector + "`)].map(e => e." + property + ")"))
                .stream().map(String::valueOf).toList();
    }

    String text() {
        return (String) value("document.body.innerText");
    }

    BufferedImage screenshot() throws IOException {
        return ImageIO.read(new ByteArrayInputStream(driver.getScreenshotAs(OutputType.BYTES)));
    }

    /** Leaves one blank tab, and fails if a page threw or broke the content security policy. */
    void reset() {
        for (String tab : driver.getWindowHandles()) {
            if (!tab.equals(firstTab)) {
                driver.switchTo().window(tab).close();
            }
        }
        firstTab().restore();
        if (zoomed) {
            zoom(1);
        }
        driver.get("about:blank");
        assertThat(driver.manage().logs().get(LogType.BROWSER).getAll())
                .filteredOn(entry -> entry.getLevel().equals(Level.SEVERE))
                .map(LogEntry::getMessage)
                .allMatch(message -> message.contains("Failed to load resource"));
    }

    @Override
    public void close() {
        driver.quit();
    }
}
