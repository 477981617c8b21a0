-- Release 1.0.0 neither reads nor writes this column, so its instances keep the mark but do not enforce it.
alter table ruleset add column only_admins_publish boolean not null default false;
