// The wish for a still robot: the page's switch, or else the device's setting for reduced motion.
// An operator's decision overrules it.
import type { Link } from "../link";
import type { Animations, AnimationsRule } from "../protocol";
import { forgetInTab, recall, remember, whenVisitorLeaves } from "./choices";
import { byId } from "./dom";
import { notify } from "./notices";

export function startAnimations(link: Link): void {
  const [button, reduced] = [byId<HTMLButtonElement>("animations"), matchMedia("(prefers-reduced-motion: reduce)")];
  let choice = recall("animations"); // "on" overrides reduced motion; "auto" does not
  let everyone: Animations = "on";
  let rule: AnimationsRule = "screens";

  const ours = (): Animations => (choice === "off" ? "off" : reduced.matches && choice !== "on" ? "reduced_motion" : "on");
  const update = () => {
    const animations = ours();
    link.report({ animations });
    button.disabled = rule !== "screens";
    button.ariaPressed = String((rule === "screens" ? animations : rule) === "on");
    if (rule === "off") notify("still", { key: "still_by_operator", tone: "hint" });
    else if (rule === "on") notify("still", animations !== "on" && { key: "still_overruled", tone: "hint", passing: true });
    else if (animations !== "on") notify("still", { key: `still_${animations}`, action: ["still_action", toggle] });
    else notify("still", everyone !== "on" && { key: "still_elsewhere" });
  };
  const toggle = () => {
    remember("animations", (choice = ours() === "on" ? "off" : reduced.matches ? "on" : "auto"));
    everyone = "on"; // until the stage says otherwise
    update();
  };

  button.onclick = toggle;
  whenVisitorLeaves(() => {
    forgetInTab("animations");
    if (choice !== (choice = recall("animations"))) everyone = "on";
    update();
  });
  reduced.onchange = update;
  link.on("page_state", ({ animations, animations_rule }) => {
    if (animations === everyone && animations_rule === rule) return;
    everyone = animations;
    rule = animations_rule;
    update();
  });
  update();
}
