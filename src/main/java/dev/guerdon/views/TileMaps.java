package dev.guerdon.views;

import dev.guerdon.contract.model.TileMap;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.bounty.Kingdom;
import dev.guerdon.rules.bounty.Terrain;
import dev.guerdon.rules.bounty.TileSet;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Converts kingdom maps to and from the contract's form, a base64 bitmap with one bit for each tile. */
public final class TileMaps {
    private TileMaps() {}

    public static TileMap of(Kingdom kingdom) {
        return new TileMap(kingdom.explored().width(), kingdom.explored().height())
                .blocked(encode(kingdom.terrain().blocked()))
                .explored(encode(kingdom.explored()));
    }

    public static Terrain terrain(TileMap map, String pointer) {
        return new Terrain(decode(map, map.getBlocked(), pointer + "/blocked"));
    }

    public static TileSet explored(TileMap map, String pointer) {
        return decode(map, map.getExplored(), pointer + "/explored");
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
            throw Refusal.invalid(pointer, Fault.Kind.BAD_FORMAT, Phrase.of("kingdoms.notBase64"));
        }
        if (bytes.length != bytesFor(none)) {
            throw Refusal.invalid(
                    pointer,
                    Fault.Kind.OUT_OF_BOUNDS,
                    Phrase.of("kingdoms.wrongMapBytes", bytes.length, bytesFor(none)));
        }
        return none.with(BitSet.valueOf(bytes));
    }

    private static int bytesFor(TileSet tiles) {
        return (tiles.width() * tiles.height() + Byte.SIZE - 1) / Byte.SIZE;
    }
}
