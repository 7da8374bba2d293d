package org.fsmgen.dsl.validation;

import java.util.List;
import java.util.Optional;
import org.fsmgen.dsl.diagnostics.Finding;
import org.fsmgen.dsl.resource.GameSources;
import org.fsmgen.runtime.table.Rows;

/**
 * What the checks made of a file and its imports.
 *
 * @param findings all but the file's own syntax errors and unknown names, which its resource holds
 * @param rows empty if there is an error of any kind
 */
public record CheckedGame(GameSources sources, List<Finding> findings, Optional<Rows> rows) {}
