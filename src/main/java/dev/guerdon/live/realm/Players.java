package dev.guerdon.live.realm;

import dev.guerdon.access.Caller;
import dev.guerdon.platform.database.Sql;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;
import java.util.Optional;

/** What a realm knows about players' tokens: each character's stamp, which its tokens must carry. */
final class Players {
    private Players() {}

    /** Gives the character a stamp if it has none yet. */
    static Caller.Player of(Command command, String character) {
        command.character(character);
        Sql.execute(
                "insert into token_stamp values (?, ?, ?) on conflict do nothing",
                command.realm(),
                character,
                command.id());
        return stored(command.realm(), character).orElseThrow();
    }

    private static Optional<Caller.Player> stored(String realm, String character) {
        String sql = "select stamp from token_stamp where realm = ? and id = ?";
        return Sql.first(sql, row -> new Caller.Player(character, row.getString(1)), realm, character);
    }

    /** Refuses the token of a character that has been erased. */
    static void admit(Caller caller, String realm) {
        Caller.Player player = caller.player();
        if (player != null && !stored(realm, player.character()).equals(Optional.of(player))) {
            throw new Refusal(ErrorCode.INVALID_KEY, Phrase.of("access.tokenEnded"));
        }
    }

    static void admitToWrite(RealmEntity realm, CommandRequest request) {
        Caller caller = request.caller();
        Purpose purpose = request.purpose();
        if (caller.player() == null) {
            return;
        }
        admit(caller, realm.id);
        // The game would not learn what to put in its bag, and a page could claim any number of free slots.
        if (realm.externalBag && purpose.kind() != Purpose.Kind.BALLOT) {
            throw caller.refusalTo(Phrase.of("access.changeGameBags"));
        }
        if (purpose.reason() != null || purpose.note() != null) {
            throw caller.refusalTo(Phrase.of("access.giveReason"));
        }
    }
}
