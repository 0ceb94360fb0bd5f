// The robot's own notices, and the steps that it refuses. The notices name settings and models, so their words appear only
// on the console and under Debug.
import type { Link } from "../link";
import { isConsole } from "./dom";
import { notify } from "./notices";
import { isRefusal, refusal } from "./refusals";

const MOST_CHARACTERS = 400;

/** `shownElsewhere` tells whether the user can already read them in another part of the page. */
export function startRobotNotices(link: Link, shownElsewhere = () => false): void {
  link.on("event", ({ event, fresh }) => {
    if (event.type === "notice" && event.kind === "model") {
      // A download's progress stays until it is over, also on a page that is opened meanwhile.
      const words = isConsole ? { detail: event.text } : { key: "model_preparing" as const };
      notify("model", event.state === "running" && { ...words, tone: "hint" });
      if (event.state === "running") return;
    }
    if (!fresh || shownElsewhere()) return;
    if (isRefusal(event)) {
      notify("robot", { parts: refusal(event), about: event.t, tone: "hint", passing: true });
    } else if (isConsole && event.type === "notice" && !event.cause) {
      notify("robot", { detail: event.text?.slice(0, MOST_CHARACTERS), tone: "hint", passing: true });
    }
  });
  // What was said before a stop or a release may now be untrue.
  let stopped = false;
  link.on("motion", ({ emergency_stopped }) => stopped !== (stopped = emergency_stopped) && notify("robot"));
}
