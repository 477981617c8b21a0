package dev.guerdon.live.bounty;

import dev.guerdon.contract.api.KingdomsApi;
import dev.guerdon.contract.model.KingdomEntry;
import dev.guerdon.contract.model.KingdomPage;
import dev.guerdon.contract.model.KingdomSettings;
import dev.guerdon.contract.model.KingdomState;
import dev.guerdon.contract.model.KingdomSummary;
import dev.guerdon.contract.model.KingdomWorld;
import dev.guerdon.contract.model.TileMap;
import dev.guerdon.contract.model.TreasuryPayment;
import dev.guerdon.live.realm.Purpose;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.http.Page;
import dev.guerdon.views.TileMaps;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Kingdoms and their treasuries. */
@Blocking
public class KingdomsResource implements KingdomsApi {
    private final RealmRoutes routes;
    private final Kingdoms kingdoms;

    KingdomsResource(RealmRoutes routes, Kingdoms kingdoms) {
        this.routes = routes;
        this.kingdoms = kingdoms;
    }

    @Override
    public Uni<RestResponse<KingdomSummary>> putKingdom(String realm, String id, KingdomSettings settings) {
        return routes.write(
                realm,
                "kingdomFounding",
                command -> KingdomViews.summary(KingdomFounding.foundOrFind(kingdoms, command, id, settings)));
    }

    @Override
    public Uni<RestResponse<KingdomSummary>> getKingdom(String realm, String id) {
        return routes.read(realm, command -> KingdomViews.summary(kingdoms.read(command, id)));
    }

    @Override
    public Uni<RestResponse<KingdomPage>> listKingdoms(String realm, @Nullable String cursor, Integer limit) {
        return routes.read(realm, command -> {
            Page<String> page = Page.of(Kingdoms.idsAfter(command, Page.textAfter(cursor), limit + 1), limit, id -> id);
            return new KingdomPage(page.items().stream().map(KingdomEntry::new).toList()).nextCursor(page.nextCursor());
        });
    }

    @Override
    public Uni<RestResponse<TileMap>> getKingdomMap(String realm, String id) {
        return routes.read(
                realm, command -> TileMaps.of(kingdoms.read(command, id).kingdom()));
    }

    @Override
    public Uni<RestResponse<KingdomWorld>> getKingdomWorld(String realm, String id) {
        return routes.read(realm, command -> {
            StoredKingdom stored = kingdoms.read(command, id);
            KingdomState state = RecordJson.convert(stored.kingdom().state(), KingdomState.class);
            return new KingdomWorld(
                    state.getTick(),
                    state.getHeroes(),
                    KingdomViews.purses(stored),
                    state.getThings(),
                    state.getPotions());
        });
    }

    @Override
    public Uni<RestResponse<KingdomSummary>> payTreasury(String realm, String id, TreasuryPayment payment) {
        return routes.write(realm, new Purpose("treasuryPayment", null, payment.getNote()), command -> {
            StoredKingdom stored = kingdoms.lock(command, id);
            KingdomActions.payTreasury(stored, payment.getAmount());
            return KingdomViews.summary(stored);
        });
    }
}
