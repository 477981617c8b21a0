-- Which quality a null in "quality" stands for. It is a column of its own, because release 1.0.0 puts any quality that
-- it finds in the piece's name. It is null in the rows that 1.0.0 writes: the service works those out from the ledger
-- when it reads them, so that this migration rewrites no row.
alter table equipment add column lowest_quality text;
