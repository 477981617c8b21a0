-- Uncompressed, the ticks of a large kingdom fill a log segment every few seconds, and the commit that must make a new one stalls.
alter table kingdom alter state set storage extended;
alter table tick_answer alter answer set storage extended;
