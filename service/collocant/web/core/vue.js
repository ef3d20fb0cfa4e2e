// Vue, used through render functions: templates would need eval or a build step.

const { h, isVNode } = globalThis.Vue;

export const {
  computed,
  createApp,
  nextTick,
  onMounted,
  onUnmounted,
  reactive,
  ref,
  shallowReactive,
  shallowRef,
  watch,
} = globalThis.Vue;

const isProps = (value) => value?.constructor === Object && !isVNode(value);

/** A function for each element: `p({ class: "note" }, "Some ", em("text"))`. Strings only ever become text. */
export const tags = new Proxy(
  {},
  {
    get:
      (_, name) =>
      (...parts) =>
        isProps(parts[0]) ? h(name, parts[0], parts.slice(1)) : h(name, null, parts),
  },
);

/** For a part with state of its own; any other is a plain function. Both are called alike. */
export function component(props, setup) {
  const definition = { props, setup };
  return (given) => h(definition, given);
}
