package dev.guerdon;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import dev.guerdon.access.CurrentCaller;
import dev.guerdon.live.events.Event;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.platform.database.Sql;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Clock;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.guerdon");

    /** Each uses only those before it. */
    private static final List<String> LAYERS = Stream.of(
                    "rules",
                    "contract",
                    "platform",
                    "access",
                    "ruleset",
                    "sheets",
                    "views",
                    "live.ledger",
                    "live.events",
                    "live.realm",
                    "live.inventory",
                    "live.progression",
                    "live.trade",
                    "live.[xp|loot|bounty]",
                    "live.privacy",
                    "simulation")
            .map(layer -> "dev.guerdon." + layer + "..")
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

    /** The classes that lie directly in a package count as one more sibling of its subpackages. */
    @Test
    void siblingPackagesFormNoCycleAtAnyDepth() {
        Set<String> parents = new TreeSet<>();
        for (JavaClass type : CODE) {
            for (String name = type.getPackageName();
                    name.startsWith("dev.guerdon");
                    name = name.substring(0, name.lastIndexOf('.'))) {
                parents.add(name);
            }
        }
        assertThat(parents).contains("dev.guerdon", "dev.guerdon.live", "dev.guerdon.simulation.loot");
        parents.forEach(parent -> slices().assignedFrom(new ChildrenOf(parent))
                .should()
                .beFreeOfCycles()
                .check(CODE));
    }

    private record ChildrenOf(String parent) implements SliceAssignment {
        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            String name = type.getPackageName() + ".";
            return name.startsWith(parent + ".")
                    ? SliceIdentifier.of(
                            parent + "." + name.substring(parent.length() + 1).split("\\.", -1)[0])
                    : SliceIdentifier.ignore();
        }

        @Override
        public String getDescription() {
            return "the children of " + parent;
        }
    }

    @Test
    void simulationUsesLivePlayOnlyToReplayARealm() {
        noClasses()
                .that()
                .resideInAPackage("..simulation..")
                .and()
                .haveNameNotMatching(
                        ".*\\.(ImpactResource|RecentPayments|AwardReplay|KillReplay|TrackAwardReplay)\\b.*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..guerdon.live..")
                .check(CODE);
    }

    @Test
    void whatLiesBelowTheSystemsKnowsNone() {
        noClasses()
                .that()
                .resideInAnyPackage("..platform..", "..access..", "..live.ledger..", "..live.events..")
                .or()
                .haveNameMatching(".*\\.(RulesCheck|RemovedKeys|Command|Commands|CommandWriter)\\b.*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..rules.[xp|loot|bounty]..")
                .check(CODE);
    }

    /** Whoever cannot name a character's accounts cannot move anything to or from them. A profile shows its balances and levels. */
    @Test
    void onlyTheInventoryNamesTheAccountsOfACharacter() {
        Set<String> ofACharacter = Set.of("CHARACTER", "BAG", "EXTERNAL_BAG", "LOOT_LIST", "MAIL");
        noClasses()
                .that()
                .resideOutsideOfPackages("..live.ledger..", "..live.inventory..")
                .and()
                .haveNameNotMatching(".*\\.(CharactersResource|Standing)")
                .should()
                .accessFieldWhere(DescribedPredicate.describe(
                        "it is the kind of a character's account",
                        access -> access.getTargetOwner().isEquivalentTo(Account.Kind.class)
                                && ofACharacter.contains(access.getName())))
                .check(CODE);
    }

    @Test
    void liveCodeKnowsHttpOnlyInItsResources() {
        noClasses()
                .that()
                .resideInAPackage("..guerdon.live..")
                .and()
                .haveNameNotMatching(".*(Resource|RealmRoutes)")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAnyPackage(
                                "..platform.http..", "jakarta.ws..", "org.jboss.resteasy..", "io.vertx..")
                        .or(JavaClass.Predicates.equivalentTo(CurrentCaller.class)))
                .check(CODE);
    }

    @Test
    void aResourceEmitsNoEventAndWritesNoRow() {
        noClasses()
                .that()
                .haveSimpleNameEndingWith("Resource")
                .should()
                .accessTargetWhere(DescribedPredicate.describe(
                        "it writes",
                        access -> access.getName().matches("emit|move|schedule|persist.*|delete.*|commit|save")))
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Sql.class, QuarkusTransaction.class)
                .check(CODE);
    }

    @Test
    void everyEventIsARecordThatTheNativeImageCanWrite() {
        classes()
                .that()
                .implement(Event.class)
                .should()
                .beRecords()
                .andShould()
                .beAnnotatedWith(RegisterForReflection.class)
                .check(CODE);
    }

    @Test
    void theSystemsDoNotUseEachOther() {
        for (String area : List.of("rules", "live")) {
            slices().matching("dev.guerdon." + area + ".(xp|loot|bounty)..")
                    .should()
                    .notDependOnEachOther()
                    .check(CODE);
        }
    }

    @Test
    void rulesKnowNoFrameworkDatabaseOrGeneratedType() {
        classes()
                .that()
                .resideInAPackage("..rules..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "..rules..",
                        "java.lang..",
                        "java.util..",
                        "java.math..",
                        "java.time..",
                        "java.text..",
                        "com.ezylang.evalex..",
                        "org.apache.commons.numbers..",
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
