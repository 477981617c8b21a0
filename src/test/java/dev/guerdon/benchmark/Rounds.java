package dev.guerdon.benchmark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** One figure, measured several times in turn with the figure that it is compared with. */
public final class Rounds {
    private final List<Double> values = new ArrayList<>();

    public void add(double value) {
        values.add(value);
    }

    int count() {
        return values.size();
    }

    public double median() {
        return quantile(0.5);
    }

    double quantile(double share) {
        return values.stream().sorted().toList().get((int) (values.size() * share));
    }

    /** Round by round, so that what slows the machine for a while slows both sides. */
    public String against(Rounds other) {
        Rounds ratios = new Rounds();
        IntStream.range(0, values.size()).forEach(round -> ratios.add(values.get(round) / other.values.get(round)));
        return String.format(
                Locale.ROOT,
                "%.2f (%.2f to %.2f)",
                ratios.median(),
                Collections.min(ratios.values),
                Collections.max(ratios.values));
    }
}
