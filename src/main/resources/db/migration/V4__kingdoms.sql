-- state is the contract's KingdomState: a tick changes most of it, so it is one value. Gold is in holding.
create table kingdom (
    realm        text collate "C" not null,
    id           text collate "C" not null,
    founding     text not null,
    width        integer not null,
    height       integer not null,
    map_revision bigint not null,
    state        text not null,
    primary key (realm, id)
);
-- It is rewritten five times a second, and compressing it would cost more than writing it.
alter table kingdom alter state set storage external;

-- A square of 32 by 32 tiles. One with no row is walkable and unexplored.
create table map_chunk (
    realm    text collate "C" not null,
    kingdom  text collate "C" not null,
    number   integer not null,
    revision bigint not null,
    blocked  bytea not null,
    explored bytea not null,
    primary key (realm, kingdom, number),
    foreign key (realm, kingdom) references kingdom on delete cascade
) with (fillfactor = 60);

-- Its key is what lets a bounty settle only once.
create table settled_bounty (
    realm   text collate "C" not null,
    kingdom text collate "C" not null,
    id      text collate "C" not null,
    ending  text not null,
    primary key (realm, kingdom, id),
    foreign key (realm, kingdom) references kingdom on delete cascade
);

create table tick_answer (
    realm       text collate "C" not null,
    kingdom     text collate "C" not null,
    tick        bigint not null,
    fingerprint text not null,
    answer      text not null,
    primary key (realm, kingdom, tick),
    foreign key (realm, kingdom) references kingdom on delete cascade
);
alter table tick_answer alter answer set storage external;
