package org.fsmgen.runtime.model;

import java.util.Locale;

/** Constants as users and programs read them. */
public final class Keywords {
  private Keywords() {}

  /** {@code NO_PLAN} is {@code no-plan}. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
