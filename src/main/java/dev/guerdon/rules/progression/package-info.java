/** Any game's experience: tracks with their levels, and the awards that pay into them. It uses formulas, and the loot rules for monsters and rewards. */
package dev.guerdon.rules.progression;
