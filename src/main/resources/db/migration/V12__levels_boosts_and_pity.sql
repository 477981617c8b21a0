-- The highest level that has been announced and rewarded. A character that is still at its first has no row.
create table level_reached (
    realm     text collate "C" not null,
    character text collate "C" not null,
    track     text collate "C" not null,
    level     integer not null,
    primary key (realm, character, track),
    foreign key (realm, character) references realm_character on delete cascade
);

create table pity_count (
    realm     text collate "C" not null,
    character text collate "C" not null,
    counter   text collate "C" not null,
    misses    bigint not null check (misses >= 0),
    primary key (realm, character, counter),
    foreign key (realm, character) references realm_character on delete cascade
) with (fillfactor = 80);

-- A modifier with no start or no end has an infinite one.
create table modifier (
    realm        text collate "C" not null,
    id           text collate "C" not null,
    starts_at    timestamptz not null,
    ends_at      timestamptz not null,
    personal     boolean not null,
    xp_percent   numeric not null,
    gold_percent numeric not null,
    drop_percent numeric not null,
    primary key (realm, id)
);
create index modifiers_of_whole_realm on modifier (realm, ends_at) where not personal;

create table modifier_character (
    realm     text collate "C" not null,
    modifier  text collate "C" not null,
    character text collate "C" not null,
    primary key (realm, modifier, character),
    foreign key (realm, modifier) references modifier on delete cascade,
    foreign key (realm, character) references realm_character on delete cascade
);
create index modifiers_of_character on modifier_character (realm, character);
