package dev.guerdon.workload;

import static dev.guerdon.testing.Json.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.testing.Database;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Sends commands, a third of them to both instances, and remembers which were acknowledged. */
final class Receipts {
    private static final ExecutorService RIVALS = Executors.newCachedThreadPool();

    /** The last segment of each route that has succeeded, each refusal's code, and each way that a bounty or a reversal has ended. */
    final Set<String> seen = ConcurrentHashMap.newKeySet();

    final AtomicInteger accepted = new AtomicInteger();

    /** Commands that have been sent since this was last reset. */
    final AtomicInteger sent = new AtomicInteger();

    private record Copies(String path, String one, String other) {}

    private record InDoubt(Calls.Request request, Consumer<JsonNode> onSuccess) {}

    private record Answered(Calls.Request request, String answer) {}

    private final Calls calls;
    private final Queue<Copies> differing = new ConcurrentLinkedQueue<>();
    private final Queue<Answered> namingGuests = new ConcurrentLinkedQueue<>();
    private final Set<String> acknowledged = ConcurrentHashMap.newKeySet();

    /** Refusals are not remembered, so an abandoned copy may still succeed after its retry was refused. */
    private final Map<String, InDoubt> inDoubt = new ConcurrentHashMap<>();

    Receipts(Calls calls) {
        this.calls = calls;
    }

    /** The rules may refuse it. If it stands, its answer is passed on once. */
    void post(Random random, String path, String body, Consumer<JsonNode> onSuccess) {
        sent.incrementAndGet();
        String key = Long.toString(random.nextLong());
        Calls.Request request = calls.toRealm("POST", path, Map.of("Idempotency-Key", key), body);
        List<Calls.Reply> replies = copies(random, request);
        replies.forEach(reply -> assertThat(reply.status()).as(reply::text).isIn(200, 404, 409, 422));
        replies.stream()
                .filter(reply -> reply.status() != 200)
                .forEach(reply -> seen.add(json(reply.text()).get("code").asText()));
        Optional<Calls.Reply> success =
                replies.stream().filter(reply -> reply.status() == 200).findFirst();
        if (success.isPresent()) {
            acknowledged.add(key);
            if (Guests.areNamedIn(path + body + success.get().text())) {
                namingGuests.add(new Answered(request, success.get().text()));
            }
            onSuccess.accept(accept(path, replies));
        } else if (replies.stream().anyMatch(Calls.Reply::retried)) {
            inDoubt.put(key, new InDoubt(request, onSuccess));
        }
    }

    /** For a command that needs a key, and that nothing should refuse. */
    JsonNode require(Random random, String path, String body) {
        List<JsonNode> answers = new ArrayList<>();
        post(random, path, body, answers::add);
        assertThat(answers).as("the answer to %s %s", path, body).hasSize(1);
        return answers.get(0);
    }

    /** For a command that needs no key, and that nothing should refuse. */
    JsonNode insist(Random random, String method, String path, String body) {
        sent.incrementAndGet();
        Calls.Request request = calls.toRealm(method, path, Map.of(), body);
        // A PUT is not replayed: its second copy answers with what it finds.
        List<Calls.Reply> replies =
                method.equals("PUT") ? List.of(calls.send(random.nextInt(2), request)) : copies(random, request);
        replies.forEach(reply -> assertThat(reply.status()).as(reply::text).isEqualTo(200));
        return accept(path, replies);
    }

    private List<Calls.Reply> copies(Random random, Calls.Request request) {
        int first = random.nextInt(2);
        return switch (random.nextInt(6)) {
            case 0 -> {
                CompletableFuture<Calls.Reply> rival =
                        CompletableFuture.supplyAsync(() -> calls.send(first + 1, request), RIVALS);
                yield List.of(calls.send(first, request), rival.join());
            }
            case 1 -> {
                Calls.Reply earlier = calls.send(first, request);
                Calls.Reply later = calls.send(first + 1, request);
                if (earlier.status() == 200) {
                    expectSame(request.path(), earlier.text(), later.text());
                }
                yield List.of(earlier, later);
            }
            default -> List.of(calls.send(first, request));
        };
    }

    private JsonNode accept(String path, List<Calls.Reply> replies) {
        List<String> answers = replies.stream()
                .filter(reply -> reply.status() == 200)
                .map(Calls.Reply::text)
                .toList();
        answers.forEach(answer -> expectSame(path, answers.get(0), answer));
        accepted.incrementAndGet();
        seen.add(path.substring(path.lastIndexOf('/') + 1));
        return json(answers.get(0));
    }

    /** An erasure may come between two copies. Its alias may not be known yet, so such a pair is judged at the end. */
    void expectSame(String path, String one, String other) {
        if (Guests.areNamedIn(one) && !one.equals(other)) {
            differing.add(new Copies(path, one, other));
        } else {
            assertThat(other).as("the answer to a repeat of %s", path).isEqualTo(one);
        }
    }

    /** Call it when the erasures have ended. It sends every command that named a guest once more. */
    void assertErasuresChangedOnlyIds(Guests guests) {
        differing.forEach(copies -> assertThat(guests.afterErasures(copies.other()))
                .as("the answer to a repeat of %s", copies.path())
                .isEqualTo(guests.afterErasures(copies.one())));
        assertThat(namingGuests)
                .anyMatch(first -> !guests.afterErasures(first.answer()).equals(first.answer()));
        namingGuests.forEach(first -> assertThat(calls.send(0, first.request()).text())
                .as("the answer to a late repeat of %s", first.request().path())
                .isEqualTo(guests.afterErasures(first.answer())));
    }

    /** Settles those in doubt from the stored keys. No other command may be stored, and none may be missing. */
    void reconcile(Database database) throws SQLException {
        Set<String> stored = new HashSet<>(database.sql("select key from idempotency"));
        assertThat(acknowledged.stream().filter(key -> !stored.contains(key)))
                .as("commands that were acknowledged and lost")
                .isEmpty();
        stored.removeAll(acknowledged);
        for (String key : stored) {
            assertThat(inDoubt).as("a command that was refused, yet stored").containsKey(key);
            // The command is known to be stored, so this is a replay.
            InDoubt doubted = inDoubt.get(key);
            doubted.onSuccess().accept(json(calls.send(0, doubted.request()).text()));
        }
    }
}
