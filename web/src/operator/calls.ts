// A request whose answer is JSON.
import type { Link } from "../link";
import type { Outgoing } from "../protocol";
import { make } from "../ui/dom";
import { translated } from "../ui/translation";

/** `trouble` explains to the user why there is no `value`. */
type Result<T> = { value: T; trouble?: undefined } | { value?: undefined; trouble: (Node | string)[] };

/** Requests of one type take turns, since an answer does not say which of them it is for. */
export function caller<T>(link: Link, type: Outgoing["type"]): (request: Outgoing) => Promise<Result<T>> {
  const offline = () => ({ trouble: [translated(make("span"), "phase_offline")] });
  let finish: ((result: Result<T>) => void) | undefined;
  let last: Promise<unknown> = Promise.resolve();

  link.on("answer", ({ request, outcome, reason }) => {
    if (request !== type) return;
    if (outcome === "done") finish?.({ value: JSON.parse(reason) });
    else finish?.({ trouble: [outcome === "declined" ? reason : translated(make("span"), outcome)] });
  });
  link.on("closed", () => finish?.(offline()));
  return (request) => {
    const send = () => new Promise<Result<T>>((resolve) => (link.send(request) ? (finish = resolve) : resolve(offline())));
    const result = last.then(send);
    last = result;
    return result;
  };
}
