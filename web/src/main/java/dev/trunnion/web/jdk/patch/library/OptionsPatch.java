package dev.trunnion.web.jdk.patch.library;

import dev.trunnion.web.jdk.Patch;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.FieldPosition;
import java.text.NumberFormat;
import java.text.ParsePosition;

/** JOML's text for a number, without {@code DecimalFormat} and its tables of locales. */
@Patch("org.joml.Options")
public final class OptionsPatch {
  private OptionsPatch() {}

  public static NumberFormat decimalFormat() {
    return new Scientific();
  }

  /** The pattern {@code " 0.000E0;-"}. */
  @SuppressWarnings({"serial", "JdkObsolete"}) // NumberFormat imposes both.
  private static final class Scientific extends NumberFormat {
    private static final int DECIMALS = 3;

    @Override
    public StringBuffer format(double number, StringBuffer text, FieldPosition field) {
      if (Double.isNaN(number)) {
        return text.append("NaN");
      }
      text.append(Double.compare(number, 0) < 0 ? '-' : ' ');
      if (Double.isInfinite(number)) {
        return text.append('∞');
      }
      BigDecimal size =
          new BigDecimal(Math.abs(number), new MathContext(DECIMALS + 1, RoundingMode.HALF_EVEN));
      int exponent = size.precision() - size.scale() - 1;
      text.append(size.scaleByPowerOfTen(-exponent).setScale(DECIMALS).toPlainString());
      return text.append('E').append(exponent);
    }

    @Override
    public StringBuffer format(long number, StringBuffer text, FieldPosition field) {
      return format((double) number, text, field);
    }

    @Override
    public Number parse(String text, ParsePosition position) {
      throw new UnsupportedOperationException();
    }
  }
}
