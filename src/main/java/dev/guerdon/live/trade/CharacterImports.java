package dev.guerdon.live.trade;

import dev.guerdon.live.inventory.Bundle;
import dev.guerdon.live.inventory.Luggage;
import dev.guerdon.live.realm.Characters;
import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves characters in from another service, with all that they hold. */
final class CharacterImports {
    record Arriving(
            Characters.Newcomer newcomer,
            Bundle balances,
            List<Luggage.Brought> items,
            @Nullable Integer slots) {}

    private CharacterImports() {}

    /** Returns how many units were mailed. */
    static long admit(Command command, List<Arriving> characters, boolean mailsOverflow) {
        Characters.create(command, characters.stream().map(Arriving::newcomer).toList());
        Luggage luggage = new Luggage(command, mailsOverflow);
        for (Arriving arriving : characters) {
            Characters.Newcomer who = arriving.newcomer();
            try {
                luggage.add(who.pointer(), who.id(), arriving.balances(), arriving.items(), arriving.slots());
                MovementLimit.require(command);
            } catch (Refusal refusal) {
                throw refusal.at(who.pointer());
            }
        }
        return luggage.save();
    }
}
