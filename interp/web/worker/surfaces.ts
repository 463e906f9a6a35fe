// What platform/canvas_surface.c asks of the browser. C names a surface by its address.
import { CanvasSurface, type Rgba, type Surface } from "./canvas-surface";
import { ticketFor } from "./files";
import { SvgSurface } from "./svg-surface";
import { bytesAt, doublesAt, textAt, type Bool, type Pointer } from "./wasm";

const surfaces = new Map<Pointer, Surface>();
let ruler: OffscreenCanvasRenderingContext2D | undefined;

type Six = [number, number, number, number, number, number];
const sixAt = (at: Pointer): Six => [...doublesAt(at, 6)] as Six;
const colourAt = (at: Pointer): Rgba => doublesAt(at, 4);

function canvasAt(address: Pointer): CanvasSurface | undefined {
  const surface = surfaces.get(address);
  return surface instanceof CanvasSurface ? surface : undefined;
}

/** Leaves the surface blank. */
export const takeBitmap = (address: Pointer): ImageBitmap | undefined => canvasAt(address)?.canvas.transferToImageBitmap();

/** C's pixels are blue, green and red, each multiplied by the opacity that follows them. */
function canvasOfPixels(at: Pointer, width: number, height: number): OffscreenCanvas {
  const from = bytesAt(at, width * height * 4), image = new ImageData(width, height), to = image.data;
  for (let i = 0; i < from.length; i += 4) {
    const opacity = to[i + 3] = from[i + 3] ?? 0;
    for (let part = 0; opacity && part < 3; part++) to[i + part] = (from[i + 2 - part] ?? 0) * 255 / opacity;
  }
  const { canvas, pen } = new CanvasSurface(width, height);
  pen.putImageData(image, 0, 0);
  return canvas;
}

export const surfaceImports = {
  open_surface(s: Pointer, width: number, height: number, isVector: Bool): boolean {
    try {
      if (width < 1 || height < 1) return false;
      surfaces.set(s, isVector ? new SvgSurface(width, height) : new CanvasSurface(width, height));
      return true;
    } catch {
      return false;
    }
  },
  close_surface: (s: Pointer) => surfaces.delete(s),
  finish: (s: Pointer) => canvasAt(s)?.pen.getImageData(0, 0, 1, 1),
  encode: (s: Pointer) => ticketFor(surfaces.get(s)?.encode()),

  save: (s: Pointer) => surfaces.get(s)?.pen.save(),
  restore: (s: Pointer) => surfaces.get(s)?.pen.restore(),
  transform: (s: Pointer, matrix: Pointer) => surfaces.get(s)?.pen.transform(...sixAt(matrix)),
  set_dashes: (s: Pointer, on: number, off: number) => surfaces.get(s)?.setDashes(on, off),
  set_erasing: (s: Pointer, isErasing: Bool) => surfaces.get(s)?.setErasing(isErasing === 1),

  begin_path: (s: Pointer) => surfaces.get(s)?.pen.beginPath(),
  move_to: (s: Pointer, x: number, y: number) => surfaces.get(s)?.pen.moveTo(x, y),
  line_to: (s: Pointer, x: number, y: number) => surfaces.get(s)?.pen.lineTo(x, y),
  curve_to: (s: Pointer, points: Pointer) => surfaces.get(s)?.pen.bezierCurveTo(...sixAt(points)),
  arc: (s: Pointer, x: number, y: number, radius: number, from: number, to: number) =>
    surfaces.get(s)?.pen.arc(x, y, radius, from, to),
  close_path: (s: Pointer) => surfaces.get(s)?.pen.closePath(),

  fill: (s: Pointer, colour: Pointer, isEvenOdd: Bool) => surfaces.get(s)?.fill(colourAt(colour), isEvenOdd ? "evenodd" : "nonzero"),
  stroke: (s: Pointer, colour: Pointer, width: number) => surfaces.get(s)?.stroke(colourAt(colour), width),
  fill_radial: (s: Pointer, radius: number, stops: Pointer, count: number) =>
    surfaces.get(s)?.fillRadial(radius, Array.from({ length: count }, (_, i) => colourAt(stops + i * 32))),
  clear: (s: Pointer, colour: Pointer) => surfaces.get(s)?.clear(colourAt(colour)),

  draw_image(s: Pointer, image: Pointer, silhouette: Pointer): void {
    const source = canvasAt(image);
    if (source) surfaces.get(s)?.drawImage(silhouette ? source.silhouette(colourAt(silhouette)) : source.canvas, true);
  },
  draw_pixels: (s: Pointer, pixels: Pointer, width: number, height: number, isSmooth: Bool) =>
    surfaces.get(s)?.drawImage(canvasOfPixels(pixels, width, height), isSmooth === 1),
  draw_line_of_text: (s: Pointer, text: Pointer, length: number, y: number, colour: Pointer) =>
    surfaces.get(s)?.drawText(textAt(text, length), y, colourAt(colour)),
  text_width: (text: Pointer, length: number) => (ruler ??= new CanvasSurface(1, 1).writer).measureText(textAt(text, length)).width,
};
