// The robot in 3D, as joint_states and odom report it. A frame is drawn only when something has changed.
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import type { URDFRobot } from "urdf-loader";
import type { FaceScreen } from "../face/screen";
import { Smoother } from "../smoother";
import type { Pose, Robot } from "../protocol";
import { byId } from "../ui/dom";
import { loadModel } from "./model";
import { PlaceMark } from "./places";
import { PlainSet } from "./plain/set";
import { simplify } from "./plain/simplify";
import { PlainSurface } from "./plain/surface";
import { StageSet } from "./set";
import { CardSurface, pause, type Surface } from "./surface";

const LAG_MS = 35;
const SLOW_FRAME_MS = 50;
const FIELD_OF_VIEW = 28;
const FACE_PIXELS_WIDE = 512;
const ZOOM = 1.4; // at which the robot, with its arms up, fills the height of its area
// Without a graphics card:
const PLAIN_FRAME_MS = 60;
const PLAIN_PIXELS = 300_000;
const PLAIN_FACE_PIXELS_WIDE = 256;

export class Scene {
  /** Told whether the face can be seen on the robot. */
  onFaceInView = (_inView: boolean) => {};
  private readonly surface: Surface;
  private readonly camera = new THREE.PerspectiveCamera(FIELD_OF_VIEW);
  private readonly controls: OrbitControls;
  private readonly joints = new Smoother(LAG_MS);
  private readonly base = new Smoother(LAG_MS);
  private shown?: { scene: THREE.Scene; robot: URDFRobot; set: StageSet | PlainSet; screen?: THREE.Mesh };
  private marks: PlaceMark[] = [];
  private faceTexture?: THREE.Texture;
  private stale = false;
  private busy = false;
  private dueMs = 0; // without a graphics card: when the next frame may begin

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly face: FaceScreen,
    /** There is no graphics card. */
    private readonly plain: boolean,
  ) {
    this.surface = plain ? new PlainSurface(canvas) : new CardSurface(canvas, () => this.request());
    this.camera.up.set(0, 0, 1);
    this.controls = new OrbitControls(this.camera, canvas);
    Object.assign(this.controls, { enablePan: false, maxPolarAngle: Math.PI / 2 });
    this.controls.addEventListener("change", () => this.request());
    canvas.addEventListener("keydown", ({ key }) => this.orbit(key));
    const sizes = new ResizeObserver(() => this.request());
    for (const element of [canvas, byId("screen")]) sizes.observe(element);
    face.onDrawn = () => {
      if (this.faceTexture) this.faceTexture.needsUpdate = true;
      this.request();
    };
  }

  async show(description: Robot): Promise<void> {
    const robot = await loadModel(description);
    const bounds = new THREE.Box3().setFromObject(robot);
    const size = Math.max(...bounds.getSize(new THREE.Vector3()).toArray(), 0.05);
    const set = this.plain ? new PlainSet(size) : new StageSet(size, 0);
    if (this.plain) simplify(robot, size);
    // odom may leave out how high the root link stands, or may include it.
    robot.userData.lowest = bounds.min.z;
    this.controls.target.set(0, 0, 0.5 * (bounds.max.z - bounds.min.z));
    this.camera.position.set(3.2, -0.95, 0.62).multiplyScalar(size).add(this.controls.target);
    Object.assign(this.camera, { near: 0.1 * size, far: 30 * size });
    Object.assign(this.controls, { minDistance: 1.2 * size, maxDistance: 9 * size });
    for (const { label } of this.marks) label.remove();
    const marks = (this.marks = description.places.map((place) => new PlaceMark(place, size)));
    byId("screen").prepend(...marks.map(({ label }) => label));
    this.shown = { scene: new THREE.Scene().add(set, robot, ...marks), robot, set, screen: this.mountFace(robot, description) };
    this.request();
  }

  setJoints(positions: Record<string, number>): void {
    const jump = Object.entries(positions).some(([name, at]) => Math.abs(at - (this.joints.values[name] ?? Infinity)) > Math.PI);
    this.joints.aim(positions, { jump });
    this.request();
  }

  setPose({ position, orientation: { x, y, z, w } }: Pose): void {
    const now = this.base.values;
    // q and -q are the same rotation. Take the nearer one, or smoothing between them would spin the robot.
    const sign = x * now.qx! + y * now.qy! + z * now.qz! + w * now.qw! < 0 ? -1 : 1;
    this.base.aim({ ...position, qx: sign * x, qy: sign * y, qz: sign * z, qw: sign * w }, { jump: !("x" in now) });
    this.request();
  }

  private mountFace(robot: URDFRobot, { screen }: Robot): THREE.Mesh | undefined {
    const link = screen && robot.links[screen.link];
    const width = this.plain ? PLAIN_FACE_PIXELS_WIDE : FACE_PIXELS_WIDE;
    this.face.resize(width, width * (screen ? screen.height_m / screen.width_m : 0.625));
    if (!link) return;
    const map = (this.faceTexture = new THREE.CanvasTexture(this.face.canvas));
    map.colorSpace = THREE.SRGBColorSpace;
    const material = new THREE.MeshBasicMaterial({ map, polygonOffset: true, polygonOffsetFactor: -1 });
    const mesh = new THREE.Mesh(new THREE.PlaneGeometry(screen.width_m, screen.height_m), material);
    link.add(mesh.rotateZ(Math.PI / 2).rotateX(Math.PI / 2));
    return mesh;
  }

  private orbit(key: string): void {
    const turn = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[key];
    if (!turn) return;
    this.controls.rotateLeft(0.2 * turn[0]!);
    this.controls.rotateUp(0.1 * turn[1]!);
  }

  private request(): void {
    this.stale = true;
    if (this.busy) return;
    this.busy = true;
    requestAnimationFrame(async () => {
      const began = performance.now();
      await this.draw();
      await this.rest(began);
      this.busy = false;
      if (this.stale) this.request();
    });
  }

  /** The robot's own programs need the processor more than we do. */
  private async rest(beganMs: number): Promise<void> {
    const now = performance.now();
    if (now - beganMs > SLOW_FRAME_MS) return pause(Math.min(now - beganMs, 500));
    if (!this.plain) return;
    // A frame begins with the display's next refresh, so a late one is made up for.
    this.dueMs = Math.max(this.dueMs, beganMs - PLAIN_FRAME_MS) + PLAIN_FRAME_MS;
    await pause(this.dueMs - now);
  }

  private async draw(): Promise<void> {
    this.stale = false;
    if (!this.shown) return;
    const { scene, robot, set, screen } = this.shown;
    this.joints.step();
    this.base.step();
    const { x = 0, y = 0, z = 0, qx = 0, qy = 0, qz = 0, qw = 1 } = this.base.values;
    robot.setJointValues(this.joints.values);
    robot.position.set(x, y, z || -robot.userData.lowest);
    robot.quaternion.set(qx, qy, qz, qw).normalize();
    // The view follows the middle of the body, which lies beside the base when the robot has tipped over.
    const height = this.controls.target.z;
    const up = new THREE.Vector3(0, 0, 1).applyQuaternion(robot.quaternion);
    const travel = new THREE.Vector3(x, y, 0).addScaledVector(up, height).setZ(height).sub(this.controls.target);
    this.camera.position.add(travel);
    this.camera.lookAt(this.controls.target.add(travel));
    set.moveTo(x, y);
    const lying = Math.hypot(up.x, up.y);
    this.fit(lying);
    await this.surface.show(scene, this.camera);
    this.placeLabels(new THREE.Vector3(x, y, 0), lying);

    const towards = screen && this.camera.position.clone().sub(screen.getWorldPosition(new THREE.Vector3())).normalize();
    this.onFaceInView(!!towards && screen.getWorldDirection(new THREE.Vector3()).dot(towards) > 0.35);
    this.stale ||= this.joints.moving || this.base.moving;
  }

  /** A name that would cover another, or a robot that lies, is left out. */
  private placeLabels(robot: THREE.Vector3, lying: number): void {
    const [whole, area] = [this.canvas, byId("screen")].map((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return new THREE.Box2(new THREE.Vector2(left, top), new THREE.Vector2(right, bottom));
    }) as [THREE.Box2, THREE.Box2];
    const project = (point: THREE.Vector3) => {
      const { x, y, z } = point.clone().project(this.camera);
      const { lerp } = THREE.MathUtils;
      return new THREE.Vector3(lerp(whole.min.x, whole.max.x, (1 + x) / 2), lerp(whole.min.y, whole.max.y, (1 - y) / 2), z);
    };
    const view = whole.clone().intersect(area);
    const taken: THREE.Box2[] = [];
    for (const [index, box] of this.marks.map((mark) => mark.labelBox(project, robot, view)).entries()) {
      const { style } = this.marks[index]!.label;
      const isShown = box && lying < 0.5 && !taken.some((other) => other.intersectsBox(box));
      style.opacity = isShown ? "1" : "0";
      style.translate = isShown ? `${Math.round(box.min.x - area.min.x)}px ${Math.round(box.min.y - area.min.y)}px` : "";
      if (isShown) taken.push(box);
    }
  }

  /** Puts the robot in the middle of its area of the page. The canvas may be larger than that. `lying` is from 0 to 1. */
  private fit(lying: number): void {
    const { canvas, plain } = this;
    const [whole, area] = [canvas.getBoundingClientRect(), byId("screen").getBoundingClientRect()];
    const [width, height] = [Math.max(canvas.clientWidth, 1), Math.max(canvas.clientHeight, 1)];
    const ratio = Math.min(devicePixelRatio, plain ? Math.sqrt(PLAIN_PIXELS / (width * height)) : 2);
    this.surface.resize(Math.ceil(width * ratio), Math.ceil(height * ratio));
    this.camera.zoom = ZOOM * Math.min(1, ((1.1 - 0.3 * lying) * area.width) / area.height);
    this.camera.setViewOffset(area.width, area.height, whole.left - area.left, whole.top - area.top, width, height);
  }
}
