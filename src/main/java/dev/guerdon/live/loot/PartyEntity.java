package dev.guerdon.live.loot;

import dev.guerdon.live.realm.RealmRow;
import dev.guerdon.rules.loot.PartyTurns;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A party, with the queues that say whose turn it is for spare coins, ordinary drops and contested drops. */
@Entity
@Table(name = "party")
public class PartyEntity extends RealmRow {
    List<String> members = List.of();

    @Enumerated(EnumType.STRING)
    PartyTurns.Mode mode = PartyTurns.Mode.INDIVIDUAL;

    List<String> coinQueue = List.of();
    List<String> ordinaryQueue = List.of();
    List<String> contestedQueue = List.of();

    @Nullable
    String lastContested;

    protected PartyEntity() {}

    PartyEntity(Key key) {
        super(key);
    }

    PartyTurns turns() {
        return new PartyTurns(members, mode, coinQueue, ordinaryQueue, contestedQueue, lastContested);
    }

    void keep(PartyTurns turns) {
        members = turns.members();
        mode = turns.mode();
        coinQueue = turns.coinQueue();
        ordinaryQueue = turns.ordinaryQueue();
        contestedQueue = turns.contestedQueue();
        lastContested = turns.lastContested();
    }
}
