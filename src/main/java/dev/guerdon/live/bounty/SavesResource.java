package dev.guerdon.live.bounty;

import dev.guerdon.contract.api.SavesApi;
import dev.guerdon.contract.model.BountySettlement;
import dev.guerdon.contract.model.ClosureRequest;
import dev.guerdon.contract.model.HeroPurse;
import dev.guerdon.contract.model.KingdomClosure;
import dev.guerdon.contract.model.KingdomSave;
import dev.guerdon.contract.model.KingdomState;
import dev.guerdon.contract.model.KingdomSummary;
import dev.guerdon.contract.model.ThingState;
import dev.guerdon.live.realm.Purpose;
import dev.guerdon.live.realm.RealmRoutes;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.bounty.Kingdom;
import dev.guerdon.rules.bounty.Thing;
import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.KeyKind;
import dev.guerdon.views.TileMaps;
import io.smallrye.common.annotation.Blocking;
import io.smallrye.mutiny.Uni;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jboss.resteasy.reactive.RestResponse;

/** Routes that export, import and close a kingdom, for saved games. */
@Blocking
public class SavesResource implements SavesApi {
    private static final int FORMAT = 1;

    private final RealmRoutes routes;
    private final Kingdoms kingdoms;

    SavesResource(RealmRoutes routes, Kingdoms kingdoms) {
        this.routes = routes;
        this.kingdoms = kingdoms;
    }

    @Override
    public Uni<RestResponse<KingdomSave>> exportKingdom(String realm, String id) {
        return routes.read(realm, command -> {
            StoredKingdom stored = kingdoms.read(command, id);
            Kingdom kingdom = stored.kingdom();
            return new KingdomSave(
                    FORMAT,
                    kingdom.treasury(),
                    KingdomViews.purses(stored),
                    TileMaps.of(kingdom),
                    RecordJson.convert(kingdom.state(), KingdomState.class));
        });
    }

    @Override
    public Uni<RestResponse<KingdomSummary>> importKingdom(String realm, String id, KingdomSave save) {
        requireKnownKinds(save.getState().getThings());
        Map<String, KingdomAccounts.Wealth> wealth = new TreeMap<>();
        Map<String, Long> gold = new TreeMap<>();
        save.getPurses().forEach((hero, purse) -> {
            wealth.put(hero, new KingdomAccounts.Wealth(purse.getGold(), purse.getXp(), purse.getRenown()));
            gold.put(hero, purse.getGold());
        });
        Kingdom saved = new Kingdom(
                RecordJson.convert(save.getState(), Kingdom.State.class),
                TileMaps.terrain(save.getMap(), "/map"),
                TileMaps.explored(save.getMap(), "/map"),
                save.getTreasury(),
                gold);
        return routes.write(
                realm, "kingdomImport", command -> KingdomViews.summary(kingdoms.restore(command, id, saved, wealth)));
    }

    /** The schema cannot check kinds: answers use the same type, so it has a string there, to allow new kinds later. */
    private static void requireKnownKinds(List<ThingState> things) {
        List<String> known =
                Arrays.stream(Thing.Kind.values()).map(EnumNames::camelCase).toList();
        for (int i = 0; i < things.size(); i++) {
            if (!known.contains(things.get(i).getKind())) {
                throw Refusal.invalid(List.of(Fault.unknown(
                        "/state/things/" + i + "/kind",
                        KeyKind.KIND,
                        things.get(i).getKind(),
                        known)));
            }
        }
    }

    @Override
    public Uni<RestResponse<KingdomClosure>> closeKingdom(String realm, String id, ClosureRequest request) {
        return routes.write(realm, new Purpose("kingdomClosure", null, request.getNote()), command -> {
            StoredKingdom stored = kingdoms.lock(command, id);
            Map<String, HeroPurse> purses = KingdomViews.purses(stored);

            List<BountySettlement> settlements = RecordJson.convertAll(stored.close(), BountySettlement.class);
            return new KingdomClosure(stored.kingdom().treasury(), purses, settlements);
        });
    }
}
