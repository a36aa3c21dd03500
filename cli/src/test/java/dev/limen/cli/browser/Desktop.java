package dev.limen.cli.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A screen and a speaker that a test can read back: an X server that draws into a file, and a sound server whose output
 * is recorded. A driver's own screenshot would draw the page afresh, which need not be what the window shows.
 */
final class Desktop implements AutoCloseable {
    /** WebKitGTK plays at this rate whatever the device's, and the sound server would resample it to any other. */
    static final int RATE = 44_100;

    private static final int WIDTH = 2400;
    private static final int HEIGHT = 1800;

    private final Path folder;
    private final Map<String, String> environment = new HashMap<>();
    private final Deque<Process> processes = new ArrayDeque<>();

    Desktop(Path folder) {
        this.folder = folder;
    }

    /** Starts the servers, and gives the environment that leads a browser to them and away from the user's own. */
    Map<String, String> start() throws IOException {
        Path socket = folder.resolve("sound");
        for (String name : List.of("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME")) {
            environment.put(name, folder.toString());
        }
        environment.put("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        environment.put("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
        environment.put("GDK_BACKEND", "x11");
        environment.put("PULSE_SERVER", "unix:" + socket);
        // With a long buffer, a busy machine seldom leaves a hole in the sound.
        environment.put("PULSE_LATENCY_MSEC", "400");

        String screen = "-displayfd 1 -nolisten tcp -nocursor -fbdir . -screen 0 " + WIDTH + "x" + HEIGHT + "x24";
        String display = run("Xvfb", screen.split(" "))
                .inputReader(StandardCharsets.UTF_8)
                .readLine();
        assertThat(display).as(log("Xvfb")).isNotNull();
        environment.put("DISPLAY", ":" + display);

        Process sound = run(
                "pulseaudio",
                "-n",
                "--exit-idle-time=-1",
                "--load=module-null-sink format=float32le channels=2 norewinds=1 rate=" + RATE,
                "--load=module-native-protocol-unix socket=" + socket);
        Patience.until("the sound server starts", () -> Files.exists(socket) || !sound.isAlive());
        assertThat(sound.isAlive()).as(log("pulseaudio")).isTrue();
        run("parec", "--device=null.monitor", "--format=float32le", "--rate=" + RATE, "heard");
        Patience.until(
                "the recording starts", () -> folder.resolve("heard").toFile().length() > 0);
        return Map.copyOf(environment);
    }

    private Process run(String program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(0, Programs.find(program).toString());
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(folder.resolve(program + ".log").toFile());
        builder.environment().putAll(environment);
        processes.push(builder.start());
        return processes.element();
    }

    private String log(String program) throws IOException {
        return Files.readString(folder.resolve(program + ".log"));
    }

    /** All that the screen shows now. The file ends with the pixels, at four bytes each. */
    BufferedImage screen() throws IOException {
        byte[] file = Files.readAllBytes(folder.resolve("Xvfb_screen0"));
        int[] pixels = new int[WIDTH * HEIGHT];
        ByteBuffer.wrap(file, file.length - 4 * pixels.length, 4 * pixels.length)
                .order(ByteOrder.nativeOrder())
                .asIntBuffer()
                .get(pixels);
        BufferedImage screen = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        screen.getRaster().setDataElements(0, 0, WIDTH, HEIGHT, pixels);
        return screen;
    }

    /** All that the speaker has played, with the left and right samples in turn. */
    FloatBuffer heard() throws IOException {
        return ByteBuffer.wrap(Files.readAllBytes(folder.resolve("heard")))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer();
    }

    @Override
    public void close() {
        for (Process process : processes) {
            process.destroy();
            process.onExit().join();
        }
    }
}
