package dev.guerdon.rules.bounty;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Which tiles can be walked on. The tiles reachable from the castle are computed on first use, and cached. */
public final class Terrain {
    private record Reach(Footprint castle, BitSet tiles) {}

    private final TileSet blocked;
    private volatile @Nullable Reach reach;

    public Terrain(TileSet blocked) {
        this.blocked = blocked;
    }

    public TileSet blocked() {
        return blocked;
    }

    /** Returns this terrain, with its cache, if the blocked tiles are the same object. */
    @SuppressWarnings("ReferenceEquality")
    public Terrain with(TileSet nowBlocked) {
        return nowBlocked == blocked ? this : new Terrain(nowBlocked);
    }

    public boolean contains(Point tile) {
        return tile.x() >= 0 && tile.y() >= 0 && tile.x() < blocked.width() && tile.y() < blocked.height();
    }

    boolean walkable(Point tile) {
        return contains(tile) && !blocked.has(tile.x(), tile.y());
    }

    boolean reachable(Footprint castle, Point tile) {
        return contains(tile) && reachableFrom(castle).get(tile.y() * blocked.width() + tile.x());
    }

    /**
     * Searches ever wider square rings until no nearer tile is possible. It always ends, since the castle is reachable.
     */
    Point nearestReachable(Footprint castle, Point wanted) {
        Footprint goal = Footprint.of(wanted);
        Point best = null;
        for (int ring = 0; best == null || ring < goal.distanceTo(best); ring++) {
            for (int dy = -ring; dy <= ring; dy++) {
                for (int dx = -ring; dx <= ring; dx += Math.abs(dy) == ring ? 1 : 2 * ring) {
                    Point tile = new Point(wanted.x() + dx, wanted.y() + dy);
                    if (reachable(castle, tile) && (best == null || goal.distanceTo(tile) < goal.distanceTo(best))) {
                        best = tile;
                    }
                }
            }
        }
        return best;
    }

    private BitSet reachableFrom(Footprint castle) {
        Reach known = reach;
        if (known == null || !known.castle().equals(castle)) {
            known = new Reach(castle, flood(castle));
            reach = known;
        }
        return known.tiles();
    }

    /**
     * Flood fill from the castle, with no diagonal steps. The castle's own tiles count as open even if the map blocks
     * them.
     */
    private BitSet flood(Footprint castle) {
        int width = blocked.width();
        BitSet open = blocked.bits();
        open.flip(0, width * blocked.height());
        Deque<Integer> seeds = new ArrayDeque<>();
        for (int y = Math.max(0, castle.top()); y <= Math.min(blocked.height() - 1, castle.bottom()); y++) {
            open.set(y * width + Math.max(0, castle.left()), y * width + Math.min(width - 1, castle.right()) + 1);
            seeds.push(y * width + Math.max(0, castle.left()));
        }
        BitSet reached = new BitSet(open.size());
        while (!seeds.isEmpty()) {
            int seed = seeds.pop();
            if (open.get(seed)) {
                int rowStart = seed - seed % width;
                int from = seed;
                int to = seed + 1;
                while (from > rowStart && open.get(from - 1)) {
                    from--;
                }
                while (to < rowStart + width && open.get(to)) {
                    to++;
                }
                open.clear(from, to);
                reached.set(from, to);
                seedRuns(open, from - width, to - width, seeds);
                seedRuns(open, from + width, to + width, seeds);
            }
        }
        return reached;
    }

    private static void seedRuns(BitSet open, int from, int to, Deque<Integer> seeds) {
        for (int tile = Math.max(0, from); tile < to; tile++) {
            if (open.get(tile) && (tile == from || !open.get(tile - 1))) {
                seeds.push(tile);
            }
        }
    }
}
