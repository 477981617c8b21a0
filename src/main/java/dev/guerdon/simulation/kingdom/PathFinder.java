package dev.guerdon.simulation.kingdom;

import static java.util.Objects.requireNonNull;

import dev.guerdon.rules.bounty.Footprint;
import dev.guerdon.rules.bounty.Orders;
import dev.guerdon.rules.bounty.Point;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.simulation.WorkAllowance;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds paths around water and warning zones. Its caches are shared between runs, and never change a path. */
final class PathFinder {
    private static final int MAX_KEPT_TILES = 2_000_000;
    private static final long MAX_TILES_SEARCHED = 300_000_000;

    /** A goal that stands for every open tile outside the warning zones. */
    private static final int WAY_OUT = -1;

    private record Goal(List<Orders.Zone> zones, int tile) {}

    private final int width;
    private final int height;
    private final Passage land;
    private final LongConsumer spend;
    private final Map<List<Orders.Zone>, Passage> passages = new ConcurrentHashMap<>();

    /** Cached for each goal: the number of steps from each tile to the goal plus one, or 0 if there is no path. */
    private final Map<Goal, char[]> distances = new ConcurrentHashMap<>();

    PathFinder(int width, int height, BitSet closed, WorkAllowance allowance) {
        this.width = width;
        this.height = height;
        this.land = new Passage(List.of(), closed);
        this.spend = allowance.meter(MAX_TILES_SEARCHED, Phrase.of("simulation.pathsTooLong"));
    }

    Passage overLand() {
        return land;
    }

    Passage avoiding(List<Orders.Zone> zones) {
        return zones.isEmpty()
                ? land
                : passages.computeIfAbsent(zones, same -> {
                    spend.accept(10L * width * height);
                    BitSet closed = (BitSet) land.closed.clone();
                    zones.forEach(zone -> close(zone, closed));
                    return new Passage(zones, closed);
                });
    }

    private void close(Orders.Zone zone, BitSet closed) {
        Point centre = zone.centre();
        Footprint flag = Footprint.of(centre);
        int reach = zone.radius();
        int left = Math.max(0, centre.x() - reach);
        int right = Math.min(width, centre.x() + reach);
        for (int y = Math.max(0, centre.y() - reach); y < Math.min(height, centre.y() + reach); y++) {
            spend.accept(right - left);
            for (int x = left; x < right; x++) {
                if (flag.within(reach, new Point(x, y))) {
                    closed.set(y * width + x);
                }
            }
        }
    }

    /** The tiles that one kind of walker may use. */
    final class Passage {
        private final List<Orders.Zone> zones;
        private final BitSet closed;

        /** For each tile, a bit mask of the moves allowed from it: eight directions, and standing still. */
        private final short[] moves = new short[width * height];

        private Passage(List<Orders.Zone> zones, BitSet closed) {
            this.zones = zones;
            this.closed = closed;
            for (int tile = 0; tile < moves.length; tile++) {
                for (int way = 0; way < 9; way++) {
                    if (canStep(tile % width, tile / width, way % 3 - 1, way / 3 - 1)) {
                        moves[tile] = (short) (moves[tile] | 1 << way);
                    }
                }
            }
        }

        boolean isOpen(int x, int y) {
            return x >= 0 && y >= 0 && x < width && y < height && !closed.get(y * width + x);
        }

        /**
         * The next tiles of a shortest path: one tile if the direct line is clear, else the tiles up to where it is.
         * Empty if there is no path. A walker inside a warning zone first gets the path out of it.
         */
        Deque<Point> way(Point from, Point to) {
            Deque<Point> way = new ArrayDeque<>(1);
            if (!isOpen(from.x(), from.y())) {
                land.descend(from, to, distancesTo(WAY_OUT), tile -> isOpen(tile.x(), tile.y()), way);
            } else if (isStraightOn(from, to)) {
                way.add(new Point(
                        from.x() + Integer.signum(to.x() - from.x()), from.y() + Integer.signum(to.y() - from.y())));
            } else if (isOpen(to.x(), to.y())) {
                descend(from, to, distancesTo(to.y() * width + to.x()), tile -> isStraightOn(tile, to), way);
            }
            return way;
        }

        private void descend(Point from, Point to, char[] steps, Predicate<Point> farEnough, Deque<Point> way) {
            Point here = from;
            while (steps[here.y() * width + here.x()] > 1 && !farEnough.test(here)) {
                here = downhill(here, to, steps);
                way.add(here);
            }
            spend.accept(10L * way.size());
        }

        private boolean isStraightOn(Point from, Point to) {
            int x = from.x();
            int y = from.y();
            while (x != to.x() || y != to.y()) {
                int dx = Integer.signum(to.x() - x);
                int dy = Integer.signum(to.y() - y);
                if (!canStep(x, y, dx, dy)) {
                    return false;
                }
                x += dx;
                y += dy;
            }
            return true;
        }

        /**
         * A diagonal step may not cut a blocked corner, so that paths agree with what {@code Terrain} calls reachable.
         */
        private boolean canStep(int x, int y, int dx, int dy) {
            return isOpen(x + dx, y + dy) && isOpen(x + dx, y) && isOpen(x, y + dy);
        }

        /** Of the steps that shorten the path, the one that ends nearest the destination in a straight line. */
        private Point downhill(Point from, Point to, char[] steps) {
            Footprint destination = Footprint.of(to);
            Point best = null;
            for (int way = 0; way < 9; way++) {
                Point next = new Point(from.x() + way % 3 - 1, from.y() + way / 3 - 1);
                if (canStep(from.x(), from.y(), way % 3 - 1, way / 3 - 1)
                        && steps[next.y() * width + next.x()] < steps[from.y() * width + from.x()]
                        && (best == null || destination.distanceTo(next) < destination.distanceTo(best))) {
                    best = next;
                }
            }
            return requireNonNull(best);
        }

        private char[] distancesTo(int goal) {
            if (distances.size() * width * height > MAX_KEPT_TILES) {
                distances.keySet().stream().findAny().ifPresent(distances::remove);
            }
            return distances.computeIfAbsent(
                    new Goal(zones, goal),
                    same -> goal == WAY_OUT
                            ? land.flood(IntStream.range(0, width * height)
                                    .filter(tile -> !closed.get(tile))
                                    .toArray())
                            : flood(new int[] {goal}));
        }

        private char[] flood(int[] goals) {
            spend.accept((long) width * height);
            char[] steps = new char[width * height];
            int[] queue = Arrays.copyOf(goals, steps.length);
            IntStream.of(goals).forEach(goal -> steps[goal] = 1);
            for (int head = 0, tail = goals.length; head < tail; head++) {
                int tile = queue[head];
                for (int way = 0; way < 9; way++) {
                    int next = tile + (way / 3 - 1) * width + way % 3 - 1;
                    if ((moves[tile] >> way & 1) != 0 && steps[next] == 0) {
                        steps[next] = (char) (steps[tile] + 1);
                        queue[tail++] = next;
                    }
                }
            }
            return steps;
        }
    }
}
