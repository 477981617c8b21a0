/**
 * Everything that is stored for a realm, and the commands that change it.
 *
 * <p>Each subpackage may use only those before it: {@code ledger}, {@code events}, {@code realm}, {@code inventory},
 * and then the three systems {@code xp}, {@code loot} and {@code bounty}, which do not use each other. All may use the
 * packages outside {@code live}, except {@code simulation}. Only the resources and {@code RealmRoutes} know HTTP.
 */
package dev.guerdon.live;
