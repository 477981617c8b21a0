package dev.guerdon.live.ledger;

/** An amount that goes from one account to another. It is stored as one ledger entry. */
public record Movement(Cause cause, Account from, Account to, Asset asset, long quantity) {}
