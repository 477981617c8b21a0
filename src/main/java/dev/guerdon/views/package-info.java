/**
 * Converts between the rules' values and the contract's types and sentences, where live play and simulation both need
 * the same conversion.
 *
 * <p>It may use any package except {@code live} and {@code simulation}.
 */
package dev.guerdon.views;
