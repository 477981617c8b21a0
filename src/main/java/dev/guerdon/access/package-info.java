/**
 * API keys, players' tokens, roles and rate limits, and the check that every route passes through.
 *
 * <p>It may use {@code rules}, the generated {@code contract} types and {@code platform}.
 */
package dev.guerdon.access;
