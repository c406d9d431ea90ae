import base from "./core/base.css";
import { addStyle, html } from "./core/dom";
import { Viewer } from "./core/viewer";
import { mountReport } from "./report";

interface Traits {
  _payload: string;
  full: boolean;
  /** Rows of the data. */
  selection: number[];
}

/** The part of anywidget's model that is used here. */
interface Model {
  get<Key extends keyof Traits>(key: Key): Traits[Key];
  set<Key extends keyof Traits>(key: Key, value: Traits[Key]): void;
  save_changes(): void;
  on(event: string, react: () => void): void;
  off(event: string, react: () => void): void;
}

/** The view of `report/widget.py`. A shadow root keeps the notebook's styles and the report's apart. */
export function render({ model, el }: { model: Model; el: HTMLElement }): () => void {
  const viewer = new Viewer(JSON.parse(model.get("_payload")));
  const root = html("div", { class: "veridim" });
  // The attribute stops JupyterLab from taking keys that are typed here as its own commands.
  const host = el.appendChild(html("div", { "data-lm-suppress-shortcuts": "true" }));
  host.attachShadow({ mode: "open" }).append(root);
  addStyle(root, base);
  const release = mountReport(root, viewer, { picturesOnly: !model.get("full") });

  // A sampled page lacks some rows, so what comes from Python must not be sent back.
  let relaying = true;
  const relay = (send: () => void) => {
    if (relaying) return;
    relaying = true;
    send();
    relaying = false;
  };
  viewer.store.watch(["selection"], ({ selection }) =>
    relay(() => {
      model.set(
        "selection",
        Array.from(selection, (point) => viewer.row(point)),
      );
      model.save_changes();
    }),
  );
  relaying = false;
  const receive = () =>
    relay(() => {
      const rows = new Set(model.get("selection"));
      const points = Array.from({ length: viewer.payload.count }, (_, point) => point);
      viewer.store.select(points.filter((point) => rows.has(viewer.row(point))));
    });
  receive();
  model.on("change:selection", receive);
  return () => {
    model.off("change:selection", receive);
    release();
  };
}
