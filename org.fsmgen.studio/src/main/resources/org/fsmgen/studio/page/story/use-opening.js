import { useMemo, useRef } from "preact/hooks";
import { useAnswer } from "../server/use-answer.js";
import { shareOf } from "../ui/words.js";

/** @import { Call } from "../server/ask.js" */
/** @import { Studio } from "../shell/views.js" */

/**
 * Starts the story, and again whenever it would go otherwise. New looks are put on while it goes on.
 * @param {Studio} studio
 * @param {number} take goes up when the person starts again
 */
export function useOpening({ outline, seed, news }, take) {
  const basis = { edition: outline.edition, seed: seed.value };
  const cast = useAnswer("cast", outline.hasStory ? { ...basis, news } : null);
  const roles = useMemo(() => cast.value?.characters.map(({ role }) => role), [cast.value]);
  const abilities = useMemo(() => shareOf(JSON.stringify(roles?.map((role) => role.abilities) ?? [])), [roles]);
  const known = useRef({ call: /** @type {Call | null} */ (null), roles });
  if (roles) {
    known.current = { call: { ...basis, abilities }, roles };
  }
  const call = known.current.call?.edition === outline.edition ? { ...known.current.call, take } : null;
  const started = useAnswer("story/start", call);

  const first = call && started.last;
  const dressed = started.value && known.current.roles;
  const opening = useMemo(
    () => (first && dressed ? { ...first, playbill: { ...first.playbill, characters: dressed } } : first),
    [first, dressed],
  );
  return { opening, error: cast.error || started.error };
}
