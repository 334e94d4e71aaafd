/** @import { Failure } from "protocol" */
/** @import { Term } from "./suggest.js" */
import { useState } from "preact/hooks";
import { printable } from "../core/format.js";
import { classes, h } from "../core/h.js";
import { focus } from "../core/keys.js";
import { isFiltered, NO_FILTER, navigate, view } from "../core/view.js";
import { button, iconButton } from "../widgets/button.js";
import { icon } from "../widgets/icon.js";
import { awaiting, notice, problem } from "../widgets/notice.js";
import { FilterInput } from "./input.js";
import { textOf } from "./suggest.js";

const KINDS = /** @type {const} */ (["with", "without", "enabled", "disabled", "where"]);
/** More types of one kind than this share a chip. */
const MOST_CHIPS = 6;

const clear = () => navigate({ ...NO_FILTER, offset: 0 });
const focusInput = () => focus(document.getElementById("filter"));

/** @param {Term} term */
const add = ({ kind, value }) => navigate({ [kind]: [...view.value[kind], value], offset: 0 });

/** @param {Term} term */
function remove({ kind, value }) {
  navigate({ [kind]: view.value[kind].filter((each) => each !== value), offset: 0 });
  focusInput();
}

/**
 * The filter that the table and the map share.
 * @param {{ failure: Failure | null }} props
 */
export function FilterBar({ failure }) {
  const [text, setText] = useState("");
  const last = KINDS.flatMap((kind) => view.value[kind].map((value) => ({ kind, value }))).at(-1);

  /** @param {Term} term */
  function chip(term) {
    const name = printable(textOf(term));
    const refusal = term.kind === "where" && failure?.field === term.value && failure.error;
    function edit() {
      remove(term);
      setText(textOf(term));
    }
    return h(
      "li",
      { key: name },
      h(
        "span",
        { class: classes("chip", term.kind, refusal && "refused") },
        button(name, edit, {
          class: "clipped",
          title: "Edit",
          "aria-describedby": refusal ? "refused-condition" : undefined,
        }),
        iconButton("close", `Remove ${name}`, () => remove(term)),
      ),
      refusal && problem(refusal, "refused-condition"),
    );
  }
  /** @param {Term["kind"]} kind */
  function chips(kind) {
    const values = view.value[kind];
    if (kind === "where" || values.length <= MOST_CHIPS)
      return values.map((value) => chip({ kind, value }));
    const name = `${kind} ${values.length} types`;
    return h(
      "li",
      {},
      h(
        "span",
        { class: `chip ${kind}`, title: values.join(", ") },
        h("span", {}, name),
        iconButton("close", `Remove ${name}`, () => navigate({ [kind]: [], offset: 0 })),
      ),
    );
  }

  return h(
    "div",
    { class: "filter", role: "search" },
    icon("search"),
    h("ul", { "aria-label": "Conditions" }, KINDS.map(chips)),
    h(FilterInput, { text, onText: setText, onTerm: add, onErase: () => last && remove(last) }),
    last ? iconButton("close", "Clear the filter", clear) : h("kbd", {}, "/"),
  );
}

/**
 * What to show in place of matches that have not been read.
 * @param {Failure | null} failure
 */
export const unanswered = (failure) =>
  view.value.where.includes(failure?.field ?? "")
    ? notice("A condition was refused", "Click it to correct it, or remove it.")
    : awaiting(failure);

export const noMatches = () =>
  isFiltered(view.value)
    ? notice(
        "No entity matches",
        "Matches appear here as soon as there are any.",
        button("Show all entities", clear),
      )
    : notice("No entities", "They appear here as soon as the program makes some.");
