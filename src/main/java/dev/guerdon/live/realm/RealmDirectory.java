package dev.guerdon.live.realm;

import dev.guerdon.access.KnownRealms;
import dev.guerdon.platform.database.SnapshotRegistry;
import dev.guerdon.platform.database.TableSnapshot;
import dev.guerdon.ruleset.RealmRulesets;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Caches the realms and their rulesets, so that the routes of keys and rulesets can ask about them with no query. */
@Startup
@Singleton
class RealmDirectory implements RealmRulesets, KnownRealms {
    private record Listing(String id, String rulesetName, boolean pinned, boolean sandbox) {
        static Listing of(RealmEntity realm) {
            return new Listing(realm.id, realm.rulesetName, realm.pinnedVersion != null, realm.sandbox);
        }
    }

    private final TableSnapshot<Map<String, Listing>> listings;

    RealmDirectory(SnapshotRegistry snapshots) {
        listings = snapshots.follow(
                "realm",
                Map.of(),
                previous -> RealmEntity.<RealmEntity>listAll().stream()
                        .collect(Collectors.toMap(realm -> realm.id, Listing::of)));
    }

    @Override
    public boolean uses(String realm, String rulesetName) {
        Listing listing = listings.current().get(realm);
        return listing != null && listing.rulesetName().equals(rulesetName);
    }

    @Override
    public Uni<List<String>> liveFollowersOf(String rulesetName) {
        return listings.afterNextPoll()
                .map(polled -> polled.values().stream()
                        .filter(realm -> realm.rulesetName().equals(rulesetName) && !realm.pinned() && !realm.sandbox())
                        .map(Listing::id)
                        .sorted()
                        .toList());
    }

    @Override
    public Uni<Boolean> exists(String realm) {
        return listings.current().containsKey(realm)
                ? Uni.createFrom().item(true)
                : listings.afterNextPoll().map(polled -> polled.containsKey(realm));
    }

    void refresh() {
        listings.refresh();
    }
}
