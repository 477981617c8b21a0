package dev.guerdon.rules.bounty;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class TerrainTest {
    @Property(seed = "11", tries = 100)
    void theFloodAndTheNearestTileAgreeWithAPlainSearch(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 70) int width,
            @ForAll @IntRange(min = 1, max = 40) int height) {
        Random random = new Random(seed);
        BitSet water = new BitSet();
        IntStream.range(0, width * height)
                .filter(tile -> random.nextInt(100) < 35)
                .forEach(water::set);
        Terrain terrain = new Terrain(TileSet.none(width, height).with(water));
        Point castle = new Point(random.nextInt(width), random.nextInt(height));
        Set<Point> reached = new HashSet<>(Set.of(castle));
        for (Deque<Point> edge = new ArrayDeque<>(reached); !edge.isEmpty(); ) {
            Point tile = edge.pop();
            Stream.of(
                            new Point(tile.x() - 1, tile.y()),
                            new Point(tile.x() + 1, tile.y()),
                            new Point(tile.x(), tile.y() - 1),
                            new Point(tile.x(), tile.y() + 1))
                    .filter(next ->
                            terrain.contains(next) && !water.get(next.y() * width + next.x()) && reached.add(next))
                    .forEach(edge::push);
        }

        assertThat(terrain.blocked().bits()).isEqualTo(water);
        assertThat(IntStream.range(0, width * height)
                        .mapToObj(tile -> new Point(tile % width, tile / width))
                        .filter(tile -> terrain.reachable(Footprint.of(castle), tile))
                        .collect(Collectors.toSet()))
                .isEqualTo(reached);
        Point wanted = new Point(random.nextInt(width), random.nextInt(height));
        assertThat(Footprint.of(wanted).distanceTo(terrain.nearestReachable(Footprint.of(castle), wanted)))
                .isEqualTo(reached.stream()
                        .mapToDouble(Footprint.of(wanted)::distanceTo)
                        .min()
                        .orElseThrow());
    }
}
