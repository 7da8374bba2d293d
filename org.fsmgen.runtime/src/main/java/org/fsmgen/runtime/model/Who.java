package org.fsmgen.runtime.model;

/** The subject of a condition or an effect. The id matters for an agent or a group. */
public record Who(Kind kind, int id) {
  public static final Who PLAYER = new Who(Kind.PLAYER, Player.ID);

  /** The agent acted on; in a deed or a goal, the one who acts, who may be the player. */
  public static final Who SELF = new Who(Kind.SELF, 0);

  /** What sort of subject it is. */
  public enum Kind {
    PLAYER,
    SELF,
    AGENT,
    GROUP
  }

  public static Who agent(int id) {
    return new Who(Kind.AGENT, id);
  }

  public static Who group(int id) {
    return new Who(Kind.GROUP, id);
  }

  /** The id of the agent that is meant, or {@link Player#ID}. */
  public int agentId(int self) {
    return switch (kind) {
      case PLAYER, AGENT -> id;
      case SELF -> self;
      case GROUP -> throw new IllegalStateException("group " + id + " is no agent");
    };
  }

  /** The id of the group whose relation is meant. The player has none. */
  public int groupId(Game game, int self) {
    return kind == Kind.GROUP ? id : game.agents().get(agentId(self)).group();
  }
}
