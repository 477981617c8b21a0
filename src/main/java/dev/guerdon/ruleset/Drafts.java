package dev.guerdon.ruleset;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.guerdon.access.Caller;
import dev.guerdon.access.CurrentCaller;
import dev.guerdon.contract.model.RulesetChoice;
import dev.guerdon.platform.work.HeapRoom;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.platform.work.MemoryBudget;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/** Turns the {@code ruleset} and {@code overrides} of a stateless request into rules. */
@Singleton
public class Drafts {
    private static final long MAX_CACHED_VALUES = 200_000;

    /** A draft with no more values than this to compile costs about as much as any request, so it joins no queue. */
    private static final int FEW_VALUES = 500;

    /** The cache key holds a hash of the overrides, so that it stays small however large they are. */
    private record Key(String ref, String overridesHash) {}

    /** The rules to answer with and, if the request has {@code compareTo}, the rules to compare with. */
    public record Pair(Ruleset main, @Nullable Ruleset other) {
        public List<Ruleset> both() {
            return other == null ? List.of(main) : List.of(main, other);
        }

        /**
         * Computes the answer under the main rules. If there are rules to compare with, it computes their answer too,
         * and combines the two with {@code compared}.
         */
        public <T> T answer(Function<Ruleset, T> under, BinaryOperator<T> compared) {
            T answer = under.apply(main);
            return other == null ? answer : compared.apply(answer, under.apply(other));
        }
    }

    /** The weight counts only what the draft does not share with its version. It is dropped when that version is. */
    private record Draft(Ruleset ruleset, int weight) {}

    private final Cache<Key, Draft> compiled = Caffeine.newBuilder()
            .maximumWeight(MAX_CACHED_VALUES)
            .weigher((Key key, Draft draft) -> draft.weight())
            .executor(Runnable::run)
            .build();
    private final Catalogue catalogue;
    private final CurrentCaller caller;
    private final HeavyWork heavyWork;
    private final MemoryBudget memory;

    Drafts(Catalogue catalogue, CurrentCaller caller, HeavyWork heavyWork, MemoryBudget memory) {
        this.heavyWork = heavyWork;
        this.memory = memory;
        this.catalogue = catalogue;
        this.caller = caller;
        catalogue.whenEvicted(
                ref -> compiled.asMap().keySet().removeIf(key -> key.ref().equals(ref)));
    }

    /** Call it on the request's thread. It never blocks: a new draft is compiled on another thread. */
    public Uni<Pair> resolve(@Nullable String ref, @Nullable JsonNode overrides, @Nullable RulesetChoice compareTo) {
        Caller who = caller.get();
        RulesetRef mainRef = RulesetRef.parse(ref);
        Uni<Version> published = catalogue.find(who, mainRef);
        if (overrides == null && compareTo == null) {
            // The common case takes a single Uni stage, because each stage saves and restores the request context.
            return published.map(version -> new Pair(version.ruleset(), null));
        }
        return published.chain(version -> {
            Uni<Ruleset> main = draft(version, overrides, "/overrides");
            if (compareTo == null) {
                return main.map(ruleset -> new Pair(ruleset, null));
            }
            // Both sides get the same latest version, even if a publish lands between the two lookups.
            RulesetRef otherRef = RulesetRef.parse(compareTo.getRuleset());
            Uni<Version> other =
                    otherRef.equals(mainRef) ? Uni.createFrom().item(version) : catalogue.find(who, otherRef);
            return main.chain(
                    first -> other.chain(found -> draft(found, compareTo.getOverrides(), "/compareTo/overrides"))
                            .map(second -> new Pair(first, second.compared())));
        });
    }

    private Uni<Ruleset> draft(Version version, @Nullable JsonNode overrides, String pointer) {
        if (overrides == null) {
            return Uni.createFrom().item(version.ruleset());
        }
        Key key = new Key(version.ruleset().ref(), DigestUtils.sha256Hex(overrides.toString()));
        Draft cached = compiled.getIfPresent(key);
        if (cached != null) {
            return Uni.createFrom().item(cached.ruleset());
        }
        long values = valuesToCompile(version.document(), overrides);
        // The request keeps its draft until it is answered, even if the cache has dropped it by then.
        memory.reserve(values * HeapRoom.BYTES_PER_VALUE);
        Supplier<Ruleset> compile = () -> {
            Ruleset draft = new Ruleset(
                    key.ref(),
                    key.overridesHash(),
                    RulesEdit.ofOverrides(overrides, pointer).compileOn(version.rules()),
                    false);
            if (catalogue.isCached(version)) {
                // A draft that is used goes on to prepare some of its version's tables for itself.
                compiled.put(key, new Draft(draft, (int) Math.min(
                        values
                                + (overrides.has("progression")
                                        ? draft.progression().levels()
                                        : 0)
                                + version.rules().size() / 20
                                + FEW_VALUES,
                        MAX_CACHED_VALUES)));
            }
            return draft;
        };
        return values > FEW_VALUES || overrides.has("loot") || overrides.has("progression")
                ? heavyWork.compile(compile)
                : Uni.createFrom().item(compile).runSubscriptionOn(Infrastructure.getDefaultWorkerPool());
    }

    /** Of the loot section's large tables, only the edited rows are compiled. Any other section is compiled whole. */
    private static long valuesToCompile(JsonNode document, JsonNode overrides) {
        return Rules.size(overrides)
                + document.propertyStream()
                        .filter(section -> overrides.has(section.getKey()))
                        .flatMap(section -> section.getValue().valueStream())
                        .filter(part -> !(part instanceof SharedRows))
                        .mapToLong(Rules::size)
                        .sum();
    }
}
