// Shows the worker's frames, and turns the mouse, fingers and keys into views and drags.
import type { Camera, Frame, Framing, Point } from "../../protocol";
import type { Remote } from "../connection";
import { byId, drawingContext, find, onClick, setText, showBitmap } from "../dom";
import { drawGrid } from "./grid";

const ZOOM_STEP = 1.4, LEAST_ZOOM = 1e-6, MOST_ZOOM = 1e6;
const CLICK_SLOP = 5, KEY_STEP = 40; // in CSS pixels
const MOST_PIXELS = 8e6;
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: 1 }, ArrowDown: { x: 0, y: -1 },
};

const apart = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

export class Picture {
  private readonly canvas = find("picture", HTMLCanvasElement);
  private frame: Frame | undefined;
  private framing: Framing = "home";
  private ratio = 1;
  private hasGrid = false;
  /** Where each finger or button that is down last was, in CSS pixels from the middle. */
  private readonly pointers = new Map<number, Point>();
  private press: { start: Point; hasMoved: boolean; isPanning: boolean } | undefined;

  constructor(private readonly engine: Remote) {
    const observer = new ResizeObserver(() => { this.measure(); });
    observer.observe(this.canvas);
    observer.observe(byId("plot"));
    addEventListener("resize", () => { this.measure(); }); // the pixels may change size, and the canvas not
    this.listenToPointers();
    this.canvas.addEventListener("keydown", (event) => { if (this.obeyKey(event)) event.preventDefault(); });
    onClick("zoom-in", () => { this.zoom(ZOOM_STEP, { x: 0, y: 0 }); });
    onClick("zoom-out", () => { this.zoom(1 / ZOOM_STEP, { x: 0, y: 0 }); });
    onClick("fit", () => { this.setFraming(this.framing === "fit" ? "home" : "fit"); });
    onClick("wide", () => { byId("wide").ariaPressed = String(document.querySelector("main")?.classList.toggle("wide")); });
    onClick("grid", () => {
      this.hasGrid = !this.hasGrid;
      byId("grid").ariaPressed = String(this.hasGrid);
      this.draw();
    });
  }

  get bitmap(): ImageBitmap | undefined {
    return this.frame?.picture;
  }

  get hasPlot(): boolean {
    return this.frame?.hasPlot ?? false;
  }

  show(frame: Frame): void {
    this.frame?.picture.close();
    this.frame = frame;
    this.draw();
    setText(byId("caption"), frame.caption);
    this.canvas.ariaLabel = `Picture: ${frame.description}`;
    byId("plot-card").hidden = !frame.hasPlot;
    if (!frame.plot) return;
    showBitmap(find("plot", HTMLCanvasElement), frame.plot);
    byId("plot").ariaLabel = frame.plotDescription;
    frame.plot.close();
  }

  setFraming(framing: Framing): void {
    this.framing = framing;
    byId("fit").ariaPressed = String(framing === "fit");
    void this.engine.setFraming(framing);
    this.draw();
  }

  measure(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas, plot = byId("plot");
    if (width === 0 || height === 0) return;
    this.ratio = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
    void this.engine.setViewport({ width, height, ratio: this.ratio, plotWidth: plot.clientWidth, plotHeight: plot.clientHeight });
    this.draw();
  }

  private get camera(): Camera {
    return typeof this.framing === "object" ? this.framing : this.frame?.camera ?? { x: 0, y: 0, zoom: 1 };
  }

  /** Until the worker has painted a new view, the last frame is shifted and stretched to stand in. */
  private draw(): void {
    const { canvas, camera, frame, ratio } = this, context = drawingContext(canvas);
    const width = Math.round(canvas.clientWidth * ratio), height = Math.round(canvas.clientHeight * ratio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (!frame) return;
    const { picture } = frame, scale = camera.zoom / frame.camera.zoom;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    context.drawImage(picture,
      (width - picture.width * scale) / 2 + (frame.camera.x - camera.x) * camera.zoom * ratio,
      (height - picture.height * scale) / 2 - (frame.camera.y - camera.y) * camera.zoom * ratio,
      picture.width * scale, picture.height * scale);
    context.scale(ratio, ratio);
    if (this.hasGrid) drawGrid(context, camera, width / ratio, height / ratio, frame.isDark);
    if (!frame.chosen) return;
    context.beginPath();
    context.arc((frame.chosen.x - camera.x) * camera.zoom + width / ratio / 2,
      (camera.y - frame.chosen.y) * camera.zoom + height / ratio / 2, 24, 0, 2 * Math.PI);
    context.strokeStyle = "#1a66d299";
    context.lineWidth = 2;
    context.stroke();
  }

  private offsetOf({ clientX, clientY }: MouseEvent): Point {
    const box = this.canvas.getBoundingClientRect();
    return { x: clientX - box.left - box.width / 2, y: box.top + box.height / 2 - clientY };
  }

  private pointAt(offset: Point): Point {
    const { x, y, zoom } = this.camera;
    return { x: x + offset.x / zoom, y: y + offset.y / zoom };
  }

  private pan(from: Point, to: Point): void {
    this.setFraming({ ...this.pointAt({ x: from.x - to.x, y: from.y - to.y }), zoom: this.camera.zoom });
  }

  /** The point under `offset` stays where it is. */
  private zoom(factor: number, offset: Point): void {
    const fixed = this.pointAt(offset), zoom = Math.min(Math.max(this.camera.zoom * factor, LEAST_ZOOM), MOST_ZOOM);
    this.setFraming({ x: fixed.x - offset.x / zoom, y: fixed.y - offset.y / zoom, zoom });
  }

  private listenToPointers(): void {
    const { canvas } = this;
    canvas.addEventListener("pointerdown", (event) => void this.pressed(event));
    canvas.addEventListener("pointermove", (event) => { this.moved(event); });
    canvas.addEventListener("lostpointercapture", (event) => { this.released(event); });
    canvas.addEventListener("contextmenu", (event) => { if (document.body.dataset.activity !== "idle") event.preventDefault(); });
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      this.zoom(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), this.offsetOf(event));
    }, { passive: false });
  }

  private async pressed(event: PointerEvent): Promise<void> {
    const start = this.offsetOf(event);
    this.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, start);
    if (this.pointers.size > 1) {
      this.press = { start, hasMoved: true, isPanning: true };
      return this.engine.release();
    }
    const press = this.press = { start, hasMoved: false as boolean, isPanning: false as boolean };
    const reach = (event.pointerType === "touch" ? 28 : 18) / this.camera.zoom;
    const LOGO_BUTTONS = [1, 3, 2];
    press.isPanning = await this.engine.grab(this.pointAt(start), reach, LOGO_BUTTONS[event.button] ?? 1) === "nothing";
  }

  private moved(event: PointerEvent): void {
    const now = this.offsetOf(event), before = this.pointers.get(event.pointerId), { press } = this;
    if (press && !press.hasMoved && apart(press.start, now) < CLICK_SLOP) return;
    if (press) press.hasMoved = true;
    if (!before || !press?.isPanning) return void this.engine.point(this.pointAt(now));
    const other = [...this.pointers].find(([id]) => id !== event.pointerId)?.[1];
    this.pointers.set(event.pointerId, now);
    if (other) this.zoom(Math.max(apart(now, other), 1) / Math.max(apart(before, other), 1), other);
    else this.pan(before, now);
  }

  private released(event: PointerEvent): void {
    this.pointers.delete(event.pointerId);
    if (this.pointers.size > 0) return;
    void this.engine.release();
    this.press = undefined;
  }

  private obeyKey({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const arrow = ARROWS[key], middle = { x: 0, y: 0 };
    if (ctrlKey || metaKey || altKey) return false;
    if (arrow && shiftKey) void this.engine.nudge({ x: arrow.x * 10 / this.camera.zoom, y: arrow.y * 10 / this.camera.zoom });
    else if (arrow) this.pan({ x: arrow.x * KEY_STEP, y: arrow.y * KEY_STEP }, middle);
    else if (key === "+" || key === "=") this.zoom(ZOOM_STEP, middle);
    else if (key === "-") this.zoom(1 / ZOOM_STEP, middle);
    else if (key === "0") this.setFraming("home");
    else if (key.toLowerCase() === "n") void this.engine.chooseNext();
    else return false;
    return true;
  }
}
