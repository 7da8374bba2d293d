import { ask } from "../server/ask.js";
import { action } from "../ui/controls.js";
import { notify, notifyFailure } from "../ui/notices.js";
import { paged, panel } from "../ui/panels.js";
import { classes, code, div, h3, p, span } from "../ui/tags.js";
import { few } from "../ui/words.js";
import { stepList } from "./step-list.js";

/** @import { Leg, Loss, Report, StuckSave } from "../server/quest-types.js" */
/** @import { Playing } from "../play/use-playing.js" */

/**
 * What goes wrong for the saves of shipped versions: for this objective, and then for the whole game.
 * @param {Report} report
 * @param {number} objective
 * @param {string} name the objective's
 * @param {Playing} playing
 */
export function saves({ edition, objectives, stuckSaves, losses }, objective, name, playing) {
  const allowed = objectives[objective]?.saves === "allowed";
  const own = stuckSaves.find((each) => !each.breaksANever && (each.subjects.includes(name) || each.refusal));
  const broken = stuckSaves.filter((each) => each.breaksANever);
  return [
    own &&
      panel(
        {
          title: own.refusal ? "Refused save" : "Stuck save",
          class: classes("softlock saves", allowed ? "warn" : "bad"),
          tools: allowed && span("faint", "allowed"),
        },
        div("scroll", story(own, `A stuck save of ${name}`, name, edition, playing)),
      ),
    broken.length > 0 &&
      panel(
        { title: "A save breaks a never", class: "softlock saves bad" },
        div(
          "scroll",
          paged(
            broken.map((each) => story(each, `A save that breaks ${few(each.subjects)}`, name, edition, playing)),
            3,
            (shown) => shown,
          ),
        ),
      ),
    losses.length > 0 &&
      panel(
        { title: "Lost from saves", class: "softlock saves bad" },
        div(
          "scroll",
          paged(
            losses.map((each) => loss(each, edition)),
            5,
            (shown) => shown,
          ),
        ),
      ),
  ];
}

/**
 * The plays that make a save, each in its version.
 * @param {Leg[]} legs
 */
export const legsOf = (legs) =>
  legs.map((leg, at) => [
    h3("", at === 0 ? "Begun in " : "Played on in ", leg.version),
    stepList(leg),
    p("faint", leg.steps.length > 0 ? "The player saves." : "The player saves at once."),
  ]);

/**
 * @param {StuckSave} stuck
 * @param {string} title
 * @param {string} objective
 * @param {number} edition
 * @param {Playing} playing
 */
function story(
  { subjects, breaksANever, legs, save, refusal, after, wasStuck, lines },
  title,
  objective,
  edition,
  playing,
) {
  const replay = () => playing.replay(title, after.steps, objective, { save, legs });
  const end = breaksANever ? `This breaks ${few(subjects)}.` : "No play wins from here.";
  return div(
    "save",
    legsOf(legs),
    div(
      "bar",
      h3("", "In this version"),
      !refusal && action("Replay from the save", replay, { icon: "play", bare: true }),
    ),
    refusal
      ? p("ending", `The save is refused: ${refusal}.`)
      : [p("faint", "The save loads."), stepList(after), p("ending", end)],
    wasStuck && p("faint", "It was stuck before the patch too."),
    !refusal && lines.length > 0 && p("", breaksANever ? "This line mends it:" : "It can win with this line:"),
    lines.map((line, at) => offer(line, edition, at === 0)),
  );
}

/**
 * @param {Loss} lost
 * @param {number} edition
 */
const loss = ({ thing, version, lines }, edition) =>
  div(
    "save",
    p("", `A save of ${version} loses the ${thing}.`),
    lines.map((line, at) => offer(line, edition, at === 0)),
  );

/**
 * @param {string} line
 * @param {number} edition
 * @param {boolean} likeliest
 */
function offer(line, edition, likeliest) {
  const apply = () => {
    ask("patch", { edition, line }).then((files) => notify(`wrote ${files.join(" and ")}`), notifyFailure);
  };
  return div(
    { class: "repair", role: "group", "aria-label": line },
    code("line added", `+${line}`),
    action("Apply", apply, { kind: likeliest ? "primary" : undefined, hint: "Writes this into the game's file" }),
  );
}
