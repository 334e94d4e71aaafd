/** @import { FunctionComponent } from "preact" */
/** @import { View } from "../core/view.js" */
import { useEffect } from "preact/hooks";
import { catalog } from "../core/catalog.js";
import { health } from "../core/connection.js";
import { capitalised } from "../core/format.js";
import { classes, h } from "../core/h.js";
import { useStore } from "../core/store.js";
import { view } from "../core/view.js";
import { DetailPanel } from "../detail/panel.js";
import { EntitiesScreen } from "../screens/entities/screen.js";
import { HierarchyScreen } from "../screens/hierarchy/screen.js";
import { MapScreen } from "../screens/map/screen.js";
import { PerformanceScreen } from "../screens/performance/screen.js";
import { SingletonsScreen } from "../screens/singletons.js";
import { TablesScreen } from "../screens/tables.js";
import { TimeBar } from "../time/bar.js";
import { FieldPlot } from "../time/plot.js";
import { Toast } from "../widgets/toast.js";
import { Header } from "./header.js";
import { banner } from "./health.js";

/** @type {Record<View["screen"], FunctionComponent>} */
const SCREENS = {
  performance: PerformanceScreen,
  tables: TablesScreen,
  entities: EntitiesScreen,
  hierarchy: HierarchyScreen,
  map: MapScreen,
  singletons: SingletonsScreen,
};

/** Renders everything again when the view or the catalog changes, so others just read those. */
export function App() {
  const { run, schema, allowed } = useStore(catalog);
  const { screen, entity, plot, plotOf } = useStore(view);
  const state = useStore(health);
  const title = capitalised(screen);
  useEffect(() => {
    document.title = `${title} · ${schema.name} · Colonnade`;
  }, [title, schema]);
  return h(
    "div",
    { class: "app" },
    h(Header, {}),
    banner(state),
    // The key drops all that was read from an earlier run.
    run !== "" &&
      h(
        "div",
        { key: run, class: classes("world", state !== "live" && "offline") },
        h(
          "div",
          { class: "panes" },
          h("main", { "aria-label": title, tabIndex: -1 }, h(SCREENS[screen], {})),
          entity && h(DetailPanel, { id: entity }),
        ),
        allowed.rewind &&
          plot &&
          h(FieldPlot, { key: `${plotOf} ${plot}`, field: plot, entity: plotOf }),
        allowed.pause && h(TimeBar, {}),
      ),
    h(Toast, {}),
  );
}
