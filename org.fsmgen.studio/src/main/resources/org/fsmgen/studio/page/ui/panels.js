import { h } from "preact";
import { useState } from "preact/hooks";
import { action } from "./controls.js";
import { icon } from "./icons.js";
import { a, details, div, h2, header, p, section, span, summary } from "./tags.js";
import { capital, number } from "./words.js";

/** @import { ComponentChildren } from "preact" */
/** @import { IconName } from "./icons.js" */

/**
 * @param {{title: string, name?: string, class?: string, tools?: ComponentChildren}} about
 * @param {ComponentChildren[]} children
 */
export const panel = (about, ...children) =>
  section(
    { class: `panel ${about.class ?? ""}`, "aria-label": about.name ?? about.title },
    header("", h2("", about.title), about.tools),
    ...children,
  );

/**
 * What stands in a view that has nothing to show.
 * @param {IconName} picture
 * @param {string} title
 * @param {ComponentChildren[]} children
 */
export const blank = (picture, title, ...children) =>
  div("blank", div("emblem", icon(picture)), h2("", title), ...children);

/**
 * What stands in for an answer that has not come.
 * @param {{error: string}} asked
 * @param {string} doing
 */
export const pending = (asked, doing) =>
  asked.error
    ? p({ class: "pending failed", role: "alert" }, icon("warning"), capital(asked.error))
    : p("pending", span("spinner"), doing);

/**
 * A part that collapses, and is not even drawn while it is shut.
 * @param {{title: ComponentChildren, open: boolean, content: () => ComponentChildren}} props
 */
export function Fold({ title, open, content }) {
  const [chosen, setChosen] = useState({ over: open, open });
  const shown = chosen.over === open ? chosen.open : open;
  return details(
    { class: "fold", open: shown, onToggle: (event) => setChosen({ over: open, open: event.currentTarget.open }) },
    summary("", title),
    shown && content(),
  );
}

/**
 * The first few of a long list, and a button for more.
 * @template Thing
 * @param {Thing[]} all
 * @param {number} page
 * @param {number} wanted the place of one that must be among them
 * @returns {[Thing[], ComponentChildren]}
 */
export function usePage(all, page, wanted = 0) {
  const [asked, setMost] = useState(page);
  const most = Math.max(asked, Math.ceil((wanted + 1) / page) * page);
  const left = all.length - most;
  const more = action(`Show more (${number(left)} left)`, () => setMost(most + page), { kind: "quiet" });
  return [all.slice(0, most), left > 0 && div("more", more)];
}

/** @param {{rows: ComponentChildren[], page: number, wanted: number, wrap: (rows: ComponentChildren[]) => ComponentChildren}} props */
function Paged({ rows, page, wanted, wrap }) {
  const [shown, more] = usePage(rows, page, wanted);
  return [wrap(shown), more];
}

/**
 * @param {ComponentChildren[]} rows
 * @param {number} page
 * @param {(rows: ComponentChildren[]) => ComponentChildren} wrap
 * @param {number} wanted the place of a row that must be shown
 */
export const paged = (rows, page, wrap, wanted = 0) => h(Paged, { rows, page, wanted, wrap });

/**
 * Stands in for a thing that the address names and the game no longer has.
 * @param {IconName} picture
 * @param {string} kind
 * @param {string} name
 */
export const gone = (picture, kind, name) =>
  blank(
    picture,
    `There is no ${kind} ${name}`,
    p("", "It may have been renamed."),
    a({ class: "button", href: `#${picture}` }, "Show the others"),
  );
