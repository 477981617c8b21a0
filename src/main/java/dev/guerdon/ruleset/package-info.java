/**
 * Named rulesets and their immutable versions: validating, publishing and caching them, and building drafts from
 * overrides.
 *
 * <p>It may use {@code rules}, the generated {@code contract} types, {@code platform} and {@code access}.
 */
package dev.guerdon.ruleset;
