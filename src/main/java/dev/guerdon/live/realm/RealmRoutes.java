package dev.guerdon.live.realm;

import dev.guerdon.access.Caller;
import dev.guerdon.access.CurrentCaller;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.http.CurrentRequest;
import dev.guerdon.platform.http.RealmQueue;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestResponse;
import org.jboss.resteasy.reactive.common.util.Encode;

/**
 * Connects HTTP resources to {@link Commands}. It reads the caller and the idempotency key from the request, and builds
 * the response.
 */
@Singleton
public class RealmRoutes {
    private final Commands commands;
    private final CurrentCaller caller;
    private final CurrentRequest http;
    private final SharedCommits shared;
    private final RealmQueue queue;

    RealmRoutes(Commands commands, CurrentCaller caller, CurrentRequest http, SharedCommits shared, RealmQueue queue) {
        this.shared = shared;
        this.queue = queue;
        this.commands = commands;
        this.caller = caller;
        this.http = http;
    }

    public <T> Uni<RestResponse<T>> write(String realm, String cause, Function<Command, T> work) {
        return write(realm, Purpose.of(cause), work);
    }

    public <T> Uni<RestResponse<T>> write(String realm, Purpose purpose, Function<Command, T> work) {
        return Answers.alreadyJson(Uni.createFrom().item(response(commands.write(request(realm, purpose), work))));
    }

    /** For a command that has stated its needs. It takes few round trips, and may share a commit. */
    public <T> Uni<RestResponse<T>> write(String realm, Purpose purpose, Needs needs, Function<Command, T> work) {
        return Answers.alreadyJson(Uni.createFrom()
                .completionStage(shared.write(Order.of(request(realm, purpose), needs, work), queue.threadsOf(realm))
                        .thenApply(RealmRoutes::response)));
    }

    private CommandRequest request(String realm, Purpose purpose) {
        String key = http.headerInContract("Idempotency-Key");
        Caller who = caller.get();
        return new CommandRequest(
                realm, who, purpose, key == null ? null : Idempotency.of(who, key, http.fingerprint()));
    }

    private static RestResponse<String> response(Commands.Receipt receipt) {
        RestResponse.ResponseBuilder<String> answer = Answers.json(200, receipt.answer());
        if (receipt.transaction() != null) {
            // A header holds only ASCII, so the id is written as it would be in a path, which ends at a semicolon.
            answer.header(
                    "Transaction-Id",
                    Encode.encodePathSegmentAsIs(receipt.transaction()).replace(";", "%3B"));
        }
        return (receipt.replayed() ? answer.header("Idempotent-Replayed", "true") : answer).build();
    }

    /** Refuses a caller who may not use the realm, before costly work that is done outside a transaction. */
    public void requireOpen(String realm) {
        commands.read(realm, caller.get(), command -> realm);
    }

    /** For a read of much of a realm's history. */
    public <T> Uni<RestResponse<T>> readAtLength(String realm, Function<Command, T> work) {
        return Transaction.LONG_READ.call(() -> read(realm, work));
    }

    public <T> Uni<RestResponse<T>> read(String realm, Function<Command, T> work) {
        return Answers.ok(commands.read(realm, caller.get(), work));
    }
}
