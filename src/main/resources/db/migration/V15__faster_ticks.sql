-- LZ4 compresses a tick several times as fast as PostgreSQL's own method. A server that was built without it keeps that one.
do $$
begin
    alter table kingdom alter state set compression lz4;
    alter table tick_answer alter answer set compression lz4;
exception when feature_not_supported then
    null;
end $$;
