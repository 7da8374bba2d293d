import { h } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useEvolution } from "../evolve/use-evolution.js";
import { usePlaying } from "../play/use-playing.js";
import { action } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { Notices } from "../ui/notices.js";
import { a, button, div, h1, header, img, main, nav, p } from "../ui/tags.js";
import { count } from "../ui/words.js";
import { problems } from "./problems.js";
import { proofTime } from "./proof-time.js";
import { hindrance, standing } from "./standing.js";
import { addressOf, usePlace } from "./use-place.js";
import { useProject } from "./use-project.js";
import { useReport } from "./use-report.js";
import { useTheme } from "./use-theme.js";
import { VIEWS } from "./views.js";
import { useSeed } from "./use-seed.js";
import { useKeptFocus } from "../ui/use-kept-focus.js";

/** The frame around the views. */
export function App() {
  const project = useProject();
  const { status, outline, connected } = project;
  const { view, subject } = usePlace();
  const { dark, flip } = useTheme();

  const [warnings, setWarnings] = useState(false);
  const report = useReport(outline && !outline.trouble ? outline.edition : null);
  const seed = useSeed(status?.seed ?? "1");
  const news = status?.news ?? 0;
  const playing = usePlaying(outline?.edition ?? 0);
  const evolution = useEvolution(seed, news, connected);
  // The edition that the files on disk are, if any is.
  const current = connected && !project.failure && status?.errors === 0 ? status.edition : null;
  useKeptFocus();
  const title = outline?.title || (status?.file ?? "fsmgen");
  useEffect(() => {
    document.title = `${title} · fsmgen studio`;
  }, [title]);

  const home = outline?.hasStory && outline.objectives.length === 0 ? "story" : "quests";
  const shown = VIEWS.find(({ name }) => name === view) ?? VIEWS.find(({ name }) => name === home);
  return [
    header(
      "top",
      div("brand", img({ src: "icon.svg", alt: "" }), div("", h1("", title), p("", status?.file))),
      nav(
        { "aria-label": "Views" },
        VIEWS.map((each) =>
          a({ href: addressOf(each.name), "aria-current": each === shown && "page" }, icon(each.name), each.title),
        ),
      ),
      div(
        "standing",
        status &&
          current !== null &&
          status.warnings > 0 &&
          button(
            { class: "chip warn", "aria-expanded": warnings, onClick: () => setWarnings(!warnings) },
            icon("warning"),
            count(status.warnings, "warning"),
          ),
        standing(project, report),
        outline?.edition === current && proofTime(report, true),
        action(dark ? "Light theme" : "Dark theme", flip, { icon: dark ? "sun" : "moon", bare: true, kind: "quiet" }),
      ),
    ),
    hindrance(project, report),
    connected && status && (status.errors > 0 || (warnings && status.warnings > 0)) && problems(status),
    main(
      "",
      outline &&
        shown &&
        h(shown.show, { outline, report, subject, seed, news, current, connected, dark, playing, evolution }),
    ),
    h(Notices, null),
  ];
}
