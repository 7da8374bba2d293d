package org.fsmgen.dsl.resource;

import org.fsmgen.dsl.diagnostics.Code;

/**
 * Why a file gave no text.
 *
 * @param cause a clause about the file: "it is a folder"
 */
public record ReadFault(Code code, String cause) {
  static final ReadFault TOO_LARGE =
      new ReadFault(
          Code.TOO_LARGE, "a game and its imports may hold 16 MB at most, and this goes past that");
}
