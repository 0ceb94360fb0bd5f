// The robot's own notices, and the steps that it refuses.
import type { Link } from "../link";
import { notify } from "./notices";
import { isRefusal, refusal } from "./refusals";

const MOST_CHARACTERS = 400;

/** `shownElsewhere` tells whether the user can already read them in another part of the page. */
export function startRobotNotices(link: Link, shownElsewhere = () => false): void {
  link.on("event", ({ event, fresh }) => {
    if (!fresh || shownElsewhere()) return;
    if (isRefusal(event)) {
      notify("robot", { parts: refusal(event), about: event.t, tone: "hint", passing: true });
    } else if (event.type === "notice" && !event.cause) {
      notify("robot", { detail: event.text?.slice(0, MOST_CHARACTERS), tone: "hint", passing: true });
    }
  });
}
