package org.fsmgen.runtime.story;

/** A place on the {@link Stage}. */
public record Point(double x, double y) {
  public double distanceTo(Point other) {
    return Math.sqrt((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y));
  }

  /** The point so far along the line to another. */
  Point toward(Point other, double length) {
    double share = equals(other) ? 0 : length / distanceTo(other);
    return new Point(x + (other.x - x) * share, y + (other.y - y) * share);
  }
}
