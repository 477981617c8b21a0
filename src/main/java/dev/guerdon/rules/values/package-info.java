/**
 * Small types that the rules and the packages above them share: exact fractions, random streams, faults and languages.
 * It uses nothing else of ours.
 */
package dev.guerdon.rules.values;
