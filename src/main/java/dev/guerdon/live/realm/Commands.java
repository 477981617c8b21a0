package dev.guerdon.live.realm;

import static java.util.Objects.requireNonNull;

import dev.guerdon.access.Caller;
import dev.guerdon.live.ledger.Partitions;
import dev.guerdon.platform.Entropy;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.database.Pipeline;
import dev.guerdon.platform.database.Reads;
import dev.guerdon.platform.database.StorageFormat;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Incalculable;
import dev.guerdon.ruleset.Catalogue;
import dev.guerdon.ruleset.PastVersions;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs reads and writes in a realm. Each checks that the caller may use the realm, and is one database transaction. */
@Singleton
public class Commands {
    /** A command's answer as JSON. If {@code replayed}, it is an earlier command's answer and nothing was changed. */
    public record Receipt(String answer, @Nullable String transaction, boolean replayed) {}

    /** It has one of the two. */
    record Outcome(@Nullable Receipt receipt, @Nullable RuntimeException failure) {}

    private final Catalogue catalogue;
    private final PastVersions pastVersions;
    private final Entropy entropy;
    private final Clock clock;
    private final CommandWriter writer;
    private final Partitions partitions;
    private final StorageFormat format;

    Commands(
            Catalogue catalogue,
            PastVersions pastVersions,
            Entropy entropy,
            Clock clock,
            CommandWriter writer,
            Partitions partitions,
            StorageFormat format) {
        this.format = format;
        this.partitions = partitions;
        this.catalogue = catalogue;
        this.pastVersions = pastVersions;
        this.entropy = entropy;
        this.clock = clock;
        this.writer = writer;
    }

    /**
     * Runs the work and stores everything that it does, or nothing if it throws. The work runs once for each
     * idempotency key, and a retry gets the first answer byte for byte. A timer's command waits for no lock.
     */
    public Receipt write(CommandRequest request, Function<Command, ?> work) {
        if (request.purpose().kind() == Purpose.Kind.ALONE) {
            // It pauses the realm as it opens, so first see that the caller may.
            read(request.realm(), request.caller(), Command::id);
        }
        return write(Order.of(request, null, work));
    }

    Receipt write(Order order) {
        RealmEntity.refuseStranger(order.request().caller(), order.request().realm());
        return requireNonNull(write(List.of(order), false).get(0).receipt());
    }

    /**
     * Runs commands of one realm in one transaction, and waits for none of the locks that they have stated. Their needs do
     * not overlap. One that is refused leaves the others alone, since it has written nothing.
     */
    List<Outcome> writeTogether(List<Order> orders) {
        return write(orders, true);
    }

    private List<Outcome> write(List<Order> orders, boolean together) {
        Instant now = clock.instant();
        partitions.ensureFor(now);
        Opening opening = new Opening(orders, together, now);
        Transaction kind =
                orders.get(0).request().caller().equals(Caller.TIMER) ? Transaction.GIVING_WAY : Transaction.WRITE;
        return kind.call(opening::ask, () -> {
            List<Command> prepared = new ArrayList<>();
            List<Outcome> outcomes = new ArrayList<>();
            for (Order order : orders) {
                try {
                    outcomes.add(new Outcome(run(order, opening, now, prepared::add), null));
                } catch (Refusal | Incalculable | MustRunAlone failure) {
                    if (!together) {
                        throw failure;
                    }
                    outcomes.add(new Outcome(null, failure));
                }
            }
            Pipeline closing = new Pipeline();
            if (!prepared.isEmpty() && !orders.get(0).statedNeeds()) {
                Transaction.goByKeys(closing);
            }
            writer.store(prepared, closing);
            return outcomes;
        });
    }

    private Receipt run(Order order, Opening opening, Instant now, Consumer<Command> whenPrepared) {
        CommandRequest request = order.request();
        RealmEntity realm = opening.realm();
        realm.admit(request.caller());

        Optional<Idempotency.Stored> first =
                Optional.ofNullable(request.idempotency()).flatMap(key -> key.firstUse(opening.reads));
        Players.admitToWrite(realm, request);
        if (first.isPresent() && !first.get().isKeptByCommand()) {
            return new Receipt(first.get().answer(), first.get().transaction(), true);
        }
        opening.requireNamedLocks(order.needs());
        Command command =
                begin(realm, request, now, opening.reads, order.statedNeeds() ? opening.rows() : new SessionRows());
        String answer = RecordJson.write(order.work().apply(command));
        if (first.isEmpty()) {
            writer.prepare(command, answer);
            whenPrepared.accept(command);
        } else if (!command.isRepeat()) {
            throw new IllegalStateException("A command that has run did not find its answer");
        }
        return new Receipt(answer, command.transactionOfAnswer(), command.isRepeat());
    }

    /** Runs the work in a read-only transaction, in which all queries see one snapshot. */
    public <T> T read(String realm, Caller caller, Function<Command, T> work) {
        CommandRequest request = new CommandRequest(realm, caller, Purpose.of("read"), null);
        return Transaction.READ.callOrJoin(() -> {
            RealmEntity opened = RealmEntity.openTo(caller, realm);
            Players.admit(caller, realm);
            Instant now = clock.instant();
            return work.apply(begin(opened, request, now, new Reads(realm, now), new SessionRows()));
        });
    }

    private Command begin(RealmEntity realm, CommandRequest request, Instant now, Reads reads, Rows rows) {
        return new Command(
                request,
                realm,
                catalogue.inForce(realm.ruleset()),
                now,
                reads,
                rows,
                pastVersions,
                entropy,
                format.isCompact());
    }
}
