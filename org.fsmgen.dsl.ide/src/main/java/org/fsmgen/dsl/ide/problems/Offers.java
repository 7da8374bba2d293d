package org.fsmgen.dsl.ide.problems;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.emf.common.util.URI;
import org.eclipse.lsp4j.TextEdit;

/** Quick fixes that take a proof, and so are worked out only when an editor asks for them. */
public interface Offers {
  Offers NONE = () -> CompletableFuture.completedFuture(List.of());

  /** One fix, with its edits by file. */
  record Offer(String title, Map<URI, List<TextEdit>> edits) {}

  /** Starts the work, unless it has begun. */
  CompletableFuture<List<Offer>> ask();
}
