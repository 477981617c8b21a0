package dev.guerdon.live.ledger;


import dev.guerdon.platform.database.Transaction;

import dev.guerdon.platform.work.Chores;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import jakarta.persistence.PersistenceException;
import org.jboss.logging.Logger;

/** Keeps each realm's checkpoint recent, so that an audit reads few entries however old the realm is. */
@Startup
@Singleton
class Checkpoints {
    private static final Logger LOG = Logger.getLogger(Checkpoints.class);

    Checkpoints(Chores chores) {
chores.inHousekeeping("audit-checkpoints", () -> Transaction.LONG_READ.call(LedgerSums::realmsPastTheirCheckpoint).forEach(Checkpoints::advance));
}

    private static void advance(String realm) {
        try {
            long through = Transaction.WRITE.call(() -> LedgerSums.lastSettledEntry(realm));
            Transaction.MAINTENANCE.repeat(() -> LedgerSums.moveCheckpoint(realm, through));
        } catch (PersistenceException e) {
            LOG.infof("The checkpoint of realm %s is put off until the next round: %s", realm, e.getMessage());
        }
    }
}
