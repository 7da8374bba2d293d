/** One thing in the way of a step: "Gold costs 5", "player is Quay". Actual is how it stands. */
public final class Hindrance {
  public final String kind;
  public final String subject;
  public final String test;
  public final String wanted;
  public final String actual;

  private Hindrance(String kind, Object subject, String test, Object wanted, Object actual) {
    this.kind = kind;
    this.subject = subject.toString();
    this.test = test;
    this.wanted = wanted.toString();
    this.actual = actual.toString();
  }
}
