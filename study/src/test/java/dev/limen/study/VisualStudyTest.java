package dev.limen.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.image.ImageFiles;
import dev.limen.vision.BayesianObserver;
import dev.limen.vision.GreyImage;
import dev.limen.vision.Observer;
import dev.limen.vision.TemplateSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VisualStudyTest {
    private static final String STUDY = """
            paradigm = "opl"
            [stimuli]
            templates = "{feature}_{identity}.png"
            noise_sd = 20
            """;

    @TempDir
    private Path folder;

    @BeforeEach
    void writeTemplates() throws IOException {
        images(8, "eyes_2.png", "eyes_10.png", "nose_2.png", "nose_10.PNG");
        Files.writeString(folder.resolve("._eyes_2.png"), "what macOS leaves on a USB stick");
    }

    private void images(int side, String... names) throws IOException {
        for (int n = 0; n < names.length; n++) {
            int level = 100 + 10 * n;
            Files.createDirectories(folder.resolve(names[n]).getParent());
            Files.write(folder.resolve(names[n]), ImageFiles.png(GreyImage.of(side, side, (x, y) -> level)));
        }
    }

    private VisualStudy read(String text, String... overrides) throws IOException {
        return StudySource.read(Files.writeString(folder.resolve("s.toml"), text), List.of(overrides), new Inputs())
                .visual(Workers.of(2));
    }

    @Test
    void fillsInTheDefaults() throws IOException {
        VisualStudy study = read(STUDY);
        assertThat(study.templates().features()).containsExactly("eyes", "nose");
        assertThat(study.templates().identities()).containsExactly("2", "10");
        assertThat(study.templates().image("nose", "10", 1).level(0, 0)).isEqualTo(130);
        assertThat(study.observers()).containsOnlyKeys("ideal");
        assertThat(study.resolved().get("design"))
                .isEqualTo(Map.of("trials_per_block", 4L, "blocks", 1_000_000L, "feature_known", false));
    }

    @Test
    void readsAFileAsWindowsSavesIt() throws IOException {
        assertThat(read("\uFEFF" + STUDY.replace("\n", "\r\n")).resolved())
                .isEqualTo(read(STUDY).resolved());
    }

    @Test
    void keepsTheFilesOrder() throws IOException {
        VisualStudy study = read(STUDY + "[masks]\nz = [0, 0, 1, 1]\nb = [0, 0, 2, 2]\nm = [0, 0, 8, 8]");
        assertThat(study.masks()).containsExactly("none", "z", "b", "m");
    }

    @Test
    void appliesOverrides() throws IOException {
        VisualStudy study = read(
                STUDY + "[[observers]]\nname = 'a'\n[[observers]]\nname = 'b'",
                "stimuli.contrast=[0.1, 2]",
                "design.blocks=1e3",
                "observers.b.updates=never",
                "observers.b.internal_noise_sd=.5");
        assertThat(study.contrasts()).containsExactly(0.1, 2.0);
        assertThat(study.blocks()).isEqualTo(1000);
        assertThat(study.observers().get("b"))
                .isEqualTo(Observer.ideal()
                        .withUpdating(BayesianObserver.Updating.NEVER)
                        .withInternalNoiseSd(Map.of("eyes", 0.5, "nose", 0.5)));
        assertThat(read(STUDY, "observers.ideal.updates=never").observers().get("ideal"))
                .hasFieldOrPropertyWithValue("updating", BayesianObserver.Updating.NEVER);
        assertThatThrownBy(() -> read(STUDY, "stimuli.contrats=1"))
                .hasMessageContaining("`set`: stimuli.contrats: unknown key");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            contrats = 1                                    | line 5: stimuli.contrats: unknown key; the keys here are
            contrast = nan                                  | line 5: stimuli.contrast: must be a finite number
            contrast = [0.1, -1]                            | stimuli.contrast: the value must be a number from 0
            contrast = []                                   | the list is empty
            contrast = "0.1"                                | a number, without quotes
            contrast = 0,1                                  | line 5: this is not valid TOML
            noise_sd = 3                                    | line 5: this is not valid TOML
            background = 32768                              | stimuli.background: the background must be a grey level
            identities = ["2", "3"]                         | eyes_3.png is missing
            [design];trials_per_block = 3.7                 | line 6: design.trials_per_block: must be a whole number
            [design];trials_per_block = 1_000_000           | must be from 1 to 10,000
            [design];blocks = 1e15                          | design.blocks: blocks must be from 8 to
            [masks];eyes = [4, 4, 5, 1]                     | line 6: masks.eyes: the region [4, 4, 5, 1] reaches past
            [masks];none = [0, 0, 1, 1]                     | masks.none
            [[observers]];name = "a";internal_noise_sd = -1 | line 7: observers.internal_noise_sd
            [[observers]];name = "a";priors = {eyes = 1}    | feature "nose" has no prior
            [[observers]];name = "a";priors = {ear = 1}     | no feature "ear"; use one of: eyes, nose
            [[observers]];name = "a";reads = "one_region"   | under [masks], give a box named
            [[observers]];name = "a";[[observers]];name="a" | a stands twice
            [display];pixel_deg = 0.02;max_luminance = 50 | duration_s is missing
            """)
    void namesThePlaceAndTheRemedy(String lines, String message) {
        assertThatThrownBy(() -> read(STUDY + lines.replace(';', '\n')))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("s.toml")
                .hasMessageContaining(message);
    }

    @Test
    void namesAMissingTemplateAndAnOddSize() throws IOException {
        images(8, "eyes_3.png");
        assertThatThrownBy(() -> read(STUDY)).hasMessageContaining("nose_3.png is missing");
        images(9, "nose_3.png");
        assertThatThrownBy(() -> read(STUDY)).hasMessageContaining("nose_3.png is 9 x 9 pixels, but");
    }

    @Test
    void asksWhereANameCouldBeSplitTwoWays() throws IOException {
        images(8, "d/left_eye_a.png", "d/left_eye_b.png", "d/right_eye_a.png", "d/right_eye_b.png");
        String study = STUDY.replace("\"{", "\"d/{");
        assertThatThrownBy(() -> read(study)).hasMessageContaining("[left, right] or [left_eye, right_eye]");
        assertThat(read(study + "features = ['right_eye', 'left_eye']")
                        .templates()
                        .identities())
                .containsExactly("a", "b");
        images(8, "d/nose_a.png", "d/nose_b.png");
        assertThat(read(study).templates().features()).containsExactly("left_eye", "nose", "right_eye");
    }

    @Test
    void findsFeaturesInFolders() throws IOException {
        images(8, "d/x/a.png", "d/x/b.png", "d/y/a.png", "d/y/b.png");
        assertThat(Templates.read(folder, "d\\{feature}\\{identity}.png").features())
                .containsExactly("x", "y");
    }

    @Test
    void composesFeatureSetsFromPhotographs() throws IOException {
        images(8, "p/a.png", "p/b.png", "base.png");
        String study = STUDY.replace("{feature}_", "p/")
                + "[stimuli.compose]\nsoft_edge = 0\nregions = {top = [0, 0, 8, 2], low = [0, 6, 8, 2]}\n";
        TemplateSet onMean = read(study).templates();
        assertThat(onMean.features()).containsExactly("top", "low");
        assertThat(onMean.image("top", "b", 1).level(3, 1)).isEqualTo(110);
        assertThat(onMean.image("top", "b", 1).level(3, 7)).isEqualTo(105);
        assertThat(read(study + "base = 'base.png'")
                        .templates()
                        .image("low", "a", 1)
                        .level(3, 1))
                .isEqualTo(120);
    }
}
