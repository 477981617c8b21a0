package dev.guerdon.ruleset;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.guerdon.access.Caller;
import dev.guerdon.platform.database.SnapshotRegistry;
import dev.guerdon.platform.database.TableSnapshot;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Failures;
import dev.guerdon.platform.problem.Refusal;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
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
    private static final long MAX_CACHED_VALUES = 400_000;

    /**
     * A ruleset's name and latest version number. Once that version has been used, {@code compiled} holds it, so that
     * the cache cannot evict it.
     */
    record Head(
            String name,
            int latest,
            boolean isPublic,
            boolean onlyAdminsPublish,
            AtomicReference<@Nullable Version> compiled) {}

    private final Cache<RulesetRef, Version> versions = Caffeine.newBuilder()
            .maximumWeight(MAX_CACHED_VALUES)
            .weigher((RulesetRef ref, Version version) -> Rules.size(version.document()))
            .executor(Runnable::run)
            .build();
    private final TableSnapshot<NavigableMap<String, Head>> heads;

    private final RealmRulesets realms;

    Catalogue(SnapshotRegistry snapshots, Clock clock, RealmRulesets realms) {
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
            Version inUse = before == null ? null : before.compiled().get();
            Version latest = inUse != null && inUse.heading().version() == row.latestVersion
                    ? inUse
                    : versions.getIfPresent(row.latest());
            if (latest == null && (inUse != null || row.name.equals(RulesetRef.DEFAULT_NAME))) {
                latest = load(row.name, row.latestVersion);
            }
            current.put(
                    row.name,
                    new Head(
                            row.name,
                            row.latestVersion,
                            row.isPublic,
                            row.onlyAdminsPublish,
                            new AtomicReference<>(latest)));
        }
        return current;
    }

    /** Never blocks. It completes at once when the version is in memory, and on a worker thread otherwise. */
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

    private Uni<Version> find(Caller caller, RulesetRef ref, @Nullable Head head) {
        if (head == null) {
            throw notFound(ref.name());
        }
        if (!mayRead(caller, head)) {
            throw caller.refusalTo("read the ruleset " + head.name());
        }
        int number = ref.numberUpTo(head.latest());
        Version cached = number == head.latest()
                ? head.compiled().get()
                : versions.getIfPresent(new RulesetRef(head.name(), number));
        return cached != null
                ? Uni.createFrom().item(cached)
                : Uni.createFrom()
                        .item(() -> load(head, number))
                        .runSubscriptionOn(Infrastructure.getDefaultWorkerPool());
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
        return load(head, ref.numberUpTo(head.latest())).ruleset();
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

    private Version load(Head head, int number) {
        if (number != head.latest()) {
            return load(head.name(), number);
        }
        Version latest = head.compiled().get();
        if (latest == null) {
            latest = load(head.name(), number);
            head.compiled().set(latest);
        }
        return latest;
    }

    /** Loads a version that is known to exist. It blocks on the database if the version is not cached. */
    Version load(String name, int number) {
        RulesetRef ref = new RulesetRef(name, number);
        Version version = versions.getIfPresent(ref);
        if (version == null) {
            version = QuarkusTransaction.joiningExisting().call(() -> VersionEntity.load(name, number));
            versions.put(ref, version);
        }
        return version;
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
        return new Refusal(
                ErrorCode.RULESET_NOT_FOUND, "There is no ruleset named " + name + ". GET /v1/rulesets lists them.");
    }

    private boolean mayRead(Caller caller, Head head) {
        return head.isPublic()
                || caller.readsEveryRuleset()
                || (caller.realm() != null && realms.uses(caller.realm(), head.name()));
    }
}
