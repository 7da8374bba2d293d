import { useLayoutEffect, useState } from "preact/hooks";

const system = matchMedia("(prefers-color-scheme: dark)");

/** Dark or light: as the person chose, else as the address says, else as the system has it. */
export function useTheme() {
  const [chosen, setChosen] = useState(new URLSearchParams(location.search).get("theme"));
  const [usual, setUsual] = useState(system.matches);
  const dark = chosen ? chosen === "dark" : usual;
  useLayoutEffect(() => {
    system.onchange = () => setUsual(system.matches);
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  }, [dark]);
  return { dark, flip: () => setChosen(dark ? "light" : "dark") };
}
