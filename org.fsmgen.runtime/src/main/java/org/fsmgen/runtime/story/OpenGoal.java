package org.fsmgen.runtime.story;

import org.fsmgen.runtime.model.Goal;
import org.fsmgen.runtime.model.Player;

/**
 * A {@code wants} that is not done, or a {@code keeps} that does not hold.
 *
 * @param agent an agent's id, or {@link Player#ID}
 * @param text the condition as it is written in a game
 * @param reached false for a goal that waits behind an earlier one
 * @param activity what its character is doing
 */
public record OpenGoal(int agent, Goal goal, String text, boolean reached, Activity activity) {}
