package org.fsmgen.dsl.repair;

import java.util.List;
import org.fsmgen.dsl.resource.Manuscript.Insertion;

/**
 * An edit that is proved to disarm a trap, and to break nothing that was proved.
 *
 * @param caveat what it leaves, or costs a desire; empty if nothing
 */
public record Repair(String title, String caveat, List<Insertion> edit, Revision result) {
  public String text() {
    return caveat.isEmpty() ? title : title + " (" + caveat + ")";
  }
}
