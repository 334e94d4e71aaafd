package dev.colonnade.inspector.internal.data;

import dev.colonnade.FieldKind;
import dev.colonnade.dynamic.DynamicField;
import dev.colonnade.inspector.internal.http.Refusal;
import java.util.Locale;
import java.util.Objects;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A test of one field, such as {@code Health.points<10}. */
record Condition(DynamicField field, Operator operator, Object value) {
  private static final Pattern FORM =
      Pattern.compile("([^=!<>~]*+)(!=|<=|>=|[=<>~])(.*)", Pattern.DOTALL);
  private static final long NAN = Double.doubleToLongBits(Double.NaN);

  enum Operator {
    EQUAL("=", false, true, false),
    UNEQUAL("!=", true, false, true),
    LESS("<", true, false, false),
    AT_MOST("<=", true, true, false),
    GREATER(">", false, false, true),
    AT_LEAST(">=", false, true, true),
    CONTAINS("~", false, false, false);

    private final String sign;
    private final boolean below;
    private final boolean equal;
    private final boolean above;

    Operator(String sign, boolean below, boolean equal, boolean above) {
      this.sign = sign;
      this.below = below;
      this.equal = equal;
      this.above = above;
    }

    boolean accepts(int comparison) {
      return comparison == 0 ? equal : (comparison < 0 ? below : above);
    }
  }

  static Condition parse(String text, Types types) {
    try {
      Matcher form = FORM.matcher(text);
      if (!form.matches()) {
        throw Refusal.badInput("This is no condition. Type one such as Health.points < 10.");
      }
      DynamicField field = types.column(form.group(1).strip());
      Operator operator =
          Stream.of(Operator.values())
              .filter(each -> each.sign.equals(form.group(2)))
              .findFirst()
              .orElseThrow();
      if (operator == Operator.CONTAINS && field.kind() != FieldKind.STRING) {
        throw Refusal.badInput("~ searches a String. Compare this field with =, < or >.");
      }
      Object value = TypedValues.parse(field, form.group(3).strip());
      return new Condition(field, operator, Objects.requireNonNull(value));
    } catch (Refusal refusal) {
      throw refusal.beside(text);
    }
  }

  /** {@return the test of a field's bits} NaN equals itself, and is neither less nor greater. */
  LongPredicate onBits() {
    long wanted = Bits.of(field, value);
    if (!Bits.isDecimal(field)) {
      return bits -> operator.accepts(Long.compare(bits, wanted));
    }
    return bits ->
        (bits == NAN) != (wanted == NAN)
            ? operator == Operator.UNEQUAL
            : operator.accepts(Long.compare(Bits.ordered(bits), Bits.ordered(wanted)));
  }

  Predicate<String> onText() {
    String wanted = value.toString();
    if (operator != Operator.CONTAINS) {
      return text -> operator.accepts(text.compareTo(wanted));
    }
    String part = wanted.toLowerCase(Locale.ROOT);
    return text -> text.toLowerCase(Locale.ROOT).contains(part);
  }
}
