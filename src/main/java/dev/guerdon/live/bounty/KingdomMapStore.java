package dev.guerdon.live.bounty;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.rules.bounty.Kingdom;
import dev.guerdon.rules.bounty.Terrain;
import dev.guerdon.rules.bounty.TileSet;
import jakarta.inject.Singleton;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Stores and caches kingdom maps. A map is stored in chunks, each with the revision that last changed it, so that only
 * changed chunks are read or written.
 */
@Singleton
class KingdomMapStore {
    /** About 128 maps of the largest size, at three bits a tile. */
    private static final long MAX_CACHED_TILES = 128_000_000;

    /** Added to each map's cache weight, because even the smallest map takes some memory. */
    private static final int TILES_OF_OVERHEAD = 10_000;

    record Known(long revision, Terrain terrain, TileSet explored) {
        static Known blank(int width, int height) {
            return new Known(0, new Terrain(TileSet.none(width, height)), TileSet.none(width, height));
        }
    }

    /** Only committed maps are cached, so a rollback cannot leave the cache wrong. */
    private final Cache<String, Known> byFounding = Caffeine.newBuilder()
            .maximumWeight(MAX_CACHED_TILES)
            .weigher((String founding, Known map) ->
                    map.explored().width() * map.explored().height() + TILES_OF_OVERHEAD)
            .executor(Runnable::run)
            .build();

    Known read(KingdomEntity row) {
        Known known = byFounding.getIfPresent(row.founding);
        if (known != null && known.revision() == row.mapRevision) {
            return known;
        }
        // A read-only transaction may see an older revision than a later command has cached. It then reads all chunks.
        boolean ahead = known != null && known.revision() > row.mapRevision;
        Known base = known == null || ahead ? Known.blank(row.width, row.height) : known;
        Map<Integer, int[]> blocked = new HashMap<>();
        Map<Integer, int[]> explored = new HashMap<>();
        Sql.forEach(
                "select number, blocked, explored from map_chunk where realm = ? and kingdom = ? and revision > ?",
                chunk -> {
                    blocked.put(chunk.getInt(1), rows(chunk.getBytes(2)));
                    explored.put(chunk.getInt(1), rows(chunk.getBytes(3)));
                },
                row.realm,
                row.id,
                base.revision());
        Known read = new Known(
                row.mapRevision,
                base.terrain().with(base.terrain().blocked().withChunks(blocked)),
                base.explored().withChunks(explored));
        remember(row.founding, read);
        return read;
    }

    private void remember(String founding, Known map) {
        byFounding.asMap().merge(founding, map, (one, other) -> one.revision() > other.revision() ? one : other);
    }

    void write(KingdomEntity row, Known before, Kingdom after) {
        TileSet blocked = after.terrain().blocked();
        List<Integer> changed = IntStream.concat(
                        blocked.chunksChangedSince(before.terrain().blocked()),
                        after.explored().chunksChangedSince(before.explored()))
                .distinct()
                .boxed()
                .toList();
        if (!changed.isEmpty()) {
            row.mapRevision++;
            Known written = new Known(row.mapRevision, after.terrain(), after.explored());
            Transaction.afterCommit(() -> remember(row.founding, written));
            Sql.executeForAll(
                    """
                    insert into map_chunk (realm, kingdom, revision, number, blocked, explored)
                    select ?, ?, ?, * from unnest(?::integer[], ?::bytea[], ?::bytea[])
                    on conflict (realm, kingdom, number) do update
                    set revision = excluded.revision, blocked = excluded.blocked, explored = excluded.explored""",
                    changed,
                    number -> Arrays.asList(
                            number,
                            bytea(blocked.chunk(number)),
                            bytea(after.explored().chunk(number))),
                    row.realm,
                    row.id,
                    row.mapRevision);
        }
    }

    private static int[] rows(byte[] stored) {
        int[] rows = new int[TileSet.CHUNK_SIDE];
        ByteBuffer.wrap(stored).asIntBuffer().get(rows);
        return rows;
    }

    private static String bytea(int[] rows) {
        byte[] bytes = new byte[rows.length * Integer.BYTES];
        ByteBuffer.wrap(bytes).asIntBuffer().put(rows);
        return "\\x" + HexFormat.of().formatHex(bytes);
    }
}
