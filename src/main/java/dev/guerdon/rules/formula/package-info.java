/** The formula language: reading a formula, and calculating it exactly within a bound on the work. It uses only values. */
package dev.guerdon.rules.formula;
