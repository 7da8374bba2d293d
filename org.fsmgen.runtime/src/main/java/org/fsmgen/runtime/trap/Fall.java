package org.fsmgen.runtime.trap;

import java.util.List;
import java.util.stream.Stream;
import org.fsmgen.runtime.play.Move;

/** A play whose last move is proved to lose, and a win from just before it. */
record Fall(List<Move> play, List<Move> instead) {
  Move last() {
    return play.get(play.size() - 1);
  }

  List<Move> approach() {
    return play.subList(0, play.size() - 1);
  }

  static Fall of(List<Move> approach, Move last, List<Move> instead) {
    return new Fall(Stream.concat(approach.stream(), Stream.of(last)).toList(), instead);
  }
}
