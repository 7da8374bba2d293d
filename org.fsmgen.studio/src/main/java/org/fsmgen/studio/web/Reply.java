package org.fsmgen.studio.web;

import static java.nio.charset.StandardCharsets.UTF_8;

/** What goes back to the browser. */
record Reply(int status, String type, byte[] body) {
  static Reply of(int status, String type, String text) {
    return new Reply(status, type + "; charset=utf-8", text.getBytes(UTF_8));
  }
}
