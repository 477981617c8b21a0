-- For reports, and to find a transaction's entries. It has a migration of its own, so that the ledger can be read while
-- it is built. PostgreSQL adopts a matching index that an operator has built on a partition beforehand.
create index ledger_by_time on ledger_entry (realm, at);
