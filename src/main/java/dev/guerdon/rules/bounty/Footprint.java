package dev.guerdon.rules.bounty;

/** A rectangle of tiles, both corners included. Distances are Euclidean and measured from its edge. */
public record Footprint(int left, int top, int right, int bottom) {
    public static Footprint around(Point centre, int side) {
        return new Footprint(
                centre.x() - (side - 1) / 2, centre.y() - (side - 1) / 2, centre.x() + side / 2, centre.y() + side / 2);
    }

    public static Footprint of(Point tile) {
        return around(tile, 1);
    }

    public double distanceTo(Footprint other) {
        long across = Math.max(0, Math.max(left - other.right, other.left - right));
        long down = Math.max(0, Math.max(top - other.bottom, other.top - bottom));
        return Math.sqrt((double) (across * across + down * down));
    }

    public double distanceTo(Point tile) {
        return distanceTo(of(tile));
    }

    /**
     * True if the distance is strictly less than the radius. The square root of a perfect square is exact in floating
     * point, so rounding cannot move the boundary.
     */
    public boolean within(int radius, Point tile) {
        return distanceTo(tile) < radius;
    }

    public boolean within(int radius, Footprint other) {
        return distanceTo(other) < radius;
    }
}
