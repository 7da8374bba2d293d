package org.fsmgen.dsl.repair;

import java.util.List;
import org.fsmgen.dsl.resource.Manuscript.Insertion;

/** An edit that might repair a trap. It only ever adds text, so comments and layout stay. */
record Proposal(String title, List<Insertion> edit) {}
