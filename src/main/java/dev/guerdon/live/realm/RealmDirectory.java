package dev.guerdon.live.realm;

import dev.guerdon.platform.database.SnapshotRegistry;
import dev.guerdon.platform.database.TableSnapshot;
import dev.guerdon.ruleset.RealmRulesets;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.stream.Collectors;

/** Caches the name of each realm's ruleset, so that checking a game key's access to a ruleset needs no query. */
@Startup
@Singleton
class RealmDirectory implements RealmRulesets {
    private final TableSnapshot<Map<String, String>> rulesetNames;

    RealmDirectory(SnapshotRegistry snapshots) {
        rulesetNames = snapshots.follow(
                "realm",
                Map.of(),
                previous -> RealmEntity.<RealmEntity>listAll().stream()
                        .collect(Collectors.toMap(realm -> realm.id, realm -> realm.rulesetName)));
    }

    @Override
    public boolean uses(String realm, String rulesetName) {
        return rulesetName.equals(rulesetNames.current().get(realm));
    }

    void refresh() {
        rulesetNames.refresh();
    }
}
