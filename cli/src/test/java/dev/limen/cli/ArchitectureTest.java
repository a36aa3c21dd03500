package dev.limen.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.GeneralCodingRules;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String[] CORE = {
        "dev.limen",
        "dev.limen.internal",
        "dev.limen.vision..",
        "dev.limen.stats..",
        "dev.limen.fit..",
        "dev.limen.hearing..",
        "dev.limen.psychophysics..",
        "dev.limen.training.."
    };

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.limen");

    @Test
    void eachModuleDependsOnlyOnThoseBeforeIt() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .ensureAllClassesAreContainedInArchitecture()
                .layer("kernels")
                .definedBy("dev.limen.kernels..")
                .layer("core")
                .definedBy(CORE)
                .layer("study")
                .definedBy("dev.limen.study..")
                .layer("report")
                .definedBy("dev.limen.report..")
                .layer("lab")
                .definedBy("dev.limen.lab..", "dev.limen.commands..")
                .layer("cli")
                .definedBy("dev.limen.cli..")
                .whereLayer("kernels")
                .mayOnlyBeAccessedByLayers("core", "cli")
                .whereLayer("study")
                .mayOnlyBeAccessedByLayers("report", "lab", "cli")
                .whereLayer("report")
                .mayOnlyBeAccessedByLayers("lab", "cli")
                .whereLayer("lab")
                .mayOnlyBeAccessedByLayers("cli")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .check(CLASSES);
    }

    @Test
    void onlyKernelsUseTheVectorApi() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.limen.kernels")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jdk.incubator..")
                .check(CLASSES);
    }

    @Test
    void onlyTheScienceUsesTheMathematicsLibrary() {
        noClasses()
                .that()
                .resideOutsideOfPackages(CORE)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.hipparchus..")
                .check(CLASSES);
    }

    @Test
    void noTwoTypesShareAName() {
        assertThat(CLASSES.stream()
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.isEmpty() && !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void theLibraryStaysSmall() throws Exception {
        Set<String> exported = new HashSet<>();
        for (String module : List.of("core", "study", "report")) {
            Pattern.compile("exports ([\\w.]+);")
                    .matcher(Files.readString(Path.of("..", module, "src/main/java/module-info.java")))
                    .results()
                    .forEach(found -> exported.add(found.group(1)));
        }
        assertThat(CLASSES.stream()
                        .filter(type ->
                                type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .filter(type -> exported.contains(type.getPackageName()))
                        .map(JavaClass::getSimpleName))
                .hasSizeBetween(1, 110);
    }

    @Test
    void theScienceTouchesNoFiles() {
        noClasses()
                .that()
                .resideInAnyPackage(CORE)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.io..", "java.nio.file..", "java.awt..")
                .check(CLASSES);
    }

    @Test
    void onlyTheCommandLinePrints() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.limen.cli")
                .should(GeneralCodingRules.ACCESS_STANDARD_STREAMS)
                .check(CLASSES);
    }
}
