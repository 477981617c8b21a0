/**
 * Shows designers what a ruleset or a draft would pay: exact odds, sampled runs, comparisons and impact reports. It
 * calls the same rules as live play and never restates one. It may use rules, platform, access, ruleset, sheets and
 * views, and uses live only to replay a realm.
 */
package dev.guerdon.simulation;
