import { createRequire } from 'node:module';
import { GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';

export type Pen = SKRSContext2D;

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** On its own opaque paper the picture is the same in both themes. Colour never carries a meaning alone. */
export const INK = {
  paper: '#fbfaf6',
  grid: '#e4e1d8',
  faint: '#8d97a3',
  text: '#1c2127',
  treasure: '#f0b400',
} as const;

const FAMILY = 'Atkinson Hyperlegible';
const FONT_FILE = '@fontsource/atkinson-hyperlegible/files/atkinson-hyperlegible-latin-700-normal.woff2';
if (!GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(FONT_FILE), FAMILY)) {
  throw new Error(`The font ${FONT_FILE} could not be loaded.`);
}

export interface Stroke {
  readonly colour: string;
  readonly width: number;
  readonly dash?: readonly number[];
}

function stroke(pen: Pen, { colour, width, dash = [] }: Stroke): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = 'round';
  pen.setLineDash([...dash]);
  pen.stroke();
}

function trace(pen: Pen, spots: readonly Spot[]): void {
  pen.beginPath();
  for (const { x, y } of spots) pen.lineTo(x, y);
}

export function line(pen: Pen, spots: readonly Spot[], style: Stroke): void {
  trace(pen, spots);
  stroke(pen, style);
}

export function circle(pen: Pen, { x, y }: Spot, radius: number, style: Stroke, fill?: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  stroke(pen, style);
}

export function write(
  pen: Pen,
  text: string,
  { x, y }: Spot,
  size: number,
  align: 'left' | 'center' | 'right' = 'center',
  colour: string = INK.text,
): void {
  pen.font = `700 ${size}px "${FAMILY}"`;
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.textBaseline = 'middle';
  pen.fillText(text, x, y);
}

export const BADGE_RADIUS = 20;

export function badge(pen: Pen, text: string, spot: Spot, colour: string): void {
  circle(pen, spot, BADGE_RADIUS, { colour: INK.paper, width: 3 }, colour);
  write(pen, text, spot, [28, 24, 19, 15][text.length - 1] ?? 15, 'center', INK.paper);
}

export function star(pen: Pen, { x, y }: Spot, radius: number): void {
  const corners = Array.from({ length: 10 }, (_, corner) => {
    const reach = corner % 2 === 0 ? radius : radius * 0.45;
    return { x: x + reach * Math.sin((corner * Math.PI) / 5), y: y - reach * Math.cos((corner * Math.PI) / 5) };
  });
  trace(pen, corners);
  pen.closePath();
  pen.fillStyle = INK.treasure;
  pen.fill();
  stroke(pen, { colour: INK.text, width: 3 });
}
