// Each call for help, until someone acknowledges it. The stage keeps the list, so all consoles show the same.
import type { Link } from "../link";
import type { HelpAlert } from "../protocol";
import { byId, make } from "../ui/dom";
import { named, translated } from "../ui/translation";

const CHIME_EVERY_MS = 10_000;

export function startAlerts(link: Link): void {
  const list = byId("alerts");
  let known = new Set<string>();
  link.on("alerts", ({ alerts }) => {
    list.replaceChildren(...alerts.map((alert) => row(link, alert)));
    if (alerts.some(({ id }) => !known.has(id))) chime();
    known = new Set(alerts.map(({ id }) => id));
  });
  setInterval(() => known.size && chime(), CHIME_EVERY_MS);
}

function row(link: Link, { id, t, kind, emergency, text, skill }: HelpAlert): HTMLElement {
  const title = named(make("strong"), "help", emergency && kind === "human" ? "cry" : kind);
  const heading = make("p", {}, title, " ", make("time", {}, when(new Date(t * 1000))));
  if (skill) heading.append(" · ", named(make("span"), "help_skill", skill));
  const button = translated(make("button", { type: "button" }), "help_acknowledge");
  button.onclick = () => link.send({ type: "acknowledge", id });
  const words = make("div", {}, heading, ...(text ? [make("q", {}, text)] : []));
  return make("div", { className: emergency ? "help-alert emergency" : "help-alert" }, words, button);
}

function when(date: Date): string {
  const time = date.toTimeString().slice(0, 5);
  return date.toDateString() === new Date().toDateString() ? time : `${date.toLocaleDateString()} ${time}`;
}

/** A browser plays it only after someone has used the page. */
function chime(): void {
  if (!navigator.userActivation?.hasBeenActive) return;
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const level = new GainNode(audio, { gain: 0.3 });
  level.gain.setTargetAtTime(0, audio.currentTime + 0.2, 0.15);
  tone.connect(level).connect(audio.destination);
  tone.onended = () => audio.close();
  tone.start();
  tone.stop(audio.currentTime + 1);
}
