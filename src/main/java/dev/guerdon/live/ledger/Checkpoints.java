package dev.guerdon.live.ledger;

import dev.guerdon.platform.database.Transaction;
import dev.guerdon.platform.work.Chores;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;

/** Keeps each realm's checkpoint recent, so that an audit reads few entries however old the realm is. */
@Startup
@Singleton
class Checkpoints {

    Checkpoints(Chores chores) {
        chores.inHousekeeping(
                "audit-checkpoints",
                () -> Transaction.LONG_READ
                        .call(LedgerSums::realmsPastTheirCheckpoint)
                        .forEach(Checkpoints::advance));
    }

    private static void advance(String realm) {
        Transaction.unlessLocked(() -> {
            long through = Transaction.WRITE.call(() -> LedgerSums.lastSettledEntry(realm));
            Transaction.MAINTENANCE.repeat(() -> LedgerSums.moveCheckpoint(realm, through));
        });
    }
}
