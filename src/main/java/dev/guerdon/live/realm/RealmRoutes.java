package dev.guerdon.live.realm;

import dev.guerdon.access.CurrentCaller;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.http.CurrentRequest;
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

    RealmRoutes(Commands commands, CurrentCaller caller, CurrentRequest http) {
        this.commands = commands;
        this.caller = caller;
        this.http = http;
    }

    public <T> Uni<RestResponse<T>> write(String realm, String cause, Function<Command, T> work) {
        return write(realm, Purpose.of(cause), work);
    }

    public <T> Uni<RestResponse<T>> write(String realm, Purpose purpose, Function<Command, T> work) {
        String key = http.headerInContract("Idempotency-Key");
        Idempotency idempotency = key == null ? null : Idempotency.of(caller.get(), key, http.fingerprint());
        Commands.Receipt receipt = commands.write(new CommandRequest(realm, caller.get(), purpose, idempotency), work);
        RestResponse.ResponseBuilder<String> answer = Answers.json(200, receipt.answer());
        if (receipt.transaction() != null) {
            // A header holds only ASCII, so the id is written as it would be in a path, which ends at a semicolon.
            answer.header(
                    "Transaction-Id",
                    Encode.encodePathSegmentAsIs(receipt.transaction()).replace(";", "%3B"));
        }
        return Answers.alreadyJson(
                Answers.now(receipt.replayed() ? answer.header("Idempotent-Replayed", "true") : answer));
    }

    /** For a read of much of a realm's history. */
    public <T> Uni<RestResponse<T>> readAtLength(String realm, Function<Command, T> work) {
        return Transaction.LONG_READ.call(() -> read(realm, work));
    }

    public <T> Uni<RestResponse<T>> read(String realm, Function<Command, T> work) {
        return Answers.ok(commands.read(realm, caller.get(), work));
    }
}
