import { useEffect, useState } from "preact/hooks";
import { ask, complaint } from "./ask.js";

/** @import { Answers, Call } from "./ask.js" */

/**
 * @template Value
 * @typedef {object} Asked
 * @property {Value | undefined} value the answer to this very call
 * @property {Value | undefined} last the latest answer about this edition, to show until the next one comes
 * @property {Value | undefined} ever the latest answer about any edition
 * @property {string} error
 */

const RETRY_MS = 1000;

/**
 * Asks whenever the call changes, and not at all while it is null. A call that did not get through is made again.
 * @template {keyof Answers} Name
 * @param {Name} name
 * @param {Call | null} call
 * @param {boolean} isSlow whether to hang up once the answer is not wanted, which frees one of the few connections
 * @returns {Asked<Answers[Name]>}
 */
export function useAnswer(name, call, isSlow = false) {
  const key = JSON.stringify(call);
  const [got, setGot] = useState({
    key: "",
    edition: call?.edition,
    error: "",
    last: /** @type {Answers[Name] | undefined} */ (undefined),
  });
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let wanted = true;
    const line = new AbortController();
    if (call) {
      ask(name, call, isSlow ? line.signal : undefined).then(
        (last) => {
          if (wanted) {
            setGot({ key, edition: call.edition, error: "", last });
          }
        },
        (/** @type {unknown} */ failure) => {
          if (wanted && complaint(failure)) {
            setGot({ key, edition: call.edition, error: complaint(failure), last: undefined });
          }
          if (failure instanceof TypeError) {
            setTimeout(() => wanted && setTries(tries + 1), RETRY_MS);
          }
        },
      );
    }
    return () => {
      wanted = false;
      line.abort();
    };
  }, [name, key, tries]);
  const fresh = got.key === key;
  return {
    value: fresh ? got.last : undefined,
    last: !call || got.edition === call.edition ? got.last : undefined,
    ever: got.last,
    error: fresh ? got.error : "",
  };
}
