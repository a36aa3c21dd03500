package dev.limen.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import dev.limen.Workers;
import dev.limen.study.files.Inputs;
import dev.limen.study.starters.Starter;
import dev.limen.vision.Monitor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VisualProtocolTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void writeLetters() {
        Starter.IDENTIFICATION.write(folder);
    }

    private static VisualProtocol read(String... overrides) {
        StudySource source = StudySource.read(folder.resolve("study.toml"), List.of(overrides), new Inputs());
        return source.protocol(source.visual(Workers.of(1)));
    }

    @Test
    void aStudyThatWouldClipIsRefusedWithAContrastThatFits() {
        String message = catchThrowable(() -> read("experiment.contrast=1")).getMessage();
        double offered = Double.parseDouble(message.replaceFirst(".*a contrast of at most ([\\d.]+).*", "$1"));
        assertThat(read("experiment.contrast=" + offered).contrasts()).containsExactly(offered);
        assertThatThrownBy(() -> read("experiment.contrast=" + 1.02 * offered)).hasMessageContaining("0.1%");
        assertThat(read("experiment.track.down=2").tracks().get(0).highest()).isCloseTo(offered, within(0.002));
        assertThatThrownBy(() -> read("experiment.track.max=1")).hasMessageContaining("0.1%");
    }

    @Test
    void aFewPhotometerReadingsGiveTheWholeCurve() throws IOException {
        StringBuilder table = new StringBuilder("Level;Luminance\n");
        for (int level : new int[] {255, 0, 32, 64, 96, 128, 160, 192, 224}) {
            table.append(level + ";"
                    + Double.toString(0.4 + 90 * Math.pow(level / 255.0, 2.4)).replace('.', ',') + "\n");
        }
        Files.writeString(folder.resolve("readings.csv"), table);
        Monitor measured = read("experiment.gamma=readings.csv").monitor();
        Monitor exact = read("experiment.gamma=2.4").monitor();
        for (int code = 0; code < 256; code++) {
            assertThat(measured.level(code)).isCloseTo(exact.level(code), within(0.15));
        }
        Files.writeString(folder.resolve("readings.csv"), table + "100;1\n");
        assertThatThrownBy(() -> read("experiment.gamma=readings.csv")).hasMessageContaining("level 100 is below");
    }

    @Test
    void aMisspeltKeyIsRefusedWithoutServing() {
        for (String typo : List.of("experiment.sesions=2", "experiment.track.dwon=2")) {
            StudySource source = StudySource.read(folder.resolve("study.toml"), List.of(typo), new Inputs());
            assertThatThrownBy(() -> source.visual(Workers.of(1))).hasMessageContaining("unknown key");
        }
    }
}
