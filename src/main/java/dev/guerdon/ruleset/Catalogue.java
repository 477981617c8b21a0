package dev.guerdon.ruleset;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.guerdon.access.Caller;
import dev.guerdon.access.Role;
import dev.guerdon.platform.database.SnapshotRegistry;
import dev.guerdon.platform.database.TableSnapshot;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Failures;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.work.HeapRoom;
import dev.guerdon.platform.work.HeavyWork;
import dev.guerdon.rules.values.Phrase;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * This instance's cache of the published rulesets. A version is read and compiled when first used, and then served from
 * memory.
 */
@Startup
@Singleton
@RegisterForReflection(
        classNames = {"com.github.benmanes.caffeine.cache.SSMW", "com.github.benmanes.caffeine.cache.PSMW"})
public class Catalogue {

    /** A ruleset's name, and the number of its latest version. */
    record Head(String name, int latest, boolean isPublic, boolean onlyAdminsPublish) {}

    private static final Caller THE_SERVICE = new Caller(0, "service", Role.ADMIN, null);

    private volatile Consumer<String> evicted = ref -> {};

    private final Cache<RulesetRef, Version> versions = Caffeine.newBuilder()
            .maximumWeight(HeapRoom.maxKeptValues())
            .weigher((RulesetRef ref, Version version) ->
                    (int) Math.min(version.rules().size(), HeapRoom.maxValues()))
            .evictionListener((ref, version, cause) -> this.evicted.accept(String.valueOf(ref)))
            .executor(Runnable::run)
            .build();

    /** The latest version of {@code default}. It is never evicted, so that it can be simulated in any outage. */
    private volatile @Nullable Version latestDefault;

    private final TableSnapshot<NavigableMap<String, Head>> heads;

    private final RealmRulesets realms;
    private final HeavyWork heavyWork;

    Catalogue(SnapshotRegistry snapshots, Clock clock, RealmRulesets realms, HeavyWork heavyWork) {
        this.heavyWork = heavyWork;
        this.realms = realms;
        DefaultRuleset.storeIfAbsent(clock);
        heads = snapshots.follow("ruleset", new TreeMap<>(), this::reload);
    }

    /**
     * If a ruleset is in use, its new version is compiled here before it takes over, so that no request waits for that.
     */
    private NavigableMap<String, Head> reload(NavigableMap<String, Head> previous) {
        NavigableMap<String, Head> current = new TreeMap<>();
        for (RulesetEntity row : RulesetEntity.<RulesetEntity>listAll()) {
            Head before = previous.get(row.name);
            if (row.name.equals(RulesetRef.DEFAULT_NAME)) {
                latestDefault = load(row.name, row.latestVersion);
            } else if (before != null && versions.asMap().containsKey(new RulesetRef(row.name, before.latest()))) {
                load(row.name, row.latestVersion);
            }
            current.put(row.name, new Head(row.name, row.latestVersion, row.isPublic, row.onlyAdminsPublish));
        }
        return current;
    }

    /** Never blocks. It completes at once when the version is in memory, and on another thread otherwise. */
    public Uni<Version> find(Caller caller, RulesetRef ref) {
        Head head = heads.current().get(ref.name());
        if (head == null || (ref.version() != null && ref.version() > head.latest() && mayRead(caller, head))) {
            return heads.afterNextPoll().chain(polled -> {
                if (!heads.reachable()) {
                    // Another instance may have published it just before the outage.
                    throw Failures.outage();
                }
                return find(caller, ref, polled.get(ref.name()));
            });
        }
        return find(caller, ref, head);
    }

    /** For the few things that even a private ruleset shows to anyone. Empty if there is no such version. */
    public Uni<Optional<Ruleset>> findWhoeverAsks(RulesetRef ref) {
        return Uni.createFrom()
                .deferred(() -> find(THE_SERVICE, ref))
                .map(version -> Optional.of(version.ruleset()))
                .onFailure(
                        failure -> failure instanceof Refusal refusal && refusal.code() == ErrorCode.RULESET_NOT_FOUND)
                .recoverWithItem(Optional.empty());
    }

    private Uni<Version> find(Caller caller, RulesetRef ref, @Nullable Head head) {
        if (head == null) {
            throw notFound(ref.name());
        }
        if (!mayRead(caller, head)) {
            throw caller.refusalTo(Phrase.of("access.readRuleset", head.name()));
        }
        int number = ref.numberUpTo(head.latest());
        Version cached = cached(head.name(), number);
        return cached != null ? Uni.createFrom().item(cached) : heavyWork.compile(() -> load(head.name(), number));
    }

    /**
     * The rules that a realm plays under. There is no access check, because a realm may use any ruleset. Call it in a
     * transaction: it queries the database if the version is not cached.
     */
    public Ruleset inForce(RulesetRef ref) {
        Head head = heads.current().get(ref.name());
        if (head == null || requireNonNullElse(ref.version(), 1) > head.latest()) {
            return stored(ref).ruleset();
        }
        return load(head.name(), ref.numberUpTo(head.latest())).ruleset();
    }

    /** Resolves a ref to {@code name@n} from the database instead of the cache, for a value that will be stored. */
    public String latestStored(RulesetRef ref) {
        return stored(ref).ruleset().ref();
    }

    /** Reads the latest version number from the database, since this instance's snapshot may be a moment behind. */
    Version stored(RulesetRef ref) {
        RulesetEntity head =
                RulesetEntity.<RulesetEntity>findByIdOptional(ref.name()).orElseThrow(() -> notFound(ref.name()));
        return load(ref.name(), ref.numberUpTo(head.latestVersion));
    }

    private @Nullable Version cached(String name, int number) {
        Version kept = latestDefault;
        return kept != null && kept.heading().version() == number && name.equals(RulesetRef.DEFAULT_NAME)
                ? kept
                : versions.getIfPresent(new RulesetRef(name, number));
    }

    /** Loads a version that is known to exist. It blocks on the database if the version is not cached. */
    Version load(String name, int number) {
        Version cached = cached(name, number);
        // The connection comes first: a thread that holds the cache's lock must not wait for the pool.
        return cached != null
                ? cached
                : Transaction.READ.callOrJoin(
                        () -> versions.get(new RulesetRef(name, number), absent -> VersionEntity.load(name, number)));
    }

    boolean isCached(Version version) {
        return cached(version.heading().name(), version.heading().version()) != null;
    }

    /** The one listener is given the {@code name@n} of each version that leaves memory. */
    void whenEvicted(Consumer<String> listener) {
        evicted = listener;
    }

    boolean onlyAdminsPublish(String name) {
        Head head = heads.current().get(name);
        return head != null && head.onlyAdminsPublish();
    }

    Stream<Head> readableAfter(Caller caller, String name) {
        return heads.current().tailMap(name, false).values().stream().filter(head -> mayRead(caller, head));
    }

    /** Makes this instance serve a newly published version at once. Call it after the commit. */
    void putInForce(Version published) {
        versions.put(published.heading().ref(), published);
        refresh();
    }

    void refresh() {
        heads.refresh();
    }

    static Refusal notFound(String name) {
        return new Refusal(ErrorCode.RULESET_NOT_FOUND, Phrase.of("rulesets.notFound", name));
    }

    private boolean mayRead(Caller caller, Head head) {
        return head.isPublic()
                || caller.readsEveryRuleset()
                || (caller.realm() != null && realms.uses(caller.realm(), head.name()));
    }
}
