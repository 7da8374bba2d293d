package org.fsmgen.studio.web;

/** Answers one kind of call, with a record that becomes JSON. Calls come on many threads. */
@FunctionalInterface
public interface Route {
  Object answer(Call call) throws Rejection;
}
