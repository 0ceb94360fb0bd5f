// The conversation so far, in the order of time, with what the robot did and what it refused.
import type { Link } from "../link";
import type { RobotEvent } from "../protocol";
import { byId, clockTime, make } from "../ui/dom";
import { isRefusal, refusal, stepName } from "../ui/refusals";
import { startRobotNotices } from "../ui/robot_notices";
import { named, translated } from "../ui/translation";
import { Following } from "./following";

const MOST_LINES = 2000;

export function startTranscript(link: Link): void {
  const list = byId("transcript");
  const following = new Following(list, byId("more"));
  const lines = new Map<string, HTMLElement>(); // by their key, since a new connection brings old events again

  const insert = (key: string, line: HTMLElement, t: number) => {
    let before = list.lastElementChild as HTMLElement; // the first line, which says where it begins, has no time
    while (Number(before.dataset.t) > t) before = before.previousElementSibling as HTMLElement;
    Object.assign(line.dataset, { key, t });
    lines.set(key, list.insertBefore(line, before.nextSibling));
    if (lines.size <= MOST_LINES) return;
    const oldest = list.children[1] as HTMLElement;
    lines.delete(oldest.dataset.key!);
    oldest.remove();
  };
  const add = (event: RobotEvent) => {
    const { t, id, type, state = "", language = "" } = event;
    const words = wordsOf(event);
    if (!words) return;
    const key = type === "said" && id ? `said ${id}` : JSON.stringify(event);
    const className = `${type === "notice" ? "remark" : type} ${state}`;
    const text = make("p", language ? { lang: language } : {}, ...words);
    const known = lines.get(key);
    if (!known) return insert(key, make("li", { className }, clockTime(t), text), t);
    if (type !== "said" || state === "started" || known.className === className) return;
    const unsaid = state === "interrupted" ? known.lastElementChild!.textContent!.slice(event.text?.length) : "";
    if (unsaid) text.lastChild!.before(make("s", {}, unsaid));
    known.className = className; // it keeps the time at which it began
    known.lastElementChild!.replaceWith(text);
  };
  startRobotNotices(link, () => following.endInView);
  link.on("event", ({ event }) => wordsOf(event) && following.add(() => add(event)));
  link.on("history", ({ events }) => following.add(() => events.forEach(add)));
}

function wordsOf(event: RobotEvent): (Node | string)[] | undefined {
  const { type, state, text = "", kind = "", reason } = event;
  if (isRefusal(event)) return refusal(event);
  if (type === "heard" || (type === "notice" && !event.cause)) return [text];
  if (type === "said") return state === "interrupted" ? [text, translated(make("small"), "cut_off")] : [text];
  if (type === "emergency_stop") {
    const where = event.source ? named(make("span"), "stop_on", event.source) : reason ? `(${reason})` : "";
    return [named(make("span"), "stop", state ?? ""), " ", where];
  }
  if (type === "body") return [named(make("span"), "body", kind)];
  if (type === "lookup" && reason) return state === "failed" ? [reason] : [translated(make("span"), "source"), ` ${reason}`];
  if (type === "step" && state === "started") return stepName(event);
  if (type === "skill" && state === "started") return [...stepName(event), text && ` (${text})`];
  if (type === "conversation") return [translated(make("span"), "conversation_ended")];
  if (type === "visitor" && state === "arrived") return [translated(make("span"), "visitor_arrived")];
}
