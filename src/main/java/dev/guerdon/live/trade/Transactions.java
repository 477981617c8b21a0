package dev.guerdon.live.trade;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.contract.model.LedgerEntry;
import dev.guerdon.contract.model.LedgerTransaction;
import dev.guerdon.live.ledger.History;
import dev.guerdon.live.ledger.TransactionIds;
import dev.guerdon.live.realm.Command;
import dev.guerdon.live.realm.Fingerprints;
import dev.guerdon.live.realm.Needs;
import dev.guerdon.live.realm.PathIds;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Posts transactions once, and finds those of any command. */
final class Transactions {
    static final String GRANT = "grant";
    static final String CONSUMPTION = "consumption";
    static final String TRANSFER = "transfer";
    static final String TRANSACTION = "transaction";
    static final String PURCHASE = "purchase";
    private static final Set<String> REVERSIBLE = Set.of(GRANT, CONSUMPTION, TRANSFER, TRANSACTION, PURCHASE);

    private Transactions() {}

    static Needs needs(String realm, @Nullable String id, List<Step> steps) {
        Needs needs = Steps.needs(steps);
        return id == null ? needs : needs.lock(lockName(realm, id)).read(PostedTransaction.class, List.of(id));
    }

    /** The command must have stated these {@link #needs}. Returns the answer as JSON. If the game's {@code id} has been posted, that is the first answer, and the work is not done. */
    static String postOnce(Command command, @Nullable String id, String fingerprint, Supplier<?> work) {
        if (id != null) {
            List<Fault> faults = PathIds.faults("/id", id);
            if (!faults.isEmpty()) {
                throw Refusal.againstRules(faults);
            }
            PostedTransaction earlier =
                    command.find(PostedTransaction.class, id).orElse(null);
            if (earlier != null && Fingerprints.match(earlier.fingerprint, fingerprint)) {
                command.markAsRepeat(id);
                return earlier.answer();
            } else if (earlier != null || !entriesOfGenerated(command, id).isEmpty()) {
                throw new Refusal(ErrorCode.TRANSACTION_ID_TAKEN, Phrase.of("trade.idUsed", id));
            }
            command.nameTransaction(id);
        }
        String answer = RecordJson.write(work.get());
        PostedTransaction posted = new PostedTransaction(command);
        if (id != null) {
            posted.keepForRepeats(command, fingerprint, answer);
        }
        posted.post(command);
        return answer;
    }

    /** So that two commands that post or reverse the same id run one after the other. */
    static void lock(Command command, String id) {
        Locks.take(lockName(command.realm(), id));
    }

    private static String lockName(String realm, String id) {
        return "transaction\n" + realm + "\n" + id;
    }

    static LedgerTransaction get(Command command, String id) {
        PostedTransaction posted = command.find(PostedTransaction.class, id).orElse(null);
        List<LedgerEntry> entries = posted == null
                ? entriesOfGenerated(command, id)
                : History.ofTransaction(command.realm(), id, posted.at);
        LedgerEntry first = entries.isEmpty() ? null : entries.get(0);
        LedgerTransaction found;
        if (posted != null) {
            found = new LedgerTransaction(
                            id,
                            posted.at,
                            posted.cause,
                            requireNonNullElse(posted.reason, posted.cause),
                            posted.madeBy,
                            false,
                            entries)
                    .reverses(posted.reverses);
        } else if (first != null) {
            found = new LedgerTransaction(
                    id, first.getAt(), first.getCause(), first.getReason(), first.getBy(), false, entries);
        } else {
            throw new Refusal(ErrorCode.TRANSACTION_NOT_FOUND, Phrase.of("trade.notFound", id));
        }
        String reversedBy = Sql.first(
                        "select id from posted_transaction where realm = ? and reverses = ?",
                        row -> row.getString(1),
                        command.realm(),
                        id)
                .orElse(null);
        return found.note(first == null ? null : first.getNote())
                .reversedBy(reversedBy)
                .reversible(reversedBy == null && REVERSIBLE.contains(found.getCause()));
    }

    private static List<LedgerEntry> entriesOfGenerated(Command command, String id) {
        return TransactionIds.timeOf(id)
                .map(at -> History.ofTransaction(command.realm(), id, at))
                .orElse(List.of());
    }
}
