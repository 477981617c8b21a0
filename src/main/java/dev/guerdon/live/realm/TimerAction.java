package dev.guerdon.live.realm;

/** What happens when a timer of one kind is due. It runs once, in a transaction with the timer's removal. */
public interface TimerAction {
    /** It is stored, and is the cause of the ledger entries that the action makes. */
    String kind();

    void run(Command command, String subject);
}
