/** Recomputes every holding from the ledger. It shares no code with what writes either. */
package dev.guerdon.audit;
