-- All are null in the rows that release 1.0.0 writes, so this rewrites no row.
alter table ledger_entry
    add column transaction text collate "C",
    add column reason      text,
    add column made_by     text;
alter table idempotency add column transaction text;
alter table kill add column transaction text;
alter table tick_answer add column transaction text;

-- Only a posted transaction, a purchase, a reversal or an erasure has a row. Any other command's id holds its time,
-- which is enough to find its entries. Only an id that the game chose has a fingerprint and an answer.
create table posted_transaction (
    realm       text collate "C" not null,
    id          text collate "C" not null,
    at          timestamptz not null,
    cause       text not null,
    reason      text,
    made_by     text not null,
    reverses    text collate "C",
    fingerprint text,
    answer      text,
    primary key (realm, id)
);
create unique index reversed_once on posted_transaction (realm, reverses) where reverses is not null;

-- An offer's limit counts these rows, so a change of its period needs no migration.
create table purchase (
    realm       text collate "C" not null,
    transaction text collate "C" not null,
    buyer       text collate "C" not null,
    offer       text collate "C" not null,
    times       integer not null check (times >= 1),
    at          timestamptz not null,
    primary key (realm, transaction)
);
create index purchases_of_buyer on purchase (realm, buyer, offer, at);

alter table api_key
    drop constraint api_key_role_check,
    drop constraint api_key_check,
    add constraint known_role check (role in ('ADMIN', 'DESIGNER', 'GAME', 'SUPPORT')),
    add constraint realm_of_role check ((role in ('GAME', 'SUPPORT')) = (realm is not null));

-- Every instance signs and checks players' tokens with this one row.
create table token_secret (secret text primary key);
insert into token_secret values (gen_random_uuid()::text || gen_random_uuid()::text);

-- A token carries its character's stamp. An erasure deletes the row, so no old token fits a new character of the same id.
create table token_stamp (
    realm text collate "C" not null,
    id    text collate "C" not null,
    stamp text not null,
    primary key (realm, id),
    foreign key (realm, id) references realm_character on delete cascade
);

-- former_id is set until the id has been replaced everywhere. place and after_key say how far that has come.
create table erasure (
    realm     text collate "C" not null,
    alias     text collate "C" not null,
    at        timestamptz not null,
    former_id text collate "C",
    place     integer not null default 0,
    after_key text collate "C" not null default '',
    primary key (realm, alias)
);
create unique index erasures_in_progress on erasure (realm, former_id) where former_id is not null;

create function is_same_or_erased(in_realm text, was text, becomes text) returns boolean language sql stable as $$
    select was is not distinct from becomes
        or exists (select from erasure where realm = in_realm collate "C" and former_id = was collate "C" and alias = becomes collate "C")
$$;

-- The ledger's only change: during an erasure, an id becomes its alias and a note is removed.
create function allow_only_erasure() returns trigger language plpgsql as $$
declare
    rest ledger_entry;
begin
    if tg_op = 'UPDATE' then
        rest := new;
        rest.from_owner := old.from_owner;
        rest.to_owner := old.to_owner;
        rest.fell_for := old.fell_for;
        rest.note := old.note;
        if rest::text = old::text
            and (new.note is null or new.note = old.note)
            and is_same_or_erased(old.realm, old.from_owner, new.from_owner)
            and is_same_or_erased(old.realm, old.to_owner, new.to_owner)
            and is_same_or_erased(old.realm, old.fell_for, new.fell_for)
            and exists (select from erasure where realm = old.realm and former_id is not null) then
            return new;
        end if;
    end if;
    raise exception '% is append-only', tg_table_name;
end $$;
drop trigger append_only on ledger_entry;
create trigger append_only before update or delete on ledger_entry
    for each row execute function allow_only_erasure();

-- An erasure may change the names in a vote that has ended, and nothing else of it.
drop trigger ends_once on vote;
create trigger ends_once before update on vote
    for each row when (old.ended_at is not null and (
        (new.ended_at, new.item_id, new.quantity, new.choices, new.seed, new.listed)
            is distinct from (old.ended_at, old.item_id, old.quantity, old.choices, old.seed, old.listed)
        or not is_same_or_erased(old.realm, old.winner, new.winner)))
    execute function refuse_change();
