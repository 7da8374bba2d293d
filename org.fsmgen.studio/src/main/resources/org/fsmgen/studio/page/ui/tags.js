import { h } from "preact";

/** @import { ComponentChildren, JSX } from "preact" */

/** @typedef {{"data-node"?: string, "data-number"?: string | number}} Data */

/**
 * A maker of elements, which takes their class or their attributes, and then their children.
 * Children that are strings become text nodes, so a game's names are never read as markup.
 * @template {keyof JSX.IntrinsicElements} Name
 * @param {Name} name
 * @returns {(attributes: string | (JSX.IntrinsicElements[Name] & Data), ...children: ComponentChildren[]) => ComponentChildren}
 */
function tag(name) {
  return (attributes, ...children) => {
    const all = typeof attributes === "string" ? { class: attributes || undefined } : attributes;
    return h(/** @type {string} */ (name), /** @type {object} */ (all), ...children);
  };
}

export const a = tag("a");
export const button = tag("button");
export const canvas = tag("canvas");
export const code = tag("code");
export const details = tag("details");
export const dialog = tag("dialog");
export const div = tag("div");
export const form = tag("form");
export const h1 = tag("h1");
export const h2 = tag("h2");
export const h3 = tag("h3");
export const header = tag("header");
export const img = tag("img");
export const input = tag("input");
export const label = tag("label");
export const li = tag("li");
export const main = tag("main");
export const mark = tag("mark");
export const nav = tag("nav");
export const ol = tag("ol");
export const p = tag("p");
export const pre = tag("pre");
export const section = tag("section");
export const span = tag("span");
export const strong = tag("strong");
export const summary = tag("summary");
export const table = tag("table");
export const tbody = tag("tbody");
export const td = tag("td");
export const textarea = tag("textarea");
export const th = tag("th");
export const thead = tag("thead");
export const tr = tag("tr");
export const ul = tag("ul");

export const circle = tag("circle");
export const g = tag("g");
export const path = tag("path");
export const rect = tag("rect");
export const svg = tag("svg");
export const text = tag("text");

/**
 * A class attribute, from those names that apply.
 * @param {(string | false | null | undefined)[]} names
 */
export const classes = (...names) => names.filter(Boolean).join(" ");
