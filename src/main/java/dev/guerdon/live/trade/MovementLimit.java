package dev.guerdon.live.trade;

import dev.guerdon.live.realm.Command;
import dev.guerdon.platform.problem.ErrorCode;
import dev.guerdon.platform.problem.Refusal;
import dev.guerdon.rules.values.Phrase;

/** A command's movements come whole in one event of the feed, so a reader's memory bounds their number. */
final class MovementLimit {
    private static final int MOST = 30_000;

    private MovementLimit() {}

    static void require(Command command) {
        if (command.movements().size() > MOST) {
            throw new Refusal(ErrorCode.TOO_MUCH_WORK, Phrase.of("trade.tooManyMovements", MOST));
        }
    }
}
