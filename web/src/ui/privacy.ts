// On a visitors' screen, nothing that one person typed, said or set is left for the next.
import type { Link } from "../link";
import { visitorHasLeft } from "./choices";
import { byId } from "./dom";
import { notify } from "./notices";

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function startPrivacy(link: Link): void {
  let forVisitors = false;
  let timeoutMs = 0;
  let abandoned: number | undefined;
  let untouched: number | undefined;

  const clearField = () => {
    if (!forVisitors) return;
    // Ctrl+Z would bring the words back into a field that was only emptied.
    const used = byId<HTMLInputElement>("words");
    const hadFocus = document.activeElement === used;
    used.value = "";
    used.replaceWith(used.cloneNode());
    if (hadFocus) byId("words").focus();
  };

  link.on("page_state", ({ may }) => (forVisitors = !may.includes("release")));
  // A visitor may change a setting and say nothing, so that no conversation ends.
  const waitForLeaving = () => {
    clearTimeout(untouched);
    if (timeoutMs) untouched = setTimeout(() => forVisitors && visitorHasLeft(), timeoutMs);
  };
  for (const type of ["click", "keydown"]) addEventListener(type, waitForLeaving);
  link.on("speech", waitForLeaving);
  link.on("identity", (identity) => {
    timeoutMs = Math.min(1000 * identity.conversation_timeout_s, LONGEST_TIMER_MS);
    waitForLeaving();
  });
  link.on("event", ({ event, fresh }) => {
    if (!forVisitors || !fresh) return;
    if (event.type !== "conversation") return waitForLeaving();
    clearField();
    for (const id of ["captions", "events"]) byId(id).replaceChildren();
    notify("refused");
    visitorHasLeft();
  });
  // Words that were never sent begin no conversation, so no end of one would clear them.
  byId("talk").addEventListener("input", () => {
    clearTimeout(abandoned);
    abandoned = setTimeout(clearField, timeoutMs);
  });
}
