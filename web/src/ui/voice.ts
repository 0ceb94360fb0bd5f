// The sliders for the voice's volume and pace. Each shows what the speaker reports.
import type { Link } from "../link";
import { byId } from "./dom";

const PAUSE_MS = 600; // between two requests, to stay within the stage's limit while an arrow key repeats

export function startVoice(link: Link): void {
  for (const type of ["voice_volume", "voice_speed"] as const) {
    const slider = byId(type) as HTMLInputElement;
    let reported = slider.value;
    let sent = "";
    let pausing: number | undefined;

    const send = () => {
      link.send({ type, value: slider.valueAsNumber });
      sent = slider.value;
      pausing = setTimeout(() => {
        pausing = undefined;
        if (slider.value !== sent) send();
        else slider.value = reported;
      }, PAUSE_MS);
    };
    slider.onchange = () => pausing === undefined && send();
    link.on(type, ({ data }) => {
      reported = String(data);
      if (pausing === undefined) slider.value = reported;
    });
  }
}
