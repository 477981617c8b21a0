package dev.guerdon.live.loot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.guerdon.live.inventory.Bag;
import dev.guerdon.live.inventory.Delivered;
import dev.guerdon.live.ledger.Account;
import dev.guerdon.live.ledger.Asset;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.Secrets;
import dev.guerdon.platform.database.Locks;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.DropTables;
import dev.guerdon.rules.loot.KillLuck;
import dev.guerdon.rules.loot.LootRules;
import dev.guerdon.rules.loot.PartyTurns;
import dev.guerdon.rules.loot.Sharing;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Luck;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Pays kills. */
public final class Kills {

    private static final Account MONSTERS = Account.Kind.SOURCE.of("monsters");

    public record Report(
            String id,
            String monster,
            String killer,
            @Nullable String party,
            List<String> near,
            @Nullable Long gold,
            Map<String, Integer> freeSlots) {
        /** What makes it the same kill. Free slots may have changed between two reports of one. */
        String fingerprint() {
            return Secrets.sha256(String.join(
                            "\n",
                            monster,
                            killer,
                            requireNonNullElse(party, ""),
                            Objects.toString(gold, ""),
                            String.join("\n", new TreeSet<>(near)))
                    .getBytes(UTF_8));
        }
    }

    public record Paid(PartyTurns.Mode mode, long seed, Map<String, Long> gold, List<Delivered> drops) {}

    private Kills() {}

    /** The answer that this killId has already had. It waits for a racing report, and holds the id until the commit. */
    public static Optional<String> earlierAnswer(Command command, Report report) {
        String killId = report.id();
        Locks.take("kill\n" + command.realm() + "\n" + killId);
        return command.find(KillEntity.class, killId).map(kill -> {
            if (!report.fingerprint().equals(kill.fingerprint)) {
                throw new Refusal(
                        ErrorCode.KILL_ALREADY_PAID,
                        "The kill \"" + killId
                                + "\" was paid on another report. Read it, or give this kill an id of its own.");
            }
            command.markAsRepeat();
            return kill.answer;
        });
    }

    public static String answer(Command command, String killId) {
        return command.find(KillEntity.class, killId)
                .orElseThrow(() -> new Refusal(
                        ErrorCode.KILL_NOT_FOUND, "No kill \"" + killId + "\" has been paid. Check its id."))
                .answer;
    }

    public static void keep(Command command, Report report, boolean named, String answer) {
        new KillEntity(command.key(report.id()), command.now(), named ? report.fingerprint() : null, answer).persist();
    }

    public static Paid pay(Command command, Report report) {
        DropTables tables = command.ruleset().dropTables();
        LootRules.Monster monster = tables.rules().monsters().get(report.monster());
        if (monster == null) {
            throw Refusal.againstRules(List.of(Fault.unknown(
                    "/monster",
                    "monster",
                    report.monster(),
                    tables.rules().monsters().keySet())));
        }
        Set<String> present = new LinkedHashSet<>(List.of(report.killer()));
        present.addAll(report.near());
        KillLuck luck = new KillLuck(command.entropy().seed());
        Luck sharingLuck = luck.forSharing();
        PartyEntity kept = report.party() == null || report.party().equals(PartyTurns.REALM_WIDE)
                ? null
                : Parties.lock(command, report.party());
        PartyTurns party = kept != null
                ? kept.turns()
                : report.party() == null
                        ? PartyTurns.of(List.of(report.killer()), PartyTurns.Mode.INDIVIDUAL)
                        : Sharing.realmWide(present, sharingLuck);
        requireMembers(report, party);
        command.lockCharacters(present);

        long gold = report.gold() != null ? report.gold() : DropTables.gold(monster, luck.forGold());
        Sharing.Shares shares = Sharing.among(
                party, report.killer(), present, gold, tables.drops(monster, luck.forDrops()), sharingLuck);
        Map<String, Long> coinsOf = shares.gold();
        command.journal().concerns(report.id(), command.ruleset().ref());
        command.journal()
                .emitSettlement("killPaid")
                .put("kill", report.id())
                .put("monster", report.monster())
                .put("killer", report.killer())
                .put("goldFixed", report.gold() != null);
        coinsOf.forEach((member, coins) ->
                command.journal().move(MONSTERS, Account.Kind.CHARACTER.of(member), Asset.GOLD, coins));
        Map<String, Bag> bags =
                bags(command, present, report.freeSlots(), !shares.drops().isEmpty());
        List<Delivered> drops =
                new DropDelivery(command, MONSTERS, report.id(), bags).deliver(shares.drops(), shares.present());
        if (kept != null) {
            kept.keep(shares.partyAfter());
        }
        return new Paid(party.mode(), luck.seed(), coinsOf, drops);
    }

    private static void requireMembers(Report report, PartyTurns party) {
        String why = report.party() == null
                ? "is not the killer, and no party is given"
                : "is not a member of the party " + report.party();
        List<Fault> faults = new ArrayList<>();
        if (!party.members().contains(report.killer())) {
            faults.add(new Fault("/killer", Fault.Kind.NOT_ALLOWED, why));
        }
        for (int i = 0; i < report.near().size(); i++) {
            if (!party.members().contains(report.near().get(i))) {
                faults.add(new Fault("/near/" + i, Fault.Kind.NOT_ALLOWED, why));
            }
        }
        if (!faults.isEmpty()) {
            throw Refusal.againstRules(faults);
        }
    }

    /** Free slots are checked whether or not anything dropped, so that no refusal depends on luck. */
    private static Map<String, Bag> bags(
            Command command, Set<String> present, Map<String, Integer> freeSlots, boolean anyDrop) {
        if (!anyDrop && !command.hasExternalBag() && freeSlots.isEmpty()) {
            return Map.of();
        }
        Map<String, Bag> bags = Bag.ofAll(command, present);
        bags.forEach((member, bag) -> bag.tell(
                freeSlots.get(member),
                Fault.child("/freeSlots", member),
                bag.autoPickup().enabled()));
        return bags;
    }
}
