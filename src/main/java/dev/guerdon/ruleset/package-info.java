/** Named rulesets, their immutable versions and their drafts. It uses the platform, access and each system's rules. */
package dev.guerdon.ruleset;
