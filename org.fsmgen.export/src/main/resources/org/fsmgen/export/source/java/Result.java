import java.util.ArrayList;
import java.util.List;

/** All that came of a step, events included; or of loading, or of the start. */
public final class Result {
  public final int outcome;
  public final boolean succeeded;
  public final State state;
  public final List<Change> changes = new ArrayList<>();

  private Result(Machine machine) {
    outcome = machine.outcome;
    succeeded = machine.succeeded;
    state = machine.actor == NONE ? null : at(STATE_VALUES, machine.values[machine.actor]);
  }
}
