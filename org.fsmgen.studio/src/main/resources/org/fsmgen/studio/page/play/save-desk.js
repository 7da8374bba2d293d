import { useEffect, useRef, useState } from "preact/hooks";
import { ask, complaint } from "../server/ask.js";
import { useAnswer } from "../server/use-answer.js";
import { action } from "../ui/controls.js";
import { pending } from "../ui/panels.js";
import { dialog, div, h2, h3, header, input, p, span, textarea } from "../ui/tags.js";
import { capital } from "../ui/words.js";

/** @import { World } from "../server/quest-types.js" */
/** @import { Basis, Playing } from "./use-playing.js" */

/** A call holds 4 MB, and has the steps too. */
const MOST_MEGABYTES = 3;

/**
 * Loads a player's save, and gives the play in hand as one.
 * @param {{world: World, playing: Playing, basis: Basis, close: () => void}} props
 */
export function SaveDesk({ world, playing, basis, close }) {
  const box = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const picker = useRef(/** @type {HTMLInputElement | null} */ (null));
  const pasted = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const [text, setText] = useState("");
  const [trouble, setTrouble] = useState("");
  const [copied, setCopied] = useState("");
  useEffect(() => {
    box.current?.showModal();
    pasted.current?.focus();
  }, []);
  const steps = world.turns.map(({ step }) => step);
  const own = useAnswer("save", { ...basis, save: world.loading ? playing.save : "", steps });
  const line = own.value?.save;

  /** @param {Blob} source */
  const load = async (source) => {
    if (source.size > MOST_MEGABYTES << 20) {
      throw new Error(`the studio loads a save of at most ${MOST_MEGABYTES} MB`);
    }
    const save = await source.text();
    if (!save.trim()) {
      throw new Error("the file is empty");
    }
    // A save that is refused must not put the play aside.
    await ask("save", { ...basis, save, steps: [] });
    playing.load(save);
    box.current?.close();
  };
  /** @param {Blob | undefined} source */
  const tryToLoad = (source) => {
    if (source) {
      load(source).catch((/** @type {unknown} */ failure) => setTrouble(complaint(failure)));
    }
  };
  /** @param {string} save */
  const copy = (save) => {
    navigator.clipboard.writeText(save).then(
      () => setCopied("Copied"),
      () => setCopied("The browser denies the clipboard. Copy the text above."),
    );
  };

  return dialog(
    { class: "save-desk", ref: box, "aria-label": "Saves", onClose: close },
    header(
      "",
      h2("", "Saves"),
      action("Close", () => box.current?.close(), { icon: "cross", bare: true, kind: "quiet" }),
    ),
    h3("", "Start from a player's save"),
    textarea({
      ref: pasted,
      "aria-label": "A player's save",
      placeholder: "fsmgen-save 2 …",
      spellcheck: false,
      value: text,
      onInput: (event) => {
        setText(event.currentTarget.value);
        setTrouble("");
      },
    }),
    trouble && p({ class: "cut-short", role: "alert" }, `${capital(trouble)}.`),
    div(
      "choices",
      action("Load", () => tryToLoad(new Blob([text])), { kind: "primary", off: !text.trim() }),
      action("Load a file", () => picker.current?.click()),
      span("faint", "Your own play is kept."),
      input({
        ref: picker,
        type: "file",
        hidden: true,
        onChange: ({ currentTarget }) => {
          tryToLoad(currentTarget.files?.[0]);
          currentTarget.value = "";
        },
      }),
    ),
    h3("", "Save this play"),
    line
      ? [
          textarea({ "aria-label": "This play as a save", readOnly: true, value: line }),
          div(
            "choices",
            action("Copy", () => copy(line)),
            action("Download", () => download(line)),
            span({ class: "faint", role: "status" }, copied || "It loads in your game too."),
          ),
        ]
      : pending(own, "Saving"),
  );
}

/** @param {string} save */
function download(save) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([save, "\n"], { type: "text/plain" }));
  link.download = "play.save";
  link.click();
  URL.revokeObjectURL(link.href);
}
