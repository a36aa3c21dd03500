package dev.limen.vision.faces;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.InvalidInputException;
import dev.limen.vision.GreyImage;
import dev.limen.vision.Region;
import dev.limen.vision.stimuli.PaperFaces;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PaperFacesTest {
    private static final int SIZE = 400;
    private static final Region WHOLE = new Region(0, 0, SIZE, SIZE);
    private static final GreyImage BASE = FaceShape.base().render();
    private static final Map<String, List<GreyImage>> SETS =
            PaperFaces.FEATURES.stream().collect(Collectors.toMap(feature -> feature, PaperFacesTest::renderSet));
    private static final List<GreyImage> FACES = allFaces();

    @Test
    void facesFitTheDisplayAndLieOnTheBackground() {
        for (GreyImage face : FACES) {
            assertThat(List.of(face.width(), face.height())).containsOnly(SIZE);
            assertThat(levels(face, WHOLE).getMin()).isGreaterThanOrEqualTo(15);
            assertThat(levels(face, WHOLE).getMax()).isLessThanOrEqualTo(240);
            assertBackground(face, new Region(0, 0, SIZE, 20));
            assertBackground(face, new Region(0, SIZE - 1, SIZE, 1));
            assertBackground(face, new Region(0, 0, 60, SIZE));
            assertBackground(face, new Region(SIZE - 60, 0, 60, SIZE));
        }
    }

    @Test
    void informationFallsFromNoseToEyesToChinToMouth() {
        assertThat(PaperFaces.FEATURES).containsExactly("nose", "eyes", "chin", "mouth");
        for (int i = 1; i < PaperFaces.FEATURES.size(); i++) {
            double ratio = spread(SETS.get(PaperFaces.FEATURES.get(i)), WHOLE)
                    / spread(SETS.get(PaperFaces.FEATURES.get(i - 1)), WHOLE);
            assertThat(Math.sqrt(ratio)).as(PaperFaces.FEATURES.get(i)).isBetween(0.72, 0.95);
        }
    }

    @Test
    void aRegionHoldsMostButNotAllOfItsInformation() {
        SETS.forEach((feature, set) -> assertThat(spread(set, PaperFaces.region(feature)) / spread(set, WHOLE))
                .as(feature)
                .isBetween(0.85, 0.97));
    }

    @Test
    void regionsAreDisjoint() {
        List<Region> regions =
                PaperFaces.FEATURES.stream().map(PaperFaces::region).toList();
        regions.forEach(region -> region.checkInside(BASE));
        assertThat(IntStream.range(0, SIZE * SIZE).filter(i -> owners(regions, i % SIZE, i / SIZE) > 1))
                .isEmpty();
    }

    @Test
    void everyFaceHasTheSameExtent() {
        assertThat(FACES.stream().map(PaperFacesTest::extent)).containsOnly(extent(BASE));
    }

    @Test
    void energiesAreWithinTwoPercent() {
        GreyImage blank = GreyImage.of(SIZE, SIZE, (x, y) -> PaperFaces.BACKGROUND);
        DoubleSummaryStatistics energies = FACES.stream()
                .mapToDouble(face -> spread(List.of(face, blank), WHOLE))
                .summaryStatistics();
        assertThat(energies.getMax() / energies.getMin()).isLessThan(1.02);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-FaceShape.LIMIT, FaceShape.LIMIT})
    void theSharpestChinsLeaveNothingBesideTheNeck(double width) {
        assertBackground(new FaceShape(0, 0, 0, 0, 0, 0, width, FaceShape.LIMIT).render(), new Region(0, 300, 95, 100));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7})
    void eachParameterChangesTheImage(int parameter) {
        assertThat(spread(List.of(BASE, shapeWith(parameter, 1).render()), WHOLE))
                .isGreaterThan(10_000);
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, 1.51, -1.51})
    void badParametersAreRefused(double value) {
        IntStream.range(0, 8)
                .forEach(parameter -> assertThatThrownBy(() -> shapeWith(parameter, value))
                        .isInstanceOf(InvalidInputException.class)
                        .hasMessageContaining(FaceShape.class.getRecordComponents()[parameter].getName()));
    }

    @Test
    void unknownNamesAreRefusedWithTheChoices() {
        assertThatThrownBy(() -> PaperFaces.shape("ears", "Al"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("nose, eyes, chin, mouth");
        assertThatThrownBy(() -> PaperFaces.allFeatures("Eve"))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("Al, Bill, Carl, Dave");
    }

    private static List<GreyImage> renderSet(String feature) {
        return PaperFaces.IDENTITIES.stream()
                .map(identity -> PaperFaces.shape(feature, identity).render())
                .toList();
    }

    private static List<GreyImage> allFaces() {
        List<GreyImage> faces = new ArrayList<>();
        SETS.values().forEach(faces::addAll);
        PaperFaces.IDENTITIES.forEach(
                identity -> faces.add(PaperFaces.allFeatures(identity).render()));
        return faces;
    }

    private static FaceShape shapeWith(int parameter, double value) {
        double[] p = new double[8];
        p[parameter] = value;
        return new FaceShape(p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7]);
    }

    private static int owners(List<Region> regions, int x, int y) {
        return (int) regions.stream().filter(region -> region.contains(x, y)).count();
    }

    private static void assertBackground(GreyImage face, Region region) {
        DoubleSummaryStatistics levels = levels(face, region);
        assertThat(List.of(levels.getMin(), levels.getMax())).containsOnly(PaperFaces.BACKGROUND);
    }

    private static DoubleSummaryStatistics levels(GreyImage face, Region region) {
        return IntStream.range(0, region.width() * region.height())
                .mapToDouble(i -> face.level(region.x() + i % region.width(), region.y() + i / region.width()))
                .summaryStatistics();
    }

    /** The sum of the squared distances between all pairs of faces. */
    private static double spread(List<GreyImage> faces, Region region) {
        double sum = 0;
        for (int i = 0; i < faces.size(); i++) {
            for (GreyImage other : faces.subList(0, i)) {
                GreyImage face = faces.get(i);
                GreyImage squares =
                        GreyImage.of(SIZE, SIZE, (x, y) -> Shaping.square(face.level(x, y) - other.level(x, y)));
                sum += levels(squares, region).getSum();
            }
        }
        return sum;
    }

    /** The leftmost and rightmost columns, the top row, and the tip of the chin, where the neck's shadow starts. */
    private static List<Integer> extent(GreyImage face) {
        IntSummaryStatistics columns = new IntSummaryStatistics();
        IntSummaryStatistics rows = new IntSummaryStatistics();
        IntStream.range(0, SIZE * SIZE)
                .filter(i -> face.level(i % SIZE, i / SIZE) != PaperFaces.BACKGROUND)
                .forEach(i -> {
                    columns.accept(i % SIZE);
                    rows.accept(i / SIZE);
                });
        int chin = IntStream.range(340, SIZE)
                .filter(y -> face.level(SIZE / 2, y) < 66)
                .findFirst()
                .orElseThrow();
        return List.of(columns.getMin(), columns.getMax(), rows.getMin(), chin);
    }
}
