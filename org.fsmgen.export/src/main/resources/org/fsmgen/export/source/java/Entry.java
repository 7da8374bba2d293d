/** A quest that has a stage, or is won. The text is that of its stage. */
public final class Entry {
  public final Quest quest;
  public final String title;
  public final Status status;
  public final Stage stage;
  public final String text;

  private Entry(Quest quest, Status status, Stage stage) {
    this.quest = quest;
    this.title = quest.text();
    this.status = status;
    this.stage = stage;
    this.text = stage == null ? "" : stage.text();
  }
}
