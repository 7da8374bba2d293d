package org.fsmgen.runtime.trap;

import java.util.List;
import org.fsmgen.runtime.play.Formula;
import org.fsmgen.runtime.playtest.Consequence;

/**
 * What a repair needs to know of a trap. The formulas can be written as source.
 *
 * @param causes what the step changed that loses
 * @param doom holds after the step; where {@code isSure}, no play wins once it does
 * @param harm holds where the step would lead into the doom
 */
public record Anatomy(
    Trap trap,
    Reason reason,
    List<Consequence> causes,
    Formula doom,
    boolean isSure,
    Formula harm) {}
