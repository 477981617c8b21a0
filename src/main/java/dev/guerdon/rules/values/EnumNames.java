package dev.guerdon.rules.values;

/** Enum constants as the contract spells them. */
public final class EnumNames {
    private EnumNames() {}

    /** {@code OUT_OF_BOUNDS} gives {@code outOfBounds}. */
    public static String camelCase(Enum<?> constant) {
        StringBuilder result = new StringBuilder();
        boolean wordStarts = false;
        for (char letter : constant.name().toCharArray()) {
            if (letter != '_') {
                result.append(wordStarts ? letter : Character.toLowerCase(letter));
            }
            wordStarts = letter == '_';
        }
        return result.toString();
    }
}
