-- What a piece is. Where it is, is in holding.
create table equipment (
    realm       text collate "C" not null,
    id          text collate "C" not null,
    base        text not null,
    quality     text,
    property    text,
    prefix      text,
    prefix_roll integer not null,
    stat        text,
    stat_roll   integer not null,
    upgrade     integer not null check (upgrade >= 0),
    destroyed   boolean not null,
    primary key (realm, id)
);

create table bag_settings (
    realm           text collate "C" not null,
    id              text collate "C" not null,
    slots           integer check (slots >= 0),
    auto_pickup     boolean not null,
    categories      varchar[],
    keep_free_slots integer not null check (keep_free_slots >= 0),
    primary key (realm, id),
    foreign key (realm, id) references realm_character
);

create table party (
    realm           text collate "C" not null,
    id              text collate "C" not null,
    members         varchar[] not null,
    mode            text not null,
    coin_queue      varchar[] not null,
    ordinary_queue  varchar[] not null,
    contested_queue varchar[] not null,
    last_contested  text,
    primary key (realm, id)
) with (fillfactor = 70);

-- Its key is what makes a killId pay once. Only a kill that the game named has a fingerprint.
create table kill (
    realm       text collate "C" not null,
    id          text collate "C" not null,
    at          timestamptz not null,
    fingerprint text,
    answer      text not null,
    primary key (realm, id)
);

create index unnamed_kills_by_age on kill (at) where fingerprint is null;

create table vote (
    realm              text collate "C" not null,
    id                 text collate "C" not null,
    kill               text not null,
    ruleset            text not null,
    item_id            text not null,
    quantity           bigint not null check (quantity > 0),
    voters             varchar[] not null,
    choices            varchar[] not null,
    closes_at          timestamptz not null,
    loot_list_capacity integer not null,
    ended_at           timestamptz,
    seed               bigint,
    rounds             text,
    winner             text,
    listed             bigint not null,
    primary key (realm, id),
    check ((ended_at is null) = (winner is null))
);
create index open_votes on vote (realm, id) where ended_at is null;
create trigger ends_once before update on vote
    for each row when (old.ended_at is not null) execute function refuse_change();

create table ground_item (
    realm      text collate "C" not null,
    id         text collate "C" not null,
    item_id    text not null,
    fell_for   text not null,
    reference  text not null,
    expires_at timestamptz not null,
    primary key (realm, id)
);

create table forge_order (
    realm     text collate "C" not null,
    id        text collate "C" not null,
    owner     text collate "C" not null,
    item_id   text not null,
    ruleset   text not null,
    quality   text,
    property  text,
    gold      bigint not null,
    materials text not null,
    ready_at  timestamptz not null,
    collected boolean not null,
    primary key (realm, id),
    foreign key (realm, owner) references realm_character
);
create index forge_orders_waiting on forge_order (realm, owner, id) where not collected;
create trigger collected_once before update on forge_order
    for each row when (old.collected) execute function refuse_change();
