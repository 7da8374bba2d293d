package org.fsmgen.runtime.story;

/** A deed that an agent does for the goal at some place among its goals. */
record Attempt(int agent, int goal, int deed) {}
