package dev.guerdon.live.xp;

import dev.guerdon.contract.api.LevelsApi;
import dev.guerdon.contract.model.AwardPayment;
import dev.guerdon.contract.model.AwardRequest;
import dev.guerdon.contract.model.CharacterPity;
import dev.guerdon.live.inventory.InventoryViews;
import dev.guerdon.live.progression.StoredPity;
import dev.guerdon.live.realm.Needs;
import dev.guerdon.live.realm.Purpose;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.live.trade.LevelUps;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.SortedMap;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** A character's awards and pity counts. */
@Blocking
public class LevelsResource implements LevelsApi {
    private final RealmRoutes routes;

    LevelsResource(RealmRoutes routes) {
        this.routes = routes;
    }

    @Override
    public Uni<RestResponse<AwardPayment>> payAward(
            String realm, String character, AwardRequest request, @Nullable String acceptLanguage) {
        return routes.write(
                realm,
                new Purpose("award", request.getReason(), request.getNote()),
                LevelUps.needsOfEarning(new Needs(), List.of(character)),
                command -> TrackAwards.pay(InventoryViews.of(command, acceptLanguage), character, request));
    }

    @Override
    public Uni<RestResponse<CharacterPity>> getPity(String realm, String character) {
        return routes.read(realm, command -> {
            command.character(character);
            SortedMap<String, Long> counts = new StoredPity(command, character).aboveZero();
            if (command.ruleset().rules().loot() != null) {
                command.ruleset().loot().pityCounters().keySet().forEach(counter -> counts.putIfAbsent(counter, 0L));
            }
            return new CharacterPity(command.ruleset().ref(), counts);
        });
    }
}
