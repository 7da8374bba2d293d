package org.fsmgen.dsl.ide.workspace;

import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** A request that cannot be met, with the reason in words for the author. */
public final class Refusal extends ResponseErrorException {
  private static final long serialVersionUID = 1L;

  public Refusal(String reason) {
    super(new ResponseError(ResponseErrorCode.RequestFailed, reason, null));
  }

  public String reason() {
    return getResponseError().getMessage();
  }

  /** What the editor is told of a failed request. LSP4J would send a stack trace. */
  public static ResponseError toError(Throwable failure) {
    if (failure instanceof ResponseErrorException refused) {
      return refused.getResponseError();
    } else if (failure instanceof UnsupportedOperationException) {
      return new ResponseError(
          ResponseErrorCode.MethodNotFound, "fsmgen does not offer this", null);
    }
    return failure.getCause() == null
        ? new ResponseError(ResponseErrorCode.InternalError, describe(failure), null)
        : toError(failure.getCause());
  }

  /** A failure that is no fault of the author's, in one line. */
  public static String describe(Throwable crash) {
    return crash instanceof OutOfMemoryError
        ? "fsmgen ran out of memory; start its Java with a larger -Xmx"
        : "a bug in fsmgen: " + crash;
  }
}
