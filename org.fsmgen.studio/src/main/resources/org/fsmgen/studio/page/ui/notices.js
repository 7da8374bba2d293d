import { useEffect, useState } from "preact/hooks";
import { complaint } from "../server/ask.js";
import { action } from "./controls.js";
import { div, span } from "./tags.js";
import { capital } from "./words.js";

const SHOWN_MS = 9000;

/** @type {((words: string) => void) | undefined} */
let show;

/** @param {string} words */
export function notify(words) {
  if (words) {
    show?.(words);
  }
}

/** @param {unknown} failure */
export function notifyFailure(failure) {
  notify(complaint(failure));
}

/** The one place where passing messages appear. */
export function Notices() {
  const [words, setWords] = useState("");
  show = setWords;
  useEffect(() => {
    const timer = setTimeout(setWords, SHOWN_MS, "");
    return () => clearTimeout(timer);
  }, [words]);
  const dismiss = action("Dismiss", () => setWords(""), { icon: "cross", bare: true, kind: "quiet" });
  return div({ class: "notice-board", role: "status" }, words && div("notice", span("", capital(words)), dismiss));
}
