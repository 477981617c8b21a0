package dev.guerdon.ruleset;

import dev.guerdon.access.Caller;
import dev.guerdon.contract.model.LiveRealms;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** Names the live realms that a change to a ruleset reaches, so that its author knows whose players it will pay. */
@Singleton
class ReachedRealms {
    private static final int MAX_NAMED = 1000;

    private final RealmRulesets realms;

    ReachedRealms(RealmRulesets realms) {
        this.realms = realms;
    }

    /** Always empty for a game key or no key. They may validate a change, but may not learn which realms exist. */
    Uni<Optional<LiveRealms>> shownTo(Caller caller, String rulesetName) {
        if (!caller.readsEveryRuleset()) {
            return Uni.createFrom().item(Optional.empty());
        }
        return realms.liveFollowersOf(rulesetName).map(ReachedRealms::view);
    }

    private static Optional<LiveRealms> view(List<String> ids) {
        return ids.isEmpty()
                ? Optional.empty()
                : Optional.of(new LiveRealms(ids.size(), ids.subList(0, Math.min(ids.size(), MAX_NAMED))));
    }
}
