-- What the kill gave, as JSON, for replays. It is null in the rows that release 1.0.0 writes.
alter table kill add column outcome text;
