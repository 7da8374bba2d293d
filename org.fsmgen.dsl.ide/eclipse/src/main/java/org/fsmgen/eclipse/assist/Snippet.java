package org.fsmgen.eclipse.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.link.LinkedModeModel;
import org.eclipse.jface.text.link.LinkedModeUI;
import org.eclipse.jface.text.link.LinkedPosition;
import org.eclipse.jface.text.link.LinkedPositionGroup;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.texteditor.link.EditorLinkedModeUI;

/**
 * A completion's text, and the blanks in it that Tab visits.
 *
 * @param blanks by their number; blanks with one number are filled together
 * @param end where the caret is left
 */
record Snippet(String text, SortedMap<Integer, List<Blank>> blanks, int end) {
  /** The protocol's escapes, tab stops, placeholders and choices. The server does not nest them. */
  private static final Pattern SPECIAL =
      Pattern.compile(
          "\\\\(?<escaped>[$}\\\\])|\\$(?<bare>\\d+)|\\$\\{(?<number>\\d+)(?::(?<preset>[^}]*)|\\|(?<choices>[^|]*)\\|)?}");

  record Blank(int offset, String preset) {}

  static Snippet plain(String text) {
    return new Snippet(text, new TreeMap<>(), text.length());
  }

  static Snippet parse(String source) {
    StringBuilder text = new StringBuilder();
    SortedMap<Integer, List<Blank>> blanks = new TreeMap<>();
    Matcher special = SPECIAL.matcher(source);
    while (special.find()) {
      special.appendReplacement(text, "");
      if (special.group("escaped") != null) {
        text.append(special.group("escaped"));
        continue;
      }
      int number =
          Integer.parseInt(
              Objects.requireNonNullElse(special.group("bare"), special.group("number")));
      List<Blank> alike = blanks.computeIfAbsent(number, key -> new ArrayList<>());
      String preset = alike.isEmpty() ? preset(special) : alike.get(0).preset();
      alike.add(new Blank(text.length(), preset));
      text.append(preset);
    }
    special.appendTail(text);
    List<Blank> last = blanks.remove(0);
    return new Snippet(
        text.toString(), blanks, last == null ? text.length() : last.get(0).offset());
  }

  /**
   * Once the text stands at {@code start}, lets the user fill in the blanks. Gives what to select.
   */
  Point offerBlanks(ITextViewer viewer, int start) throws BadLocationException {
    if (blanks.isEmpty()) {
      return new Point(start + end, 0);
    }
    LinkedModeModel model = new LinkedModeModel();
    for (Map.Entry<Integer, List<Blank>> alike : blanks.entrySet()) {
      LinkedPositionGroup group = new LinkedPositionGroup();
      for (Blank blank : alike.getValue()) {
        int stop = group.isEmpty() ? alike.getKey() : LinkedPositionGroup.NO_STOP;
        group.addPosition(
            new LinkedPosition(
                viewer.getDocument(), start + blank.offset(), blank.preset().length(), stop));
      }
      model.addGroup(group);
    }
    model.forceInstall();
    LinkedModeUI filling = new EditorLinkedModeUI(model, viewer);
    filling.setExitPosition(viewer, start + end, 0, Integer.MAX_VALUE);
    filling.setCyclingMode(LinkedModeUI.CYCLE_NEVER);
    filling.enter();
    IRegion first = filling.getSelectedRegion();
    return new Point(first.getOffset(), first.getLength());
  }

  private static String preset(Matcher blank) {
    String choices = blank.group("choices");
    return choices != null
        ? choices.split(",")[0]
        : Objects.requireNonNullElse(blank.group("preset"), "");
  }
}
