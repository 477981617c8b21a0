package dev.guerdon.live.inventory;

/** The game used a piece from the external bag of {@code user}, though the ledger last recorded it with {@code holder}. */
public record OtherHolder(String itemId, String user, String holder) {}
