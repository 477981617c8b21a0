package dev.guerdon.live.bounty;

import dev.guerdon.contract.model.HeroPurse;
import dev.guerdon.contract.model.KingdomSummary;
import dev.guerdon.contract.model.Tile;
import dev.guerdon.contract.model.TileMap;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.rules.bounty.Kingdom;
import java.util.Map;
import java.util.TreeMap;

/** Kingdoms as the contract shows them. */
final class KingdomViews {
    private KingdomViews() {}

    static KingdomSummary summary(StoredKingdom stored) {
        Kingdom kingdom = stored.kingdom();
        return new KingdomSummary(
                stored.id(),
                stored.command().ruleset().ref(),
                kingdom.state().tick(),
                kingdom.treasury(),
                kingdom.escrow(),
                new TileMap(kingdom.explored().width(), kingdom.explored().height()),
                RecordJson.convert(kingdom.castle().position(), Tile.class));
    }

    static Map<String, HeroPurse> purses(StoredKingdom stored) {
        Map<String, HeroPurse> purses = new TreeMap<>();
        stored.wealth()
                .forEach(
                        (hero, wealth) -> purses.put(hero, new HeroPurse(wealth.gold(), wealth.xp(), wealth.renown())));
        return purses;
    }
}
