package dev.guerdon.live.realm;

/**
 * What happens when a timer of one kind is due. It runs in the transaction that deletes the timer, so it takes effect
 * exactly once.
 */
public interface TimerAction {
    /** The name stored with each timer of this kind. It is also the cause of the action's ledger entries. */
    String kind();

    void run(Command command, String subject);
}
