import { action } from "../ui/controls.js";
import { div, span } from "../ui/tags.js";
import { count } from "../ui/words.js";

/** @import { Play, Playing } from "./use-playing.js" */

/**
 * The way back to each of the author's plays that a replay or a save has put aside, the latest first.
 * @param {Playing} playing
 */
export const keptPlays = (playing) =>
  playing.kept.length > 0 &&
  div(
    "kept-plays",
    playing.kept.map((play) =>
      div(
        { class: "kept", role: "group", "aria-label": gist(play) },
        action("Back to your play", () => playing.goBackTo(play), { icon: "undo", kind: "quiet" }),
        action("Forget this play", () => playing.forget(play), { icon: "cross", bare: true, kind: "quiet" }),
        span("faint", gist(play)),
      ),
    ),
  );

/** @param {Play} play */
const gist = ({ steps, origin }) =>
  steps.length === 0
    ? "A loaded save"
    : `${count(steps.length, "step")}${origin ? " from a save" : ""}, up to ${steps.at(-1) ?? ""}`;
