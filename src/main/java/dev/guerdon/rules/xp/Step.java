package dev.guerdon.rules.xp;

import dev.guerdon.rules.values.EnumNames;
import dev.guerdon.rules.values.Fraction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of a calculation. {@code facts} fill the numbered placeholders of the sentence that explains it. */
public record Step(Reason reason, @Nullable Fraction operand, Fraction value, List<Object> facts) {
    public enum Arithmetic {
        SET,
        ADD,
        MULTIPLY,
        ROUND,
        ROUND_DOWN,
        RAISE
    }

    /**
     * Each reason has its own sentence. Its code names the rule in the API and never changes; reasons may share a code.
     */
    public enum Reason {
        NO_SOURCE("noSource", Arithmetic.SET),
        OBJECT("object", Arithmetic.SET),
        OBJECT_DESTRUCTION("objectDestruction", Arithmetic.ADD),
        INERT_TARGET("inertTarget", Arithmetic.SET),
        SOURCE_OFF("sourceOff", Arithmetic.SET),
        TURN("fixedAmount", Arithmetic.SET),
        NO_FACTORS("fixedAmount", Arithmetic.SET),
        ENEMY_PLANE_BONUS("enemyPlaneBonus", Arithmetic.ADD),
        AMOUNT("amount", Arithmetic.SET),
        ACTOR_GAP("levelGap", Arithmetic.ADD),
        TARGET_GAP("levelGap", Arithmetic.ADD),
        BIRTH("birth", Arithmetic.MULTIPLY),
        NO_ACTION_POINTS("birth", Arithmetic.MULTIPLY),
        TARGET_RACE("targetRace", Arithmetic.MULTIPLY),
        ATTACK_ON_ALLY("camp", Arithmetic.MULTIPLY),
        ATTACK_ON_OTHER("camp", Arithmetic.MULTIPLY),
        HEAL_OF_ALLY("camp", Arithmetic.MULTIPLY),
        HEAL_OF_OTHER("camp", Arithmetic.MULTIPLY),
        ENEMY_PLANE("plane", Arithmetic.MULTIPLY),
        OTHER_PLANE("plane", Arithmetic.MULTIPLY),
        HIT("hit", Arithmetic.MULTIPLY),
        DODGE("dodge", Arithmetic.MULTIPLY),
        MODIFIERS("modifiers", Arithmetic.MULTIPLY),
        ROUNDING("rounding", Arithmetic.ROUND),
        FLOOR("floor", Arithmetic.RAISE),
        DEATH("death", Arithmetic.SET),
        DEATH_PER_LEVEL("deathPerLevel", Arithmetic.ADD),
        VICTIM_COINS("victimCoins", Arithmetic.SET),
        COIN_SHARE("coinShare", Arithmetic.MULTIPLY),
        COIN_ROUNDING("rounding", Arithmetic.ROUND_DOWN);

        private final String code;
        private final String operation;

        Reason(String code, Arithmetic operation) {
            this.code = code;
            this.operation = EnumNames.camelCase(operation);
        }

        public String code() {
            return code;
        }

        public String operation() {
            return operation;
        }
    }
}
