// One line for each node that reports on /diagnostics, and the worst of them in the header, where it is always in view.
import type { Link } from "../link";
import { byId, make } from "../ui/dom";
import { translated } from "../ui/translation";
import { showView } from "./views";

const WORST_FIRST = ["silent", "error", "warn", "ok"] as const;

export function startHealth(link: Link): void {
  const summary = byId("health-summary");
  summary.onclick = () => {
    showView("health");
    byId("views").scrollIntoView();
  };
  link.on("health", ({ nodes }) => {
    nodes.sort((a, b) => WORST_FIRST.indexOf(a.level) - WORST_FIRST.indexOf(b.level));
    const lines = nodes.map(({ node, level, details }) => {
      const more = details.map((detail) => make("small", {}, detail));
      return make("li", { className: level }, make("b", {}, node), " ", translated(make("span"), `health_${level}`), ...more);
    });
    byId("health").replaceChildren(...lines);

    const [worst, ...others] = nodes;
    summary.hidden = !worst;
    if (!worst) return;
    const alsoIll = others.filter(({ level }) => level !== "ok").length;
    const who = worst.level === "ok" ? translated(make("span"), "health") : worst.node + (alsoIll ? ` +${alsoIll}` : "");
    summary.className = worst.level;
    summary.replaceChildren(make("span", {}, who, ": ", translated(make("span"), `health_${worst.level}`)));
  });
  link.on("closed", () => {
    byId("health").replaceChildren();
    summary.hidden = true;
  });
}
