package dev.guerdon.rules.bounty;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * An immutable set of a map's tiles, held as a bitmap in square chunks. An edited copy shares the chunks that did not
 * change, and the store writes only those that did.
 */
public final class TileSet {
    /** A chunk is a square of this side: one int for each of its rows. */
    public static final int CHUNK_SIDE = Integer.SIZE;

    private static final int[] EMPTY = new int[CHUNK_SIDE];

    private final int width;
    private final int height;
    private final int[][] chunks;

    private TileSet(int width, int height, int[][] chunks) {
        this.width = width;
        this.height = height;
        this.chunks = chunks;
    }

    public static TileSet none(int width, int height) {
        int[][] chunks = new int[chunksFor(width) * chunksFor(height)][];
        Arrays.fill(chunks, EMPTY);
        return new TileSet(width, height, chunks);
    }

    private static int chunksFor(int tiles) {
        return (tiles + CHUNK_SIDE - 1) / CHUNK_SIDE;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean has(int x, int y) {
        return (chunks[chunkAt(x, y)][y % CHUNK_SIDE] >>> (x % CHUNK_SIDE) & 1) != 0;
    }

    private int chunkAt(int x, int y) {
        return y / CHUNK_SIDE * chunksFor(width) + x / CHUNK_SIDE;
    }

    /** Adds the given tiles, numbered row after row. Bits past the last tile are ignored. */
    public TileSet with(BitSet tiles) {
        Editor editor = edit();
        tiles.stream()
                .takeWhile(tile -> tile < width * height)
                .forEach(tile -> editor.setRow(tile / width, tile % width, tile % width, true));
        return editor.done();
    }

    public BitSet bits() {
        BitSet tiles = new BitSet(width * height);
        IntStream.range(0, width * height)
                .filter(tile -> has(tile % width, tile / width))
                .forEach(tiles::set);
        return tiles;
    }

    public int[] chunk(int number) {
        return chunks[number].clone();
    }

    /** Replaces chunks by number. Returns this same instance if none of them differs. */
    public TileSet withChunks(Map<Integer, int[]> replaced) {
        if (replaced.entrySet().stream().allMatch(chunk -> Arrays.equals(chunks[chunk.getKey()], chunk.getValue()))) {
            return this;
        }
        int[][] copy = chunks.clone();
        replaced.forEach((number, rows) -> copy[number] = rows.clone());
        return new TileSet(width, height, copy);
    }

    public IntStream chunksChangedSince(TileSet earlier) {
        return IntStream.range(0, chunks.length)
                .filter(number -> !Arrays.equals(chunks[number], earlier.chunks[number]));
    }

    /** The tiles that {@code earlier} lacks, each numbered {@code y * width + x}. */
    public IntStream tilesAddedSince(TileSet earlier) {
        return chunksChangedSince(earlier)
                .flatMap(chunk -> IntStream.range(0, CHUNK_SIDE * CHUNK_SIDE)
                        .filter(bit -> ((chunks[chunk][bit / CHUNK_SIDE] & ~earlier.chunks[chunk][bit / CHUNK_SIDE])
                                                >>> (bit % CHUNK_SIDE)
                                        & 1)
                                != 0)
                        .map(bit -> (chunk / chunksFor(width) * CHUNK_SIDE + bit / CHUNK_SIDE) * width
                                + chunk % chunksFor(width) * CHUNK_SIDE
                                + bit % CHUNK_SIDE));
    }

    Editor edit() {
        return new Editor();
    }

    final class Editor {
        private final int[][] edited = chunks.clone();
        private boolean changed;

        /**
         * Sets or clears a row's tiles from {@code fromX} to {@code toX} inclusive, ignoring any that are off the map.
         */
        void setRow(int y, int fromX, int toX, boolean present) {
            int last = Math.min(toX, width - 1);
            for (int x = Math.max(fromX, 0); y >= 0 && y < height && x <= last; x = (x / CHUNK_SIDE + 1) * CHUNK_SIDE) {
                int count = Math.min(last - x + 1, CHUNK_SIDE - x % CHUNK_SIDE);
                int mask = (-1 >>> (CHUNK_SIDE - count)) << (x % CHUNK_SIDE);
                int number = chunkAt(x, y);
                int before = edited[number][y % CHUNK_SIDE];
                int after = present ? before | mask : before & ~mask;
                if (after != before) {
                    edited[number] = edited[number] == chunks[number] ? chunks[number].clone() : edited[number];
                    edited[number][y % CHUNK_SIDE] = after;
                    changed = true;
                }
            }
        }

        /** Every tile within the radius of the footprint. */
        void addAround(Footprint place, int radius) {
            for (int y = place.top() - radius + 1; y < place.bottom() + radius; y++) {
                int down = Math.max(0, Math.max(place.top() - y, y - place.bottom()));
                int across = (int) Math.sqrt(radius * radius - down * down - 1.0);
                setRow(y, place.left() - across, place.right() + across, true);
            }
        }

        TileSet done() {
            return changed ? new TileSet(width, height, edited) : TileSet.this;
        }
    }
}
