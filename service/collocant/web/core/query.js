// A reply that follows its request: asked again whenever that changes, and never overtaken by an older one.

import { call } from "./api.js";
import { shallowReactive, watch } from "./vue.js";

export const POLL_MILLISECONDS = 1500;
const LONGEST_WAIT = 15000;

/**
 * `describe` gives the request, or nothing while there is none to make. `isUnfinished` tells which replies to poll.
 * The last `data` stays during the next call; `asked` is the request that it answers.
 * A call that meets a cut connection or a restart is repeated until it is answered.
 * Other fields, such as a `revision`, are not sent, but a change in one also asks again.
 */
export function useQuery(describe, isUnfinished = () => false) {
  const state = shallowReactive({ data: null, asked: null, error: null, loading: false, reload });
  let controller;
  let timer;
  let latest;
  let failures = 0;

  function stop() {
    controller?.abort();
    clearTimeout(timer);
  }

  async function load(signal) {
    const asked = describe();
    try {
      const data = asked ? await call(asked, signal) : null;
      if (signal.aborted) return;
      Object.assign(state, { data, asked, error: null, loading: false });
      failures = 0;
      if (data && isUnfinished(data)) timer = setTimeout(reload, POLL_MILLISECONDS);
    } catch (error) {
      if (signal.aborted) return;
      const isStillRight = error.isPassing && JSON.stringify(asked) === JSON.stringify(state.asked);
      Object.assign(state, { data: isStillRight ? state.data : null, error, loading: false });
      if (error.isPassing) timer = setTimeout(reload, Math.min(POLL_MILLISECONDS * 2 ** failures++, LONGEST_WAIT));
    }
  }

  /** Resolves once the state is fresh, even if a later reload takes over. */
  function reload() {
    stop();
    controller = new AbortController();
    const own = load(controller.signal).then(() => (latest === own ? null : latest));
    latest = own;
    return own;
  }

  watch(
    () => JSON.stringify(describe() || null),
    (_now, _before, onCleanup) => {
      onCleanup(stop);
      Object.assign(state, { loading: true, error: null });
      reload();
    },
    { immediate: true },
  );
  return state;
}
