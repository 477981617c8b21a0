/** Many runs of the rules that pay the players. It calls the rules and never restates one. */
package dev.guerdon.simulation;
