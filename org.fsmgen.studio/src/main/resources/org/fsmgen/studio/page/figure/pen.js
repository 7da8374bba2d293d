/** @typedef {CanvasRenderingContext2D} Pen */

export const OUTLINE = "#2d2438";

/**
 * A path, written as in SVG.
 * @param {TemplateStringsArray} words
 * @param {number[]} numbers
 */
export const shape = (words, ...numbers) => new Path2D(String.raw(words, ...numbers));

/**
 * @param {number} x
 * @param {number} y
 * @param {number} across
 * @param {number} down
 */
export function oval(x, y, across, down = across) {
  const path = new Path2D();
  path.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  return path;
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {Path2D} path
 */
export function fill(pen, colour, path) {
  pen.fillStyle = colour;
  pen.fill(path);
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} width
 * @param {Path2D} path
 */
export function stroke(pen, colour, width, path) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = "round";
  pen.lineJoin = "round";
  pen.stroke(path);
}

/**
 * Fills a shape and outlines it.
 * @param {Pen} pen
 * @param {string} colour
 * @param {Path2D} path
 */
export function solid(pen, colour, path) {
  fill(pen, colour, path);
  stroke(pen, OUTLINE, 1.4, path);
}

/**
 * A thick line with an outline.
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} width
 * @param {Path2D} path
 */
export function limb(pen, colour, width, path) {
  stroke(pen, OUTLINE, width + 2.8, path);
  stroke(pen, colour, width, path);
}

/**
 * Draws, and then undoes any move or clip.
 * @param {Pen} pen
 * @param {() => void} draw
 */
export function apart(pen, draw) {
  pen.save();
  draw();
  pen.restore();
}

/**
 * Draws the right side, and its mirror image as the left.
 * @param {Pen} pen
 * @param {(side: number) => void} draw
 */
export function bothSides(pen, draw) {
  for (const side of [-1, 1]) {
    apart(pen, () => {
      pen.scale(side, 1);
      draw(side);
    });
  }
}
