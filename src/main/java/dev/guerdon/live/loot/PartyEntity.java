package dev.guerdon.live.loot;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.guerdon.live.realm.RealmRow;
import dev.guerdon.platform.contract.Format;
import dev.guerdon.platform.contract.RecordJson;
import dev.guerdon.rules.loot.PartyTurns;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Table;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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

    /** JSON: for each currency that has dropped, its queue for spare coins. */
    @Nullable
    String currencyQueues;

    protected PartyEntity() {}

    PartyEntity(Key key) {
        super(key);
    }

    PartyTurns turns() {
        Map<String, List<String>> queues = new TreeMap<>();
        if (currencyQueues != null) {
            Format.JSON
                    .read(currencyQueues.getBytes(UTF_8))
                    .forEachEntry((currency, queue) -> queues.put(
                            currency, queue.valueStream().map(JsonNode::asText).toList()));
        }
        return new PartyTurns(members, mode, coinQueue, ordinaryQueue, contestedQueue, lastContested, queues);
    }

    void keep(PartyTurns turns) {
        members = turns.members();
        mode = turns.mode();
        coinQueue = turns.coinQueue();
        ordinaryQueue = turns.ordinaryQueue();
        contestedQueue = turns.contestedQueue();
        lastContested = turns.lastContested();
        currencyQueues = turns.currencyQueues().isEmpty() ? null : RecordJson.write(turns.currencyQueues());
    }
}
