-- For the retention of records. They have a migration of their own, so that the tables can be read while they are built.
create index named_kills_by_age on kill (at) where fingerprint is not null and (answer <> '' or packed is not null);
create index ended_votes_by_age on vote (ended_at) where ended_at is not null;
create index collected_orders_by_age on forge_order (ready_at) where collected;
