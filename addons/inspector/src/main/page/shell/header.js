import { download } from "../core/api.js";
import { catalog } from "../core/catalog.js";
import { health, status } from "../core/connection.js";
import { capitalised, count, tick } from "../core/format.js";
import { h } from "../core/h.js";
import { focus, useShortcuts } from "../core/keys.js";
import { useStore } from "../core/store.js";
import { theme, toggleTheme } from "../core/theme.js";
import { filterOf, hrefOf, isFiltered, navigate, SCREENS, view } from "../core/view.js";
import { button, iconButton } from "../widgets/button.js";
import { icon } from "../widgets/icon.js";
import { Popup } from "../widgets/popup.js";
import { attempt } from "../widgets/toast.js";
import { healthBadge } from "./health.js";
import { Help } from "./help.js";

export function Header() {
  const { run, schema, allowed } = catalog.value;
  const dark = useStore(theme) === "dark";
  useShortcuts({
    ...Object.fromEntries(SCREENS.map((screen, i) => [i + 1, () => navigate({ screen })])),
    "/": focusFilter,
  });
  return h(
    "header",
    { class: "header" },
    h(
      "h1",
      {},
      h("img", { src: "icon.svg", alt: "" }),
      h("span", { class: "clipped" }, schema.name),
    ),
    h(
      "nav",
      { class: "tabs", "aria-label": "Screens" },
      SCREENS.map((screen) =>
        h(
          "a",
          { href: hrefOf({ screen }), "aria-current": screen === view.value.screen && "page" },
          capitalised(screen),
        ),
      ),
    ),
    h(Vitals, {}),
    h(
      "div",
      { class: "tools" },
      run !== "" && !allowed.edit && readOnlyBadge(),
      downloads(),
      iconButton(
        dark ? "sun" : "moon",
        dark ? "Use the light theme" : "Use the dark theme",
        toggleTheme,
      ),
      h(Help, {}),
    ),
  );
}

function focusFilter() {
  if (view.value.screen !== "map") navigate({ screen: "entities" });
  // Preact renders in a microtask that is already queued.
  queueMicrotask(() => focus(document.getElementById("filter")));
}

function Vitals() {
  const now = useStore(status);
  /** @type {(name: string, value: string) => import("preact").VNode} */
  const figure = (name, value) =>
    h("span", { class: "vital", role: "group", "aria-label": name }, `${name} `, h("b", {}, value));
  return h(
    "div",
    { class: "vitals" },
    healthBadge(useStore(health), now?.paused ?? false),
    figure("Tick", now ? tick(now.tick) : "–"),
    figure("Entities", now ? count(now.entities) : "–"),
  );
}

const readOnlyBadge = () =>
  h(
    Popup,
    { label: "Read-only", face: [icon("lock"), h("span", { class: "roomy" }, "Read-only")] },
    h("p", {}, "The program allows no edits. To allow more, start the inspector like this:"),
    h(
      "pre",
      {},
      "Inspector.builder(world)\n    .allowEdits()\n    .allowRewind(256L << 20)\n    .start();",
    ),
  );

function downloads() {
  const { entity } = view.value;
  /** @type {(name: string, note: string, action: (() => Promise<void>) | null) => import("preact").VNode} */
  const choice = (name, note, action) =>
    button([name, h("small", {}, note)], () => action && attempt(action()), {
      class: "quiet choice",
      "aria-label": name,
      disabled: !action,
    });
  return h(
    Popup,
    { label: "Download", face: [icon("download"), h("span", { class: "roomy" }, "Download")] },
    choice("Save of the world", "Everything, at the tick shown", () => download("api/save", {})),
    entity
      ? choice("Scene of the selection", `${entity} and its descendants`, () =>
          download("api/scene", { entity }),
        )
      : choice("Scene of the selection", "Select an entity first", null),
    choice(
      "Scene of the matches",
      isFiltered(view.value)
        ? "All that the filter matches"
        : "Every entity, as there is no filter",
      () => download("api/scene", filterOf(view.value)),
    ),
  );
}
