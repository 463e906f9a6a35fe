// The painter's surface (lib/render/paint/surface.h), and the kind that is a canvas.

/** Red, green, blue and opacity, each from 0 to 1. */
export type Rgba = Float64Array;

/** Text is set at this size, which is TYPESET_HEIGHT, and then scaled. */
export const FONT_SIZE = 64, FONT_FAMILY = "'DejaVu Sans', Verdana, sans-serif";

const MOST_BACKLOG = 32;

type Pen = Pick<OffscreenCanvasRenderingContext2D,
  "save" | "restore" | "transform" | "beginPath" | "moveTo" | "lineTo" | "bezierCurveTo" | "arc" | "closePath">;

export interface Surface {
  readonly pen: Pen;
  setDashes(on: number, off: number): void;
  setErasing(isErasing: boolean): void;
  fill(colour: Rgba, rule: CanvasFillRule): void;
  stroke(colour: Rgba, width: number): void;
  fillRadial(radius: number, stops: Rgba[]): void;
  clear(colour: Rgba): void;
  drawImage(image: OffscreenCanvas, isSmooth: boolean): void;
  drawText(text: string, y: number, colour: Rgba): void;
  /** As a file. It is of the surface as it is at the call. */
  encode(): Promise<Blob>;
}

export function hex([red = 0, green = 0, blue = 0]: Rgba): string {
  const byte = (part: number): number => Math.round(Math.min(Math.max(part, 0), 1) * 255);
  return `#${(1 << 24 | byte(red) << 16 | byte(green) << 8 | byte(blue)).toString(16).slice(1)}`;
}

function css(colour: Rgba): string {
  const opacity = colour[3] ?? 1;
  return opacity >= 1 ? hex(colour) : hex(colour) + (256 + Math.round(Math.max(opacity, 0) * 255)).toString(16).slice(1);
}

export class CanvasSurface implements Surface {
  readonly canvas: OffscreenCanvas;
  readonly pen: OffscreenCanvasRenderingContext2D;
  private marks = 0;

  /** Throws if the browser will not make one so large. */
  constructor(width: number, height: number) {
    this.canvas = new OffscreenCanvas(width, height);
    // This keeps it off the graphics card, where painting could be neither timed nor sliced.
    const pen = this.canvas.getContext("2d", { willReadFrequently: true });
    if (!pen) throw new Error("no canvas");
    this.pen = Object.assign(pen, { lineCap: "round", lineJoin: "round" });
  }

  setDashes(on: number, off: number): void {
    this.pen.setLineDash(on > 0 ? [on, off] : []);
  }

  setErasing(isErasing: boolean): void {
    this.pen.globalCompositeOperation = isErasing ? "destination-out" : "source-over";
  }

  fill(colour: Rgba, rule: CanvasFillRule): void {
    this.pen.fillStyle = css(colour);
    this.pen.fill(rule);
    this.keepUp(rule === "evenodd"); // the outline of a `fill` may have a hundred thousand corners
  }

  stroke(colour: Rgba, width: number): void {
    this.pen.strokeStyle = css(colour);
    this.pen.lineWidth = width;
    this.pen.stroke();
    this.keepUp();
  }

  fillRadial(radius: number, stops: Rgba[]): void {
    const gradient = this.pen.fillStyle = this.pen.createRadialGradient(0, 0, 0, 0, 0, radius);
    stops.forEach((stop, i) => { gradient.addColorStop(i / Math.max(stops.length - 1, 1), css(stop)); });
    this.pen.fill();
    this.keepUp();
  }

  clear(colour: Rgba): void {
    const { pen, canvas } = this;
    pen.save();
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    pen.fillStyle = css(colour);
    if (colour[3]) pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.restore();
  }

  drawImage(image: OffscreenCanvas, isSmooth: boolean): void {
    this.pen.imageSmoothingEnabled = isSmooth;
    this.pen.drawImage(image, 0, 0);
    this.keepUp();
  }

  /** The font is chosen only when it is needed, since loading it is slow. */
  get writer(): OffscreenCanvasRenderingContext2D {
    return Object.assign(this.pen, { font: `${FONT_SIZE}px ${FONT_FAMILY}` });
  }

  drawText(text: string, y: number, colour: Rgba): void {
    this.pen.fillStyle = css(colour);
    this.writer.fillText(text, 0, y);
  }

  encode(): Promise<Blob> {
    return this.canvas.convertToBlob();
  }

  /** A browser only notes what to paint, until it needs the pixels. Stop could not cut a long backlog short. */
  private keepUp(mayBeSlow = false): void {
    if (mayBeSlow || ++this.marks % MOST_BACKLOG === 0) this.pen.getImageData(0, 0, 1, 1);
  }

  /** Its opacity, in one colour. */
  silhouette(colour: Rgba): OffscreenCanvas {
    const { canvas, pen } = new CanvasSurface(this.canvas.width, this.canvas.height);
    pen.drawImage(this.canvas, 0, 0);
    pen.globalCompositeOperation = "source-in";
    pen.fillStyle = css(colour);
    pen.fillRect(0, 0, canvas.width, canvas.height);
    return canvas;
  }
}
