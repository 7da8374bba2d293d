package org.fsmgen.cli.frame;

import java.math.BigDecimal;
import java.util.function.DoublePredicate;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Converters for options whose numbers have a range. */
public final class Numbers {
  private Numbers() {}

  /** Any that fits 64 bits. */
  public static final class Whole implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      try {
        return Long.valueOf(text);
      } catch (NumberFormatException noNumber) {
        throw new TypeConversionException(
            "'" + text + "' is not a whole number of up to 18 digits");
      }
    }
  }

  /** 0 or more. */
  public static final class Count implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return (int) read(text, n -> n >= 0 && n == Math.rint(n), "a whole number, 0 or more");
    }
  }

  /** 1 or more. */
  public static final class Positive implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      return (int) read(text, n -> n >= 1 && n == Math.rint(n), "a whole number, 1 or more");
    }
  }

  /** From 0 to 1. */
  public static final class Chance implements ITypeConverter<Double> {
    @Override
    public Double convert(String text) {
      return read(text, n -> n >= 0 && n <= 1, "a chance from 0 to 1, such as 0.02");
    }
  }

  /** 0 or more, with a fraction if need be. */
  public static final class Seconds implements ITypeConverter<BigDecimal> {
    @Override
    public BigDecimal convert(String text) {
      read(text, n -> n >= 0, "a number of seconds, such as 30 or 0.5");
      return new BigDecimal(text);
    }
  }

  private static double read(String text, DoublePredicate fits, String wanted) {
    double number;
    try {
      number = new BigDecimal(text).doubleValue();
    } catch (NumberFormatException noNumber) {
      number = Double.NaN;
    }
    if (!fits.test(number)) {
      throw new TypeConversionException("'" + text + "' is not " + wanted);
    }
    return number;
  }
}
