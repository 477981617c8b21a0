package dev.guerdon.live.realm;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.guerdon.access.Caller;
import dev.guerdon.access.CurrentCaller;
import dev.guerdon.live.ledger.Journal;
import dev.guerdon.platform.Entropy;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.http.Answers;
import dev.guerdon.platform.http.CurrentRequest;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.ruleset.Catalogue;
import dev.guerdon.ruleset.PastVersions;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestResponse;

/** Runs work in a realm: admits the caller, opens the transaction, and commits the change with its journal or not at all. */
@Singleton
public class Commands {
    private final Catalogue catalogue;
    private final PastVersions pastVersions;
    private final Entropy entropy;
    private final Clock clock;
    private final CurrentCaller caller;
    private final CurrentRequest request;
    private final ObjectMapper json;
    private final SettlementCounts settlements;

    Commands(
            Catalogue catalogue,
            PastVersions pastVersions,
            Entropy entropy,
            Clock clock,
            CurrentCaller caller,
            CurrentRequest request,
            ObjectMapper json,
            SettlementCounts settlements) {
        this.settlements = settlements;
        this.catalogue = catalogue;
        this.pastVersions = pastVersions;
        this.entropy = entropy;
        this.clock = clock;
        this.caller = caller;
        this.request = request;
        this.json = json;
    }

    /** For a POST. It runs once for each idempotency key, and a repeat gets the first answer, byte for byte. */
    public <T> Uni<RestResponse<T>> post(String realmId, String cause, Function<Command, T> work) {
        return postWritten(realmId, cause, command -> write(work.apply(command)));
    }

    /** The same, for work that keeps its answer too, and so writes it itself. */
    public <T> Uni<RestResponse<T>> postWritten(String realmId, String cause, Function<Command, String> work) {
        Idempotency idempotency =
                new Idempotency(realmId, requireNonNull(request.header("Idempotency-Key")), request.fingerprint());
        return Answers.now(QuarkusTransaction.requiringNew().call(() -> {
            RealmEntity realm = admit(realmId);
            Optional<String> first = idempotency.claim();
            if (first.isPresent()) {
                return Commands.<T>replayed(first.get());
            }
            Command command = begin(realm, cause);
            String answer = work.apply(command);
            finish(command);
            idempotency.record(answer, command.now());
            return command.isRepeat() ? Commands.<T>replayed(answer) : Answers.<T>written(answer);
        }));
    }

    /** For a PUT or a DELETE, which is safe to repeat as it is. */
    public <T> Uni<RestResponse<T>> put(String realmId, Function<Command, T> work) {
        return Answers.ok(change(realmId, work));
    }

    /** For work that needs no idempotency key, or has one of its own. */
    public <T> T change(String realmId, Function<Command, T> work) {
        return QuarkusTransaction.requiringNew().call(() -> journalled(admit(realmId), "change", work));
    }

    private <T> T journalled(RealmEntity realm, String cause, Function<Command, T> work) {
        Locks.share(Journal.writersLock(realm.id));
        Command command = begin(realm, cause);
        T result = work.apply(command);
        finish(command);
        return result;
    }

    /** For a GET. Its queries all see the same moment. */
    public <T> Uni<RestResponse<T>> read(String realmId, Function<Command, T> work) {
        return Answers.ok(query(realmId, work));
    }

    public <T> T query(String realmId, Function<Command, T> work) {
        return QuarkusTransaction.requiringNew().call(() -> {
            Sql.readOneSnapshot();
            return work.apply(begin(admit(realmId), "read"));
        });
    }

    public String write(Object answer) {
        try {
            return json.writeValueAsString(answer);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    void admitTo(String realmId) {
        QuarkusTransaction.requiringNew().run(() -> admit(realmId));
    }

    /** In the transaction that has claimed the timer. */
    void runTimer(String realmId, String cause, Consumer<Command> work) {
        journalled(RealmEntity.findById(realmId), cause, command -> {
            work.accept(command);
            return true;
        });
    }

    /** Another realm's game key is not even told whether the realm exists. */
    private RealmEntity admit(String realmId) {
        Caller who = caller.get();
        if (!who.mayUseRealm(realmId, true)) {
            throw who.refusalTo("use the realm " + realmId);
        }
        RealmEntity realm = find(realmId);
        realm.admit(who);
        return realm;
    }

    /** The version in force. It admits nobody: it is for routes that a role may call on any realm. */
    public String rulesetOf(String realmId) {
        return QuarkusTransaction.requiringNew()
                .call(() -> catalogue.inForce(find(realmId).ruleset()).ref());
    }

    private static RealmEntity find(String realmId) {
        return RealmEntity.<RealmEntity>findByIdOptional(realmId)
                .orElseThrow(() -> new Refusal(
                        ErrorCode.REALM_NOT_FOUND, "There is no realm \"" + realmId + "\". Create it with PUT first."));
    }

    private static <T> RestResponse.ResponseBuilder<T> replayed(String answer) {
        return Answers.<T>written(answer).header("Idempotent-Replayed", "true");
    }

    private Command begin(RealmEntity realm, String cause) {
        return new Command(realm, catalogue.inForce(realm.ruleset()), clock.instant(), cause, pastVersions, entropy);
    }

    private void finish(Command command) {
        command.journal().write();
        settlements.addOnCommit(command.journal().settlements());
    }
}
