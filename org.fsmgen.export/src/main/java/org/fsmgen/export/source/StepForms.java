package org.fsmgen.export.source;

import java.util.Arrays;
import java.util.List;
import org.fsmgen.export.naming.Words;
import org.fsmgen.export.template.SourceView.Form;
import org.fsmgen.export.template.SourceView.Part;
import org.fsmgen.runtime.model.Keywords;
import org.fsmgen.runtime.play.Step;

/**
 * The kinds of step as exported code names them. Templates write a field for each part, and a call
 * for each form.
 */
final class StepForms {
  /**
   * The machines sort steps by these, so the player's deeds come last. A turn is no step there, but
   * a call.
   */
  static final List<Step.Part> ORDER =
      List.of(
          Step.Part.DEED,
          Step.Part.ACTION,
          Step.Part.AGENT,
          Step.Part.EXCHANGE,
          Step.Part.PLACE,
          Step.Part.BUILD,
          Step.Part.MOVE);

  static final List<Part> PARTS =
      ORDER.stream()
          .map(
              part ->
                  new Part(
                      ORDER.indexOf(part),
                      Keywords.of(part),
                      Words.of(Keywords.of(part)).pascal(),
                      part.lead(),
                      part == Step.Part.EXCHANGE))
          .toList();

  static final List<Form> FORMS =
      List.of(
          new Form(
              "act", "acting", true, parts(Step.Part.ACTION, Step.Part.AGENT, Step.Part.EXCHANGE)),
          new Form(Step.GO, "going", false, parts(Step.Part.PLACE)),
          new Form(Step.CHOOSE, "choosing", false, parts(Step.Part.BUILD)),
          new Form("happen", "happening", false, parts(Step.Part.MOVE)),
          new Form("perform", "performing", false, parts(Step.Part.DEED)));

  private StepForms() {}

  private static List<Part> parts(Step.Part... parts) {
    return Arrays.stream(parts).map(part -> PARTS.get(ORDER.indexOf(part))).toList();
  }
}
