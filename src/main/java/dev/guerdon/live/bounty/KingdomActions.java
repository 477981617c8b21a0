package dev.guerdon.live.bounty;

import dev.guerdon.live.events.Event;
import dev.guerdon.live.realm.Command;
import dev.guerdon.rules.bounty.Bounty;
import dev.guerdon.rules.bounty.HolderAssignment;
import dev.guerdon.rules.bounty.KingdomLifecycle;
import dev.guerdon.rules.bounty.Posting;
import dev.guerdon.rules.bounty.Settlement;
import io.quarkus.runtime.annotations.RegisterForReflection;

/** What a game does to a locked kingdom between ticks. Each action applies one rule, and saves the result. */
final class KingdomActions {
    @RegisterForReflection
    record BountyPosted(String kingdom, String bounty, Bounty.Type type, long reward) implements Event {}

    @RegisterForReflection
    record BountyRaised(String kingdom, String bounty, Bounty.Type type, long reward) implements Event {}

    @RegisterForReflection
    record TreasuryPaid(String kingdom, long amount) implements Event {}

    private KingdomActions() {}

    static Bounty post(StoredKingdom stored, Posting.Flag flag) {
        Command command = stored.command();
        Bounty bounty = stored.commit(
                Posting.post(stored.kingdom(), stored.rules(), command.ruleset().ref(), flag));
        command.emit(new BountyPosted(stored.id(), bounty.id(), bounty.type(), bounty.reward()));
        return bounty;
    }

    static Bounty raise(StoredKingdom stored, String id, long amount) {
        Bounty bounty = stored.commit(Posting.raise(stored.kingdom(), stored.rules(), stored.requireOpen(id), amount));
        stored.command().emit(new BountyRaised(stored.id(), bounty.id(), bounty.type(), bounty.reward()));
        return bounty;
    }

    static Bounty assign(StoredKingdom stored, String id, String hero) {
        return stored.commit(HolderAssignment.assign(stored.kingdom(), stored.rules(), stored.requireOpen(id), hero));
    }

    static Bounty release(StoredKingdom stored, String id, String hero) {
        return stored.commit(HolderAssignment.release(stored.kingdom(), stored.rules(), stored.requireOpen(id), hero));
    }

    static Settlement cancel(StoredKingdom stored, String id) {
        return stored.commit(Posting.cancel(stored.kingdom(), stored.rules(), stored.requireOpen(id)));
    }

    /** Saves nothing, so the kingdom need not be locked. */
    static Settlement previewCancellation(StoredKingdom stored, String id) {
        return StoredKingdom.accepted(Posting.cancel(stored.kingdom(), stored.rules(), stored.requireOpen(id)), "")
                .value();
    }

    static void payTreasury(StoredKingdom stored, long amount) {
        stored.command().emit(new TreasuryPaid(stored.id(), amount));
        stored.commit(KingdomLifecycle.pay(stored.kingdom(), stored.rules(), amount));
    }
}
