/**
 * One change, in the .game file's names. For a line, the kind is "says" and the text is after. For
 * a goal that is done, the kind is "goal" and its condition is after.
 */
public final class Change {
  public final String kind;
  public final String subject;
  public final String before;
  public final String after;

  private Change(String kind, String subject, String before, String after) {
    this.kind = kind;
    this.subject = subject;
    this.before = before;
    this.after = after;
  }
}
