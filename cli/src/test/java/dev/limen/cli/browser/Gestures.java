package dev.limen.cli.browser;

import java.util.Map;
import org.openqa.selenium.WebDriver;
import org.openqa.selenium.WrapsDriver;
import org.openqa.selenium.chromium.HasCdp;
import org.openqa.selenium.interactions.Actions;

/** What a participant does to the device or the network. Sizes and pinching need Chromium. */
final class Gestures {
    private Gestures() {}

    /** In CSS pixels. Ends once the page has had a frame to lay itself out. */
    static Browser resize(Browser page, int width, int height) {
        ((HasCdp) driver(page))
                .executeCdpCommand(
                        "Emulation.setDeviceMetricsOverride",
                        Map.of("width", width, "height", height, "deviceScaleFactor", 0, "mobile", false));
        page.until("innerWidth === " + width + " && innerHeight === " + height)
                .value("new Promise(laidOut => new ResizeObserver(laidOut).observe(document.body))");
        return page;
    }

    static Browser pinch(Browser page, double scale) {
        ((HasCdp) driver(page)).executeCdpCommand("Emulation.setPageScaleFactor", Map.of("pageScaleFactor", scale));
        return page.until("visualViewport.scale === " + scale);
    }

    static Browser doubleClick(Browser page, String selector) {
        new Actions(driver(page)).doubleClick(page.find(selector)).perform();
        return page;
    }

    /** Until {@link #reconnect} or a reload, answers fail: on the way to the server, or only on the way back. */
    static Browser disconnect(Browser page, boolean arriving) {
        return page.run("""
                window.ownFetch = window.fetch.bind(window);
                window.fetch = async (url, options) => {
                  if (!url.endsWith('/answer')) return ownFetch(url, options);
                  if (%b) await ownFetch(url, options);
                  throw new TypeError('no network');
                }""".formatted(arriving));
    }

    static Browser reconnect(Browser page) {
        return page.run("window.fetch = ownFetch");
    }

    private static WebDriver driver(Browser page) {
        return ((WrapsDriver) page.find("body")).getWrappedDriver();
    }
}
