package dev.guerdon.simulation;

import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.ruleset.Drafts;
import dev.guerdon.ruleset.Ruleset;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Merges the answers of one simulation that was split into ranges of kills or runs, perhaps across several instances.
 */
public final class RangeMerge {
    /** The range that one part covers. {@code question} holds the values that must be equal in all parts. */
    public record Span(List<?> question, long first, long count) {}

    private RangeMerge() {}

    public static String fingerprint(Drafts.Pair rulesets, Object question) {
        return DigestUtils.sha256Hex(
                (rulesets.both().stream().map(Ruleset::identity).toList() + "\n" + question));
    }

    public static <T> T merge(List<T> parts, Function<T, Span> spanOf, BinaryOperator<T> join) {
        List<Span> spans = parts.stream().map(spanOf).toList();
        List<Integer> order = IntStream.range(0, parts.size())
                .boxed()
                .sorted(Comparator.comparingLong(index -> spans.get(index).first()))
                .toList();
        long expected = spans.get(order.get(0)).first();
        for (int index : order) {
            Span span = spans.get(index);
            if (!span.question().equals(spans.get(0).question())) {
                throw refusal(index, Phrase.of("simulation.otherQuestion"));
            }
            if (span.first() != expected) {
                throw refusal(index, Phrase.of("simulation.rangeGap", span.first(), expected));
            }
            expected = AnswerNumbers.sum(expected, span.count());
        }
        return order.stream().map(parts::get).reduce(join).orElseThrow();
    }

    private static Refusal refusal(int index, Phrase detail) {
        return Refusal.of(
                ErrorCode.PARTS_MISMATCH,
                Phrase.of("simulation.sendAdjoiningRanges"),
                "/parts/" + index,
                Fault.Kind.NOT_ALLOWED,
                detail);
    }
}
