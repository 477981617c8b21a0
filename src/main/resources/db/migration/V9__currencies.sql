-- Both hold JSON, and stay null until a ruleset has currencies of its own. Release 1.0.0 neither reads nor writes them.
alter table party add column currency_queues text;
alter table forge_order add column currencies text;
