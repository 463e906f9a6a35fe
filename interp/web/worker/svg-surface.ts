// A surface that writes SVG. As on a canvas, each point is transformed when it is added to the path.
import { FONT_FAMILY, FONT_SIZE, hex, type Rgba, type Surface } from "./canvas-surface";

const short = (number: number): string => String(Math.round(number * 100) / 100);

function escaped(text: string): string {
  return text.replace(/[\ufffe\uffff]/g, "\ufffd").replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function paint(part: "fill" | "stroke" | "stop", colour: Rgba): string {
  const opacity = colour[3] ?? 1;
  return `${part === "stop" ? "stop-color" : part}="${hex(colour)}"${opacity < 1 ? ` ${part}-opacity="${opacity.toFixed(3)}"` : ""}`;
}

export class SvgSurface implements Surface {
  readonly pen = this;
  private elements: (string | Promise<string>)[] = [];
  private path = "";
  private state = { matrix: new DOMMatrix(), dashes: [] as number[] };
  private readonly saved: (typeof this.state)[] = [];

  constructor(private readonly width: number, private readonly height: number) {}

  save(): void {
    this.saved.push({ ...this.state });
  }

  restore(): void {
    this.state = this.saved.pop() ?? this.state;
  }

  transform(...parts: number[]): void {
    this.state.matrix = this.state.matrix.multiply(new DOMMatrix(parts));
  }

  setDashes(on: number, off: number): void {
    this.state.dashes = on > 0 ? [on, off] : [];
  }

  setErasing(isErasing: boolean): void {
    if (isErasing) throw new Error("A vector picture is erased by painting its paper's colour");
  }

  beginPath(): void {
    this.path = "";
  }

  moveTo(x: number, y: number): void {
    this.path += `M${this.point(x, y)}`;
  }

  lineTo(x: number, y: number): void {
    this.path += `${this.path ? "L" : "M"}${this.point(x, y)}`;
  }

  bezierCurveTo(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void {
    this.path += `C${this.point(x1, y1)} ${this.point(x2, y2)} ${this.point(x, y)}`;
  }

  /** As Bézier curves of at most a quarter turn, which any transform keeps true. */
  arc(x: number, y: number, radius: number, from: number, to: number): void {
    const sweep = Math.min(to < from ? (to - from) % (2 * Math.PI) + 2 * Math.PI : to - from, 2 * Math.PI);
    const pieces = Math.ceil(sweep / (Math.PI / 2)), turn = sweep / pieces, handle = 4 / 3 * Math.tan(turn / 4);
    const at = (angle: number, along: number): [number, number] =>
      [x + radius * (Math.cos(angle) - along * Math.sin(angle)), y + radius * (Math.sin(angle) + along * Math.cos(angle))];
    this.lineTo(...at(from, 0));
    for (let i = 0; i < pieces; i++) {
      const start = from + i * turn;
      this.bezierCurveTo(...at(start, handle), ...at(start + turn, -handle), ...at(start + turn, 0));
    }
  }

  closePath(): void {
    if (this.path) this.path += "Z";
  }

  fill(colour: Rgba, rule: CanvasFillRule): void {
    this.addPath(`${paint("fill", colour)}${rule === "evenodd" ? ' fill-rule="evenodd"' : ""}`);
  }

  stroke(colour: Rgba, width: number): void {
    const { matrix: { a, b, c, d }, dashes } = this.state, scale = Math.sqrt(Math.abs(a * d - b * c));
    const dashing = dashes.length > 0 ? ` stroke-dasharray="${dashes.map((dash) => short(dash * scale)).join(" ")}"` : "";
    this.addPath(`fill="none" ${paint("stroke", colour)} stroke-width="${short(width * scale)}"${dashing}`);
  }

  fillRadial(radius: number, stops: Rgba[]): void {
    const id = `glow${this.elements.length}`;
    const inside = stops.map((stop, i) => `<stop offset="${i / Math.max(stops.length - 1, 1)}" ${paint("stop", stop)}/>`);
    this.elements.push(`<radialGradient id="${id}" cx="0" cy="0" r="${radius}" gradientUnits="userSpaceOnUse" `
      + `gradientTransform="${this.matrix()}">${inside.join("")}</radialGradient>`);
    this.addPath(`fill="url(#${id})"`);
  }

  clear(colour: Rgba): void {
    this.elements = [`<rect width="${this.width}" height="${this.height}" ${paint("fill", colour)}/>`];
  }

  drawImage(image: OffscreenCanvas, isSmooth: boolean): void {
    const start = `<image width="${image.width}" height="${image.height}" transform="${this.matrix()}"`
      + (isSmooth ? "" : ' style="image-rendering:pixelated"');
    this.elements.push(image.convertToBlob().then((png) => `${start} href="${new FileReaderSync().readAsDataURL(png)}"/>`));
  }

  drawText(text: string, y: number, colour: Rgba): void {
    this.elements.push(`<text y="${short(y)}" transform="${this.matrix()}" ${paint("fill", colour)}>${escaped(text)}</text>`);
  }

  async encode(): Promise<Blob> {
    const lines = [`<svg xmlns="http://www.w3.org/2000/svg" width="${this.width}" height="${this.height}" `
      + `viewBox="0 0 ${this.width} ${this.height}" stroke-linecap="round" stroke-linejoin="round" `
      + `font-family="${FONT_FAMILY}" font-size="${FONT_SIZE}" xml:space="preserve">`];
    for (const element of this.elements) lines.push(typeof element === "string" ? element : await element);
    return new Blob([lines.join("\n"), "\n</svg>\n"], { type: "image/svg+xml" });
  }

  private point(x: number, y: number): string {
    const { a, b, c, d, e, f } = this.state.matrix;
    return `${short(a * x + c * y + e)} ${short(b * x + d * y + f)}`;
  }

  private matrix(): string {
    const { a, b, c, d, e, f } = this.state.matrix;
    return `matrix(${[a, b, c, d, e, f].map((part) => Number(part.toPrecision(7))).join(" ")})`;
  }

  private addPath(attributes: string): void {
    if (this.path) this.elements.push(`<path d="${this.path}" ${attributes}/>`);
  }
}
