// The grid and its coordinates, laid over the picture. It is no part of what is downloaded.
import type { Camera } from "../../protocol";

const LEAST_GAP = 44; // in CSS pixels, so that the numbers do not touch

/** The first of 1, 2, 5, 10, 20… times a power of ten that is at least `least`. */
function roundGap(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

/** The multiples of `gap` that are within `reach` of `middle`. */
function multiples(middle: number, reach: number, gap: number): number[] {
  const first = Math.ceil((middle - reach) / gap);
  return Array.from({ length: Math.floor(2 * reach / gap) + 1 }, (_, i) => Number(((first + i) * gap).toPrecision(12)));
}

export function drawGrid(context: CanvasRenderingContext2D, camera: Camera, width: number, height: number, isDark: boolean): void {
  const gap = roundGap(LEAST_GAP / camera.zoom), ink = isDark ? "255 255 255" : "30 70 110";
  const across = (x: number): number => Math.round((x - camera.x) * camera.zoom + width / 2);
  const down = (y: number): number => Math.round((camera.y - y) * camera.zoom + height / 2);
  const columns = multiples(camera.x, width / 2 / camera.zoom, gap), rows = multiples(camera.y, height / 2 / camera.zoom, gap);
  const lineColour = (at: number): string => `rgb(${ink} / ${at === 0 ? 0.5 : 0.13})`;
  for (const x of columns) {
    context.fillStyle = lineColour(x);
    context.fillRect(across(x), 0, 1, height);
  }
  for (const y of rows) {
    context.fillStyle = lineColour(y);
    context.fillRect(0, down(y), width, 1);
  }
  // The numbers run along the axes, or along the edge that is nearest to them.
  const left = Math.min(Math.max(across(0), 0), width - 44) + 4, top = Math.min(Math.max(down(0), 0), height - 60) + 14;
  context.font = "11px system-ui, sans-serif";
  context.fillStyle = `rgb(${ink} / 0.85)`;
  for (const x of columns) context.fillText(String(x), across(x) + 4, top);
  for (const y of rows) if (y !== 0) context.fillText(String(y), left, down(y) + 14);
}
