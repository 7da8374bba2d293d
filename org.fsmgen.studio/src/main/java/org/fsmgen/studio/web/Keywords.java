package org.fsmgen.studio.web;

import java.util.Locale;

/** Constants as the page spells them. */
public final class Keywords {
  private Keywords() {}

  /** {@code FINAL_STATE} is {@code final-state}. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
