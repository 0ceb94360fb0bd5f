// The profile's places, as rings on the floor with their names.
import * as THREE from "three";
import type { Robot } from "../protocol";
import { make } from "../ui/dom";

const PIXELS = 256;
const RING_RADIUS = 0.36; // in robot sizes

/** A name is text on the page, so that it can stay whole where its ring leaves the view. */
export class PlaceMark extends THREE.Mesh {
  readonly label: HTMLElement;

  constructor({ name, x, y }: Robot["places"][number], private readonly robotSize: number) {
    const canvas = make("canvas", { width: PIXELS, height: PIXELS });
    const pen = Object.assign(canvas.getContext("2d")!, { strokeStyle: "#ffd27a", lineWidth: 8 });
    pen.arc(PIXELS / 2, PIXELS / 2, 0.45 * PIXELS, 0, 2 * Math.PI);
    pen.stroke();
    const material = new THREE.MeshBasicMaterial({ map: new THREE.CanvasTexture(canvas), transparent: true, depthWrite: false });
    const side = (RING_RADIUS * robotSize) / 0.45;
    super(new THREE.PlaneGeometry(side, side), material);
    this.position.set(x, y, 0.004 * robotSize);
    this.renderOrder = 1; // over the floor, which is transparent too
    this.label = make("span", { className: "place-name", hidden: true }, name);
  }

  /** `project` gives a point's place in the view, in pixels, and its depth from -1 to 1. */
  placeLabel(project: (point: THREE.Vector3) => THREE.Vector3, robot: THREE.Vector3, view: DOMRect): void {
    const { label } = this;
    const [at, feet] = [project(this.position), project(robot)];
    const robotHeight = feet.y - project(robot.clone().setZ(this.robotSize)).y;
    label.hidden = false;
    const [halfWidth, halfHeight] = [label.offsetWidth / 2, label.offsetHeight / 2];
    const behindRobot = at.y < feet.y && Math.abs(at.x - feet.x) < halfWidth + 0.25 * robotHeight;
    const margin = RING_RADIUS * robotHeight;
    label.hidden = Math.abs(at.z) > 1 || behindRobot || at.x < -margin || at.x > view.width + margin || at.y > view.height + margin;
    const x = THREE.MathUtils.clamp(at.x, halfWidth, view.width - halfWidth);
    const y = THREE.MathUtils.clamp(at.y, halfHeight, view.height - halfHeight);
    label.style.translate = `${Math.round(x - halfWidth)}px ${Math.round(y - halfHeight)}px`;
  }
}
