// A photo with four corners on it, which a pointer or the arrow keys move under a loupe.
import type { Box, Corners, Point } from 'chesslens';
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { boundsOf, distance, gridPath, viewBox } from './perspective.js';
import { photoUrl } from './photo-url.js';
import type { Photo } from './position.js';

type Name = keyof Corners;

const names: Name[] = ['a8', 'h8', 'h1', 'a1'];
const arrows: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// Shares of the longer side of what is shown. The whole photo has a margin too, for a corner that it has cut off.
const margin = { whole: 0.06, close: 0.15 };
const keyStep = { plain: 0.0025, shifted: 0.025 };
const loupeZoom = 3;
const loupePixels = 128;
// A touch within this many screen pixels of a corner moves it from where it is. One farther off fetches it.
const reachPixels = 48;

const longerSide = ([left, top, right, bottom]: Box) => Math.max(right - left, bottom - top, 1);

// Or Chrome takes a quick drag for a fling, and swallows the next tap.
const noFling = { handleEvent: (event: Event) => event.preventDefault(), passive: false };

function firstGuess({ width, height }: Photo): Corners {
  const at = (x: number, y: number): Point => [x * width, y * height];
  return { a8: at(0.2, 0.2), h8: at(0.8, 0.2), h1: at(0.8, 0.8), a1: at(0.2, 0.8) };
}

export class CornerStage {
  corners: Corners;
  isClose = false;
  #host: ReactiveControllerHost;
  #photo: Photo;
  /** With no corners to start from, nothing says which is a1, and they are numbered. */
  #isNamed: boolean;
  #frame: Box = [0, 0, 1, 1];
  #stage = createRef<HTMLElement>();
  #grip: { name: Name; offset: Point } | undefined;
  #magnified: Name | undefined;

  constructor(host: ReactiveControllerHost, photo: Photo, known: Corners | undefined) {
    [this.#host, this.#photo, this.#isNamed] = [host, photo, known !== undefined];
    this.corners = known ?? firstGuess(photo);
    this.zoom(false);
  }

  /** Shows the whole photo, or closes in on the corners as they now lie. */
  zoom(isClose: boolean): void {
    const bounds = boundsOf(
      Object.values(this.corners),
      isClose ? [] : [[0, 0, this.#photo.width, this.#photo.height]],
    );
    const room = longerSide(bounds) * margin[isClose ? 'close' : 'whole'];
    this.#frame = [bounds[0] - room, bounds[1] - room, bounds[2] + room, bounds[3] + room];
    this.isClose = isClose;
    this.#host.requestUpdate();
  }

  /** Where the photo's origin is on the screen, and how many of its pixels go to one of the screen's. */
  #geometry(): { origin: Point; perPixel: number } {
    const { x, y, width } = (this.#stage.value as HTMLElement).getBoundingClientRect();
    const [left, top, right] = this.#frame;
    const perPixel = (right - left) / width;
    return { origin: [x - left / perPixel, y - top / perPixel], perPixel };
  }

  #pointOf({ clientX, clientY }: PointerEvent): Point {
    const { origin, perPixel } = this.#geometry();
    return [(clientX - origin[0]) * perPixel, (clientY - origin[1]) * perPixel];
  }

  #put(name: Name, [x, y]: Point): void {
    const [left, top, right, bottom] = this.#frame;
    const inside: Point = [Math.min(right, Math.max(left, x)), Math.min(bottom, Math.max(top, y))];
    this.corners = { ...this.corners, [name]: inside };
    this.#magnified = name;
    this.#host.requestUpdate();
  }

  #grab = (event: PointerEvent): void => {
    if (!event.isPrimary || event.button !== 0) return;
    const [point, corners] = [this.#pointOf(event), this.corners];
    const name = names.reduce((a, b) => (distance(corners[a], point) <= distance(corners[b], point) ? a : b));
    const isNear = distance(corners[name], point) < reachPixels * this.#geometry().perPixel;
    this.#grip = { name, offset: isNear ? [corners[name][0] - point[0], corners[name][1] - point[1]] : [0, 0] };
    this.#stage.value?.setPointerCapture(event.pointerId);
    this.#drag(event);
  };

  #drag = (event: PointerEvent): void => {
    if (!this.#grip || !event.isPrimary) return;
    const [[x, y], { name, offset }] = [this.#pointOf(event), this.#grip];
    this.#put(name, [x + offset[0], y + offset[1]]);
  };

  #release = (): void => {
    this.#grip = this.#magnified = undefined;
    this.#host.requestUpdate();
  };

  #nudge(event: KeyboardEvent, name: Name): void {
    const arrow = arrows[event.key];
    if (!arrow) return;
    event.preventDefault();
    const [[x, y], step] = [
      this.corners[name],
      longerSide(this.#frame) * keyStep[event.shiftKey ? 'shifted' : 'plain'],
    ];
    this.#put(name, [x + arrow[0] * step, y + arrow[1] * step]);
  }

  #drawPhoto(view: string, label?: string): TemplateResult {
    const { blob, width, height } = this.#photo;
    return html`<svg class="marked" viewBox=${view} role=${label ? 'img' : nothing} aria-label=${label ?? nothing} aria-hidden=${!label}>
      <image href=${photoUrl(blob)} width=${width} height=${height} /><path class="grid" d=${gridPath(this.corners)} />
    </svg>`;
  }

  #drawHandle(name: Name, index: number): TemplateResult {
    const [[x, y], [left, top, right, bottom]] = [this.corners[name], this.#frame];
    const text = this.#isNamed ? name : index + 1;
    const place = `left:${(100 * (x - left)) / (right - left)}%;top:${(100 * (y - top)) / (bottom - top)}%`;
    return html`<button data-repeats aria-label="Corner ${text}" .style=${place}
      @keydown=${(event: KeyboardEvent) => this.#nudge(event, name)} @blur=${() => this.#grip || this.#release()}><span>${text}</span></button>`;
  }

  /** It stands above the finger, or beside it where the screen ends. */
  #drawLoupe([x, y]: Point): TemplateResult {
    const [{ origin, perPixel }, size] = [this.#geometry(), loupePixels];
    const [across, above] = [origin[0] + x / perPixel, origin[1] + y / perPixel - 1.35 * size];
    const middle = above >= 0 ? across : across + (across < innerWidth / 2 ? size : -size);
    const left = Math.max(0, Math.min(innerWidth - size, middle - size / 2));
    return html`<div class="loupe" .style=${`width:${size}px;height:${size}px;translate:${left}px ${Math.max(0, above)}px`}>
      ${this.#drawPhoto(viewBox([x, y, x, y], (size * perPixel) / loupeZoom / 2))}
    </div>`;
  }

  draw(): TemplateResult {
    const [left, top, right, bottom] = this.#frame;
    return html`<div class="room">
        <div class="stage" ${ref(this.#stage)} .style=${`--shape:${(right - left) / (bottom - top)}`} @touchmove=${noFling}
          @pointerdown=${this.#grab} @pointermove=${this.#drag} @pointerup=${this.#release} @pointercancel=${this.#release}>
          ${this.#drawPhoto(viewBox(this.#frame), 'Your photo, with the grid')}
          ${names.map((name, index) => this.#drawHandle(name, index))}
        </div>
      </div>
      ${this.#magnified && this.#stage.value ? this.#drawLoupe(this.corners[this.#magnified]) : nothing}`;
  }
}
