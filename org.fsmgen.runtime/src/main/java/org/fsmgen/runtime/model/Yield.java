package org.fsmgen.runtime.model;

/** What a successful action gets from the agent. An action's yields apply in this order. */
public enum Yield {
  ITEMS,
  FACTS,
  EXCHANGE
}
