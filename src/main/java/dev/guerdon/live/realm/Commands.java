package dev.guerdon.live.realm;

import dev.guerdon.access.Caller;
import dev.guerdon.live.ledger.Journal;
import dev.guerdon.live.ledger.Partitions;
import dev.guerdon.platform.Entropy;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.database.Transaction;
import dev.guerdon.ruleset.Catalogue;
import dev.guerdon.ruleset.PastVersions;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs reads and writes in a realm. Each checks that the caller may use the realm, and is one database transaction. */
@Singleton
public class Commands {
    /** A command's answer as JSON. If {@code replayed}, it is an earlier command's answer and nothing was changed. */
    public record Receipt(String answer, @Nullable String transaction, boolean replayed) {}

    private final Catalogue catalogue;
    private final PastVersions pastVersions;
    private final Entropy entropy;
    private final Clock clock;
    private final CommandWriter writer;
    private final Partitions partitions;

    Commands(
            Catalogue catalogue,
            PastVersions pastVersions,
            Entropy entropy,
            Clock clock,
            CommandWriter writer,
            Partitions partitions) {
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
        partitions.ensureFor(clock.instant());
        return (request.caller().equals(Caller.TIMER) ? Transaction.GIVING_WAY : Transaction.WRITE).call(() -> {
            RealmEntity realm = RealmEntity.openTo(request.caller(), request.realm());
            if (request.purpose().kind() == Purpose.Kind.ALONE) {
                Journal.pauseWriters(realm.id);
            }
            Optional<Receipt> first = Idempotency.claim(realm.id, request.idempotency());
            Players.admitToWrite(realm, request);
            if (first.isPresent()) {
                return first.get();
            }
            Command command = begin(realm, request);
            String answer = RecordJson.write(work.apply(command));
            writer.store(command, answer);
            return new Receipt(answer, command.transactionOfAnswer(), command.isRepeat());
        });
    }

    /** Runs the work in a read-only transaction, in which all queries see one snapshot. */
    public <T> T read(String realm, Caller caller, Function<Command, T> work) {
        CommandRequest request = new CommandRequest(realm, caller, Purpose.of("read"), null);
        return Transaction.READ.callOrJoin(() -> {
            RealmEntity opened = RealmEntity.openTo(caller, realm);
            Players.admit(caller, realm);
            return work.apply(begin(opened, request));
        });
    }

    private Command begin(RealmEntity realm, CommandRequest request) {
        return new Command(request, realm, catalogue.inForce(realm.ruleset()), clock.instant(), pastVersions, entropy);
    }
}
