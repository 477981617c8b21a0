package dev.guerdon.bounty.api;

import dev.guerdon.bounty.rules.Kingdom;
import dev.guerdon.bounty.rules.Terrain;
import dev.guerdon.bounty.rules.TileSet;
import dev.guerdon.bounty.store.KingdomJson;
import dev.guerdon.bounty.store.StoredKingdom;
import dev.guerdon.contract.model.HeroPurse;
import dev.guerdon.contract.model.KingdomSummary;
import dev.guerdon.contract.model.Tile;
import dev.guerdon.contract.model.TileMap;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.platform.values.Fault;
import dev.guerdon.realm.Command;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Kingdoms and their maps, to and from the contract. */
final class KingdomViews {
    private KingdomViews() {}

    static KingdomSummary summary(Command command, StoredKingdom stored) {
        Kingdom kingdom = stored.kingdom();
        return new KingdomSummary(
                stored.id(),
                command.ruleset().ref(),
                kingdom.state().tick(),
                kingdom.treasury(),
                kingdom.escrow(),
                new TileMap(kingdom.explored().width(), kingdom.explored().height()),
                KingdomJson.convert(kingdom.castle().position(), Tile.class));
    }

    static Map<String, HeroPurse> purses(StoredKingdom stored) {
        Map<String, HeroPurse> purses = new TreeMap<>();
        stored.wealth()
                .forEach(
                        (hero, wealth) -> purses.put(hero, new HeroPurse(wealth.gold(), wealth.xp(), wealth.renown())));
        return purses;
    }

    static TileMap map(Kingdom kingdom) {
        return new TileMap(kingdom.explored().width(), kingdom.explored().height())
                .blocked(encode(kingdom.terrain().blocked()))
                .explored(encode(kingdom.explored()));
    }

    static Terrain terrain(TileMap map) {
        return new Terrain(decode(map, map.getBlocked(), "/map/blocked"));
    }

    static TileSet explored(TileMap map) {
        return decode(map, map.getExplored(), "/map/explored");
    }

    private static String encode(TileSet tiles) {
        return Base64.getEncoder().encodeToString(Arrays.copyOf(tiles.bits().toByteArray(), bytesFor(tiles)));
    }

    private static TileSet decode(TileMap map, @Nullable String base64, String pointer) {
        TileSet none = TileSet.none(map.getWidth(), map.getHeight());
        if (base64 == null) {
            return none;
        }
        byte[] bytes;
        try {
            bytes = Base64.getDecoder().decode(base64);
        } catch (IllegalArgumentException e) {
            throw Refusal.invalid(pointer, Fault.Kind.BAD_FORMAT, "must be base64");
        }
        if (bytes.length != bytesFor(none)) {
            throw Refusal.invalid(
                    pointer,
                    Fault.Kind.OUT_OF_BOUNDS,
                    "holds " + bytes.length + " bytes, and a map of this size takes " + bytesFor(none));
        }
        return none.with(BitSet.valueOf(bytes));
    }

    private static int bytesFor(TileSet tiles) {
        return (tiles.width() * tiles.height() + Byte.SIZE - 1) / Byte.SIZE;
    }
}
