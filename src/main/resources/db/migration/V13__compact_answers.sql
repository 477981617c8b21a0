-- When "packed" is set, "answer" is empty. Release 1.0.0 cannot read such a row, so none is written while it may be running.
alter table idempotency add column packed bytea;
alter table kill add column packed bytea;
alter table posted_transaction add column packed bytea;

-- A database with no ruleset has never been used, so no older release is running on it.
create table storage_format (compact boolean not null);
insert into storage_format select not exists (select from ruleset);
