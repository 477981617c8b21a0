package dev.guerdon.platform.contract;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.benchmark.Rounds;
import dev.guerdon.rules.values.Language;
import dev.guerdon.rules.xp.Step;
import dev.guerdon.views.Sentences;
import java.text.MessageFormat;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The two pieces of plumbing that are kept for their speed, each against the library that could replace it. */
class LibraryBenchmark {
    private static volatile Object lastResult;

    @Test
    void theQuickCheckAgainstTheValidator() {
        String attack =
                "{action: 'attack', actor: {level: 3, race: 'human', camp: 'humans'}, target: {level: 5, race: 'angel'}}";
        JsonNode batch = json("{scenarios: %s}", Collections.nCopies(1000, attack));
        SchemaCheck check = Contract.shape("XpSimulationBatchRequest");
        assertThat(check.plainlyFits(batch)).isTrue();
        assertThat(check.validate(batch)).isEmpty();

        compare("checking 1,000 scenarios", 200, () -> check.plainlyFits(batch), () -> check.validate(batch));
    }

    @Test
    void sentencesAgainstMessageFormat() {
        Sentences<Step.Reason> sentences = new Sentences<>("xp", Step.Reason.class);
        MessageFormat parsed =
                new MessageFormat("The level gap is the target''s {0} less the actor''s {1}: {2}.", Locale.ROOT);
        List<Integer> facts = List.of(5, 3, 2);
        Supplier<String> ours = () -> sentences.say(Language.ENGLISH, Step.Reason.ACTOR_GAP, facts);
        // Its quickest safe use: parsed once, cloned because it is not thread-safe, and given no number to format.
        Supplier<String> library = () -> ((MessageFormat) parsed.clone()).format(new Object[] {
            facts.get(0).toString(), facts.get(1).toString(), facts.get(2).toString()
        });
        assertThat(library.get()).isEqualTo(ours.get());

        compare("one sentence", 1_000_000, ours, library);
    }

    private static void compare(String what, int calls, Supplier<?> ours, Supplier<?> library) {
        Rounds ourTimes = new Rounds();
        Rounds libraryTimes = new Rounds();
        for (int round = -5; round < 5; round++) {
            double ourNanos = nanosEach(calls, ours);
            double libraryNanos = nanosEach(calls, library);
            if (round >= 0) {
                ourTimes.add(ourNanos);
                libraryTimes.add(libraryNanos);
            }
        }
        System.out.printf(
                "RESULT %s: ours %.0f ns, the library %.0f ns, ratio %s%n",
                what, ourTimes.median(), libraryTimes.median(), libraryTimes.against(ourTimes));
        assertThat(lastResult).isNotNull();
    }

    private static double nanosEach(int calls, Supplier<?> work) {
        long start = System.nanoTime();
        for (int call = 0; call < calls; call++) {
            lastResult = work.get();
        }
        return (double) (System.nanoTime() - start) / calls;
    }
}
