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
    this.label = make("span", { className: "place-name" }, name);
  }

  /** Where its name belongs, in pixels of the window. `project` gives that for a point, with its depth from -1 to 1. */
  labelBox(project: (point: THREE.Vector3) => THREE.Vector3, robot: THREE.Vector3, view: THREE.Box2): THREE.Box2 | undefined {
    const [at, feet] = [project(this.position), project(robot)];
    const robotHeight = feet.y - project(robot.clone().setZ(this.robotSize)).y;
    const radius = RING_RADIUS * robotHeight;
    const half = new THREE.Vector2(this.label.offsetWidth, this.label.offsetHeight).divideScalar(2);
    const edge = new THREE.Vector2(at.x, at.y + 0.25 * radius); // the nearer one: the floor is seen at a slant
    const behindRobot = edge.y < feet.y && Math.abs(at.x - feet.x) < half.x + 0.25 * robotHeight;
    if (Math.abs(at.z) > 1 || behindRobot || view.distanceToPoint(edge) > radius) return;
    const middle = edge.setY(edge.y + half.y).clamp(view.min.clone().add(half), view.max.clone().sub(half));
    return new THREE.Box2(middle.clone().sub(half), middle.add(half));
  }
}
