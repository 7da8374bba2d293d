import { picture } from "../chart/picture.js";
import { useAnswer } from "../server/use-answer.js";
import { action } from "../ui/controls.js";
import { panel, pending } from "../ui/panels.js";
import { div, span } from "../ui/tags.js";

/** @import { Basis } from "./use-playing.js" */

/**
 * An objective's chart, lit as far as the play has come.
 * @param {{basis: Basis, objective: number, name: string, save: string, steps: string[], open: boolean, setOpen: (open: boolean) => void}} props
 */
export function Progress({ basis, objective, name, save, steps, open, setOpen }) {
  const chart = useAnswer("chart", open ? { edition: basis.edition, objective } : null);
  const trail = useAnswer("progress", open ? { ...basis, objective, save, steps } : null).last;
  const tools = div(
    "tools",
    open && span("faint", "Lit: steps taken, and what holds now"),
    action(open ? "Hide the chart" : "Show the chart", () => setOpen(!open), {
      icon: open ? "shrink" : "grow",
      bare: true,
      kind: "quiet",
    }),
  );
  return panel(
    { title: `On the way to ${name}`, name: "Progress", class: open ? "progress open" : "progress", tools },
    open &&
      (chart.value ? picture(`What ${name} needs`, chart.value, trail, false) : pending(chart, "Drawing the chart")),
  );
}
