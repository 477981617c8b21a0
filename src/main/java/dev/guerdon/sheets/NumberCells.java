package dev.guerdon.sheets;

import dev.guerdon.rules.values.Fault;
import dev.guerdon.rules.values.Phrase;
import dev.guerdon.sheets.files.Stored;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Parses the numbers of one file. "1,500" could mean 1500 or 1.5, so it is accepted only if the file's other numbers or
 * its separator show which.
 */
final class NumberCells {
    private static final int MAX_CHARACTERS = 60;
    private static final int MAX_DECIMALS = 30;

    /** From this size up, a spreadsheet may save a number rounded, such as 1.23457E+11. */
    private static final BigDecimal ROUNDED_FROM = BigDecimal.TEN.pow(11);

    private static final BigDecimal ROUNDED_IN_A_WORKBOOK_FROM = BigDecimal.TEN.pow(15);

    private static final Pattern NUMERAL = Pattern.compile(
            "'?(?<sign>[-+−]?)(?<digits>[.,]?[0-9][0-9.,'’\\h]*?)(?<exponent>[eE][-+]?[0-9]{1,2})?\\h*(?<percent>%?)");
    private static final Pattern WITH_POINT = digits("\\.", ",");
    private static final Pattern WITH_COMMA = digits(",", "\\.");

    /** Null in a workbook. */
    private final @Nullable Character separator;

    private final Set<Character> decimalMarks;

    NumberCells(@Nullable Character separator, Stream<Cell> cells) {
        this.separator = separator;
        decimalMarks = cells.filter(cell -> cell.column().isNumeric() && cell.stored() != Stored.NUMBER)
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
        boolean grouped = isSeparatedBy(',')
                && cell.column().type() == Column.Type.INTEGER
                && digits.contains(",")
                && !digits.endsWith(",000");
        return point && grouped ? Optional.of('.') : Optional.empty();
    }

    private boolean isSeparatedBy(char candidate) {
        return separator != null && separator == candidate;
    }

    BigDecimal read(Cell cell) {
        String text = cell.text();
        Column column = cell.column();
        Matcher numeral = NUMERAL.matcher(text);
        if (text.length() > MAX_CHARACTERS || !numeral.matches()) {
            throw notANumber(column);
        }
        String digits = numeral.group("digits");
        BigDecimal number = cell.stored() == Stored.NUMBER ? new BigDecimal(digits) : magnitude(digits, column);
        if (cell.stored() == Stored.NUMBER && number.compareTo(ROUNDED_IN_A_WORKBOOK_FROM) >= 0) {
            throw new BadCell(Fault.Kind.BAD_FORMAT, Phrase.of("sheets.tooManyDigits"));
        }
        if (numeral.group("exponent") != null) {
            number = number.scaleByPowerOfTen(
                    Integer.parseInt(numeral.group("exponent").substring(1)));
            if (number.scale() < 0 && number.compareTo(ROUNDED_FROM) >= 0) {
                throw new BadCell(Fault.Kind.BAD_FORMAT, Phrase.of("sheets.rounded"));
            }
        }
        if (!numeral.group("percent").isEmpty() && !column.isPercentage()) {
            if (!column.isRatio()) {
                throw new BadCell(Fault.Kind.BAD_FORMAT, Phrase.of("sheets.notAPercentage"));
            }
            number = number.movePointLeft(2);
        }
        number = number.stripTrailingZeros();
        if (number.scale() > MAX_DECIMALS) {
            throw new BadCell(Fault.Kind.OUT_OF_BOUNDS, Phrase.of("sheets.tooManyDecimals", MAX_DECIMALS));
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
        char usual = isSeparatedBy(',') ? '.' : ',';
        if (decimalMarks.isEmpty()
                && column.type() == Column.Type.NUMBER
                && (isSeparatedBy(',') || isSeparatedBy(';'))
                && digits.indexOf(usual) >= 0) {
            return usual;
        }
        throw new BadCell(Fault.Kind.BAD_FORMAT, Phrase.of("sheets.ambiguousNumber", digits.replaceAll("[.,]", "")));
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
                column.type() == Column.Type.NUMBER
                        ? Phrase.of("sheets.notANumber")
                        : Phrase.of("sheets.notAWholeNumber"));
    }
}
