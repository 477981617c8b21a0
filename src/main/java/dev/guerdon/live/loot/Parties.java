package dev.guerdon.live.loot;

import static java.util.Objects.requireNonNullElse;

import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.loot.PartyTurns;
import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Creates, changes and disbands parties. */
final class Parties {
    private static final PartyTurns EVERYONE = PartyTurns.of(List.of(), PartyTurns.Mode.RANDOM);

    private Parties() {}

    static PartyTurns get(Command command, String id) {
        return id.equals(PartyTurns.REALM_WIDE)
                ? EVERYONE
                : command.find(PartyEntity.class, id)
                        .orElseThrow(() -> notFound(id))
                        .turns();
    }

    /** Creates or updates a party. Null members or a null mode leave that setting unchanged. */
    static PartyTurns put(Command command, String id, @Nullable List<String> members, PartyTurns.@Nullable Mode mode) {
        if (id.equals(PartyTurns.REALM_WIDE)) {
            if (mode != null && mode != EVERYONE.mode()) {
                throw Refusal.againstRules("/mode", Fault.Kind.NOT_ALLOWED, Phrase.of("items.realmPartyIsRandom"));
            }
            if (members != null && !members.isEmpty()) {
                throw Refusal.againstRules(
                        "/members", Fault.Kind.NOT_ALLOWED, Phrase.of("items.realmPartyHasEveryone"));
            }
            return EVERYONE;
        }
        PartyEntity party =
                command.lockToCreate(PartyEntity.class, id).orElseGet(() -> new PartyEntity(command.key(id)));
        if (members != null) {
            refuseRepeats(members);
            command.characters(members, false);
        }
        party.keep(
                party.turns().with(requireNonNullElse(members, party.members), requireNonNullElse(mode, party.mode)));
        party.persist();
        return party.turns();
    }

    static PartyTurns disband(Command command, String id) {
        if (id.equals(PartyTurns.REALM_WIDE)) {
            throw new Refusal(ErrorCode.AGAINST_RULES, Phrase.of("items.realmPartyStays"));
        }
        PartyEntity party = lock(command, id);
        party.delete();
        return party.turns();
    }

    static PartyEntity lock(Command command, String id) {
        return command.lock(PartyEntity.class, id).orElseThrow(() -> notFound(id));
    }

    private static void refuseRepeats(List<String> members) {
        for (int i = 0; i < members.size(); i++) {
            if (members.indexOf(members.get(i)) < i) {
                throw Refusal.invalid("/members/" + i, Fault.Kind.DUPLICATE, Phrase.of("items.alreadyListed"));
            }
        }
    }

    private static Refusal notFound(String id) {
        return new Refusal(ErrorCode.PARTY_NOT_FOUND, Phrase.of("items.partyNotFound", id));
    }
}
