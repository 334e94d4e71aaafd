import { h } from "../core/h.js";
import { useRead } from "../core/poll.js";
import { StoredCard } from "../detail/stored.js";
import { awaiting, notice } from "../widgets/notice.js";

export function SingletonsScreen() {
  const { data, failure } = useRead("api/singletons", {});
  if (!data || failure) return awaiting(failure);
  if (data.singletons.length === 0)
    return notice("No singletons", "Those of the world's schema appear here.");
  return h(
    "div",
    { class: "scroll" },
    h(
      "div",
      { class: "singletons" },
      data.singletons.map((stored) => h(StoredCard, { key: stored.type, stored })),
    ),
  );
}
