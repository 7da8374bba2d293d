package org.fsmgen.export.source;

/** The first number of a packed condition or effect. Ordinals are part of a save's fingerprint. */
enum Op {
  ALL,
  ANY,
  NOT,
  HAS,
  KNOWS,
  IS,
  STANDS,
  BETWEEN,
  GAINS,
  TAKES,
  LOSES,
  GIVES,
  LEARNS,
  BECOMES,
  TURNS,
  SETS,
  ADDS,
  PAYS
}
