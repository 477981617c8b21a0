/**
 * What any service needs: contract validation, HTTP handling, error answers, database access and thread pools. It holds
 * no logic of the game.
 *
 * <p>It may use only {@code rules} and the generated {@code contract} types.
 */
package dev.guerdon.platform;
