package dev.guerdon.sheets;

import dev.guerdon.rules.values.Fault;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Parses the numbers of one file. "1,500" could mean 1500 or 1.5, so it is accepted only if the file's other numbers or
 * its separator show which.
 */
final class NumberCells {
    private static final int MAX_CHARACTERS = 60;
    private static final int MAX_DECIMALS = 30;

    /** From this size up, a spreadsheet may save a number rounded, such as 1.23457E+11. */
    private static final BigDecimal ROUNDED_FROM = BigDecimal.TEN.pow(11);

    private static final Pattern NUMERAL = Pattern.compile(
            "'?(?<sign>[-+−]?)(?<digits>[.,]?[0-9][0-9.,'’\\h]*?)(?<exponent>[eE][-+]?[0-9]{1,2})?\\h*(?<percent>%?)");
    private static final Pattern WITH_POINT = digits("\\.", ",");
    private static final Pattern WITH_COMMA = digits(",", "\\.");

    private final char separator;
    private final Set<Character> decimalMarks;

    NumberCells(char separator, Stream<Cell> cells) {
        this.separator = separator;
        decimalMarks = cells.filter(cell -> cell.column().isNumeric())
                .flatMap(cell -> markShownBy(cell).stream())
                .collect(Collectors.toSet());
    }

    private static Pattern digits(String decimalMark, String thousandsMark) {
        return Pattern.compile(
                "([0-9]*|[1-9][0-9]{0,2}([" + thousandsMark + "'’\\h][0-9]{3})+)(" + decimalMark + "[0-9]+)?");
    }

    private Optional<Character> markShownBy(Cell cell) {
        Matcher numeral = NUMERAL.matcher(cell.text());
        if (cell.text().length() > MAX_CHARACTERS || !numeral.matches()) {
            return Optional.empty();
        }
        String digits = numeral.group("digits");
        boolean point = WITH_POINT.matcher(digits).matches();
        if (point != WITH_COMMA.matcher(digits).matches()) {
            return Optional.of(point ? '.' : ',');
        }
        // In a comma-separated file, "86,400" in an integer column shows that the comma marks thousands.
        boolean grouped = separator == ','
                && cell.column().type() == Column.Type.INTEGER
                && digits.contains(",")
                && !digits.endsWith(",000");
        return point && grouped ? Optional.of('.') : Optional.empty();
    }

    BigDecimal read(String text, Column column) {
        Matcher numeral = NUMERAL.matcher(text);
        if (text.length() > MAX_CHARACTERS || !numeral.matches()) {
            throw notANumber(column);
        }
        BigDecimal number = magnitude(numeral.group("digits"), column);
        if (numeral.group("exponent") != null) {
            number = number.scaleByPowerOfTen(
                    Integer.parseInt(numeral.group("exponent").substring(1)));
            if (number.scale() < 0 && number.compareTo(ROUNDED_FROM) >= 0) {
                throw new BadCell(Fault.Kind.BAD_FORMAT, "may have been rounded; format the cell to show every digit");
            }
        }
        if (!numeral.group("percent").isEmpty() && !column.isPercentage()) {
            if (!column.isRatio()) {
                throw new BadCell(Fault.Kind.BAD_FORMAT, "has a percent sign, but the column is not a percentage");
            }
            number = number.movePointLeft(2);
        }
        number = number.stripTrailingZeros();
        if (number.scale() > MAX_DECIMALS) {
            throw new BadCell(Fault.Kind.OUT_OF_BOUNDS, "has more than " + MAX_DECIMALS + " decimals");
        }
        return numeral.group("sign").isEmpty() || numeral.group("sign").equals("+") ? number : number.negate();
    }

    private BigDecimal magnitude(String digits, Column column) {
        boolean point = WITH_POINT.matcher(digits).matches();
        boolean comma = WITH_COMMA.matcher(digits).matches();
        if (!point && !comma) {
            throw notANumber(column);
        }
        boolean twoReadings = point && comma && (digits.contains(".") || digits.contains(","));
        return withMark(digits, twoReadings ? likelyMark(digits, column) : point ? '.' : ',');
    }

    private char likelyMark(String digits, Column column) {
        if (decimalMarks.size() == 1) {
            return decimalMarks.iterator().next();
        }
        // Comma-separated files usually have decimal points, and semicolon-separated files decimal commas.
        char usual = separator == ',' ? '.' : ',';
        if (decimalMarks.isEmpty()
                && column.type() == Column.Type.NUMBER
                && (separator == ',' || separator == ';')
                && digits.indexOf(usual) >= 0) {
            return usual;
        }
        throw new BadCell(
                Fault.Kind.BAD_FORMAT,
                "could be " + digits.replaceAll("[.,]", "")
                        + " or a number with three decimals; write it with no thousands mark, or with more or fewer decimals");
    }

    private static BigDecimal withMark(String digits, char decimalMark) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < digits.length(); i++) {
            char character = digits.charAt(i);
            if (character == decimalMark || Character.isDigit(character)) {
                plain.append(character == decimalMark ? '.' : character);
            }
        }
        return new BigDecimal(plain.toString());
    }

    private static BadCell notANumber(Column column) {
        return new BadCell(
                Fault.Kind.WRONG_TYPE,
                column.type() == Column.Type.NUMBER ? "must be a number" : "must be a whole number");
    }
}
