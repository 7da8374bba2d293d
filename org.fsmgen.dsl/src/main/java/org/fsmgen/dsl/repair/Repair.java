package org.fsmgen.dsl.repair;

import java.util.List;
import org.fsmgen.dsl.resource.Manuscript.Insertion;

/**
 * An edit that is proved to mend a fault, and to harm nothing.
 *
 * @param caveat what it leaves, adds or might add; empty if nothing
 * @param isWhole whether it is preferred to every repair that is not
 * @param isHarsh whether it leaves a character unable to achieve a goal
 */
public record Repair(
    String title,
    String caveat,
    boolean isWhole,
    boolean isHarsh,
    List<Insertion> edit,
    Revision result) {
  Repair titled(String other) {
    return new Repair(other, caveat, isWhole, isHarsh, edit, result);
  }

  public String text() {
    return caveat.isEmpty() ? title : title + " (" + caveat + ")";
  }
}
