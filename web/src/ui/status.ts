// The robot's name, what it is doing, and the state of the connection.
import type { Link } from "../link";
import { byId, make } from "./dom";
import { notify } from "./notices";
import { named } from "./translation";

export function startStatus(link: Link): void {
  const showPhase = (phase: string) => {
    named(byId("phase"), "phase", phase);
    document.body.dataset.phase = phase;
  };
  let [badges, wakeWord] = ["", ""];
  let forStaff = false;

  showPhase("offline");
  link.on("open", () => showPhase("starting"));
  link.on("closed", ({ full }) => {
    showPhase("offline");
    notify("link", { key: full ? "full" : forStaff ? "lost" : "lost_for_visitors", tone: "alarm" });
  });
  link.on("page_state", ({ may }) => (forStaff = may.includes("release")));
  link.on("identity", ({ name, wake_word }) => {
    wakeWord = wake_word;
    for (const quote of document.querySelectorAll("#badges q")) quote.textContent = wakeWord;
    notify("link");
    document.title = byId("name").textContent = name;
  });
  link.on("director", ({ ready, phase }) => showPhase(ready ? phase || "idle" : "starting"));
  link.on("face", (face) => {
    if (face.badges.join() === badges) return;
    badges = face.badges.join();
    const items = face.badges.map((badge) => {
      const name = badge === "wake_word" ? make("q", {}, wakeWord) : "";
      return make("li", { className: `badge-${badge}` }, named(make("span"), "badge", badge), name);
    });
    byId("badges").replaceChildren(...items);
  });
}
