/**
 * A character's export and erasure. They reach into everything that a realm stores.
 *
 * <p>It may use every other package of {@code live}, and none uses it.
 */
package dev.guerdon.live.privacy;
