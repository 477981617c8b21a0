package dev.guerdon;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.time.Clock;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.guerdon");

    /** Each uses only those before it. */
    private static final List<String> LAYERS = Stream.of(
                    "contract",
                    "platform",
                    "access",
                    "*.rules",
                    "ruleset",
                    "ledger",
                    "realm",
                    "*.store",
                    "simulation",
                    "*.api",
                    "audit")
            .map(layer -> "dev.guerdon." + layer.replace("*", "[xp|loot|bounty]") + "..")
            .toList();

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(layer))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(LAYERS.subList(layer + 1, LAYERS.size()).toArray(String[]::new))
                    .allowEmptyShould(true)
                    .check(CODE);
        }
    }

    @Test
    void everyClassIsInALayer() {
        classes()
                .that()
                .doNotHaveSimpleName("package-info")
                .should()
                .resideInAnyPackage(LAYERS.toArray(String[]::new))
                .check(CODE);
    }

    @Test
    void theSystemsDoNotUseEachOther() {
        slices().matching("dev.guerdon.(xp|loot|bounty)..")
                .should()
                .notDependOnEachOther()
                .check(CODE);
    }

    @Test
    void rulesKnowNoFrameworkDatabaseOrGeneratedType() {
        classes()
                .that()
                .resideInAPackage("..rules..")
                .or()
                .resideInAPackage("..platform.values..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "..rules..",
                        "..platform.values..",
                        "java.lang..",
                        "java.util..",
                        "java.math..",
                        "java.time..",
                        "java.text..",
                        "org.jspecify..")
                .check(CODE);
    }

    @Test
    void rulesReadNoClockAndDrawNoLuckOfTheirOwn() {
        noClasses()
                .that()
                .resideInAPackage("..rules..")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.belongToAnyOf(
                        Clock.class, Random.class, SplittableRandom.class, System.class, UUID.class))
                .orShould()
                .callMethodWhere(DescribedPredicate.describe(
                        "the time or a random number", call -> call.getName().matches("now|random")))
                .check(CODE);
    }

    @Test
    void everyResourceImplementsAGeneratedInterface() {
        classes()
                .that()
                .haveSimpleNameEndingWith("Resource")
                .should()
                .implement(JavaClass.Predicates.resideInAPackage("dev.guerdon.contract.api"))
                .check(CODE);
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.guerdon.contract..")
                .should()
                .dependOnClassesThat()
                .haveFullyQualifiedName("jakarta.ws.rs.Path")
                .check(CODE);
    }
}
