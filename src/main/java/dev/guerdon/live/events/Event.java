package dev.guerdon.live.events;

/**
 * Something that a realm's feed reports. Each type is a record beside the code that emits it. The record's name is the
 * event's {@code type} and its components are the {@code data}, so neither can be renamed once released.
 */
public interface Event {
    /** An event that reports a final payment. The {@code guerdon.settlements} metric counts these. */
    interface Settling extends Event {}

    static String typeOf(Class<? extends Event> type) {
        String name = type.getSimpleName();
        return Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }
}
