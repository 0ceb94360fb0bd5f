// Asks for the location once, on the first action. It is rounded to about 1 km before it leaves the browser.
import type { Link } from "../link";
import type { Outgoing } from "../protocol";
import { recall, remember } from "./choices";
import { byId } from "./dom";

const rounded = (degrees: number) => Math.round(degrees * 100) / 100;

export function startLocation(link: Link): void {
  let [wanted, asked] = [false, false];
  let location: Outgoing | undefined;

  const ask = async ({ target }: Event) => {
    // Do not ask when the stop is pressed: the browser's question could cover the button.
    if (!wanted || asked || !navigator.geolocation || (target as Element).closest?.("#stop, dialog")) return;
    asked = true;
    const allowed = (await navigator.permissions.query({ name: "geolocation" })).state === "granted";
    if (!allowed && recall("location")) return;
    remember("location", "asked", { lasting: true });
    navigator.geolocation.getCurrentPosition(({ coords }) => {
      link.send((location = { type: "location", latitude: rounded(coords.latitude), longitude: rounded(coords.longitude) }));
    });
  };
  for (const type of ["click", "submit"]) addEventListener(type, ask);

  link.on("robot", (robot) => {
    wanted = robot.wants_location;
    if (wanted && location) link.send(location); // the stage may have started again
  });
  link.on("place", ({ name }) => {
    byId("place-name").textContent = name;
    byId("place").hidden = !name;
  });
}
