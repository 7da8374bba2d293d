import { icon } from "./icons.js";
import { button, classes, div, input, label, span } from "./tags.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Seed } from "../shell/use-seed.js" */
/** @import { IconName } from "./icons.js" */

/**
 * @typedef {object} Manner
 * @property {IconName} [icon]
 * @property {"primary" | "danger" | "quiet"} [kind]
 * @property {boolean} [bare] shows the icon alone
 * @property {boolean} [off]
 * @property {string} [hint]
 * @property {boolean} [repeats] whether quick clicks all count
 */

/**
 * Passes over the second click of a double click, which would hit whatever the first has put in its place.
 * @param {() => void} act
 * @returns {(event: MouseEvent) => void}
 */
export const once = (act) => (event) => {
  if (event.detail <= 1) {
    act();
  }
};

/**
 * A button. One that is off stays in the tab order, so that the keyboard does not lose its place.
 * @param {string} words
 * @param {() => void} act
 * @param {Manner} manner
 */
export const action = (words, act, manner = {}) =>
  button(
    {
      type: "button",
      class: classes("button", manner.kind, manner.bare && "bare"),
      "aria-label": manner.bare ? words : undefined,
      "aria-disabled": manner.off,
      title: manner.hint ?? (manner.bare ? words : undefined),
      onClick: manner.off ? undefined : manner.repeats ? act : once(act),
    },
    manner.icon && icon(manner.icon),
    !manner.bare && words,
  );

/**
 * @param {string} words
 * @param {string} value
 * @param {(value: string) => void} set
 */
export const searchBox = (words, value, set) =>
  label(
    "search",
    icon("search"),
    input({
      type: "search",
      placeholder: words,
      "aria-label": words,
      value,
      onInput: (event) => set(event.currentTarget.value),
    }),
  );

/**
 * @param {string} words
 * @param {boolean} checked
 * @param {(checked: boolean) => void} set
 */
export const toggle = (words, checked, set) =>
  label("toggle", input({ type: "checkbox", checked, onChange: () => set(!checked) }), words);

/**
 * One of a few.
 * @template Value
 * @param {string} words
 * @param {[string, Value][]} options
 * @param {Value} chosen
 * @param {(value: Value) => void} set
 */
export const segments = (words, options, chosen, set) =>
  div(
    { class: "segments", role: "group", "aria-label": words },
    options.map(([name, value]) =>
      button({ type: "button", "aria-pressed": value === chosen, onClick: () => set(value) }, name),
    ),
  );

/**
 * Seeds stay text, since they may be longer than JavaScript's whole numbers.
 * @param {Seed} seed
 */
export const seedField = ({ typed, value, set }) =>
  div(
    "seed",
    label(
      "field",
      span("", "Seed"),
      input({
        type: "text",
        inputMode: "numeric",
        key: value,
        defaultValue: typed,
        "aria-invalid": typed !== value,
        onChange: (event) => set(event.currentTarget.value.trim()),
      }),
    ),
    action("Another seed", () => set(String(1 + Math.floor(Math.random() * 9999))), {
      icon: "dice",
      bare: true,
      repeats: true,
    }),
    typed !== value && span({ class: "chip bad", role: "alert" }, `Not a number; still using ${value}`),
  );

/**
 * A short label, coloured by its tone.
 * @param {string} tone
 * @param {ComponentChildren[]} children
 */
export const chip = (tone, ...children) => span(classes("chip", tone), ...children);
