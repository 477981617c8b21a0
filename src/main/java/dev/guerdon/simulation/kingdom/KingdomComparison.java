package dev.guerdon.simulation.kingdom;

import dev.guerdon.contract.model.DifferenceInterval;
import dev.guerdon.contract.model.FlagDifferences;
import dev.guerdon.contract.model.FlagIntervals;
import dev.guerdon.contract.model.FlagSample;
import dev.guerdon.contract.model.KingdomSample;
import dev.guerdon.simulation.AnswerNumbers;
import dev.guerdon.simulation.DifferenceIntervals;
import dev.guerdon.simulation.SumsOfProducts;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The same range of runs under two sets of rules. */
record KingdomComparison(KingdomSample main, KingdomSample other, SumsOfProducts<FlagFigure> products) {
    enum Measure {
        TAKEN,
        COMPLETED,
        DEATHS,
        COST
    }

    record FlagFigure(int flag, Measure measure) {}

    /** Each sample is of the same single run. */
    static KingdomComparison ofOneRun(KingdomSample main, KingdomSample other) {
        Map<FlagFigure, BigInteger> products = new HashMap<>();
        for (int flag = 0; flag < main.getBounties().size(); flag++) {
            for (Measure measure : Measure.values()) {
                long ours = total(main.getBounties().get(flag), measure);
                long theirs = total(other.getBounties().get(flag), measure);
                if (ours != 0 && theirs != 0) {
                    products.put(
                            new FlagFigure(flag, measure),
                            BigInteger.valueOf(ours).multiply(BigInteger.valueOf(theirs)));
                }
            }
        }
        return new KingdomComparison(main, other, new SumsOfProducts<>(products));
    }

    private static long total(FlagSample flag, Measure measure) {
        return switch (measure) {
            case TAKEN -> flag.getTaken().getCount();
            case COMPLETED -> flag.getCompleted().getCount();
            case DEATHS -> flag.getDeaths().getTotal();
            case COST -> flag.getCost().getTotal();
        };
    }

    /** Reads an answer that has a comparison. */
    static KingdomComparison in(KingdomSample part) {
        KingdomSample other = part.getComparison();
        Map<FlagFigure, DifferenceInterval> intervals = new HashMap<>();
        for (int flag = 0; flag < other.getBounties().size(); flag++) {
            FlagIntervals given = other.getBounties().get(flag).getDifferenceIntervals();
            if (given == null) {
                return new KingdomComparison(part, other, SumsOfProducts.unknown());
            }
            intervals.put(new FlagFigure(flag, Measure.TAKEN), given.getTaken());
            intervals.put(new FlagFigure(flag, Measure.COMPLETED), given.getCompleted());
            intervals.put(new FlagFigure(flag, Measure.DEATHS), given.getDeaths());
            intervals.put(new FlagFigure(flag, Measure.COST), given.getCost());
        }
        return new KingdomComparison(part, other, SumsOfProducts.in(intervals));
    }

    /** The next range of runs must start where this one ends. */
    KingdomComparison join(KingdomComparison next) {
        return new KingdomComparison(
                KingdomSamples.join(main, next.main),
                KingdomSamples.join(other, next.other),
                products.plus(next.products));
    }

    KingdomSample answer() {
        int flags = Math.min(main.getBounties().size(), other.getBounties().size());
        for (int flag = 0; flag < flags; flag++) {
            FlagSample ours = main.getBounties().get(flag);
            FlagSample theirs = other.getBounties().get(flag);
            FlagDifferences differences = differences(ours, theirs);
            FlagIntervals intervals = intervals(flag, ours, theirs);
            if (ours.getTicks() != null && theirs.getTicks() != null) {
                differences.medianTicks(
                        ours.getTicks().getP50() - theirs.getTicks().getP50());
                intervals.medianTicks(
                        DifferenceIntervals.ofMedians(ours.getTicksHistogram(), theirs.getTicksHistogram()));
            }
            theirs.differences(differences).differenceIntervals(intervals);
        }
        return main.comparison(other);
    }

    private static FlagDifferences differences(FlagSample ours, FlagSample theirs) {
        return new FlagDifferences(
                AnswerNumbers.tidy(ours.getTaken().getRate() - theirs.getTaken().getRate()),
                AnswerNumbers.tidy(
                        ours.getCompleted().getRate() - theirs.getCompleted().getRate()),
                AnswerNumbers.tidy(
                        ours.getDeaths().getMean() - theirs.getDeaths().getMean()),
                AnswerNumbers.tidy(ours.getCost().getMean() - theirs.getCost().getMean()));
    }

    private FlagIntervals intervals(int flag, FlagSample ours, FlagSample theirs) {
        long runs = main.getRuns();
        return new FlagIntervals(
                DifferenceIntervals.ofRates(ours.getTaken(), theirs.getTaken(), runs, sum(flag, Measure.TAKEN)),
                DifferenceIntervals.ofRates(
                        ours.getCompleted(), theirs.getCompleted(), runs, sum(flag, Measure.COMPLETED)),
                DifferenceIntervals.ofMeans(ours.getDeaths(), theirs.getDeaths(), runs, sum(flag, Measure.DEATHS)),
                DifferenceIntervals.ofMeans(ours.getCost(), theirs.getCost(), runs, sum(flag, Measure.COST)));
    }

    private @Nullable BigInteger sum(int flag, Measure measure) {
        return products.of(new FlagFigure(flag, measure));
    }
}
