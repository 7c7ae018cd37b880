// Shows a cell of a page, cut out and upright, or else the whole page.
import type { Point } from 'chesslens';
import { html, LitElement, type TemplateResult } from 'lit';
import { define } from '../parts/element.js';
import styles from './ink.css';
import type { PageBitmaps } from './page-bitmaps.js';

// Shares of the cell. Writing overruns it.
const [marginAcross, marginDown] = [0.1, 0.22];
const widestPixels = 2048;

export interface Cutting {
  bitmaps: PageBitmaps;
  blob: Blob;
  quad?: Point[] | undefined;
  /** In pixels of the canvas. */
  height: number;
}

/** Maps the unit square to the part of the page that is shown. */
function frameOf({ width, height }: ImageBitmap, quad: Point[] | undefined): DOMMatrix {
  if (!quad) return new DOMMatrix([width, 0, 0, height, 0, 0]);
  const [[x, y], right, , below] = quad as [Point, Point, Point, Point];
  return new DOMMatrix([right[0] - x, right[1] - y, below[0] - x, below[1] - y, x, y])
    .translate(-marginAcross, -marginDown)
    .scale(1 + 2 * marginAcross, 1 + 2 * marginDown);
}

function paint(canvas: HTMLCanvasElement, page: ImageBitmap, { quad, height }: Cutting): void {
  const frame = frameOf(page, quad);
  const width = (height * Math.hypot(frame.a, frame.b)) / Math.hypot(frame.c, frame.d);
  [canvas.width, canvas.height] = [Math.min(Math.round(width), widestPixels), height];
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.setTransform(frame.scale(1 / canvas.width, 1 / height).inverse());
  context.imageSmoothingQuality = 'high';
  context.drawImage(page, 0, 0);
}

const isSame = (a: Cutting, b: Cutting | undefined): boolean => a.blob === b?.blob && String(a.quad) === String(b.quad);

export class Ink extends LitElement {
  static override styles = styles;
  static override properties = {
    cutting: { attribute: false, hasChanged: (a: Cutting, b?: Cutting) => !isSame(a, b) },
  };

  // Painting all of a game's cells at once would hold up the page, so each waits until it comes into view.
  static readonly #watcher = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) if (isIntersecting) (target as Ink).#paint();
  });

  declare cutting: Cutting;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    Ink.#watcher.unobserve(this);
  }

  override updated(): void {
    if (this.isConnected) Ink.#watcher.observe(this);
  }

  async #paint(): Promise<void> {
    Ink.#watcher.unobserve(this);
    const { cutting } = this;
    const page = await cutting.bitmaps.of(cutting.blob);
    if (!isSame(cutting, this.cutting)) return;
    const canvas = this.renderRoot.querySelector('canvas') as HTMLCanvasElement;
    // A page that has been closed meanwhile has no size.
    if (page?.width) paint(canvas, page, cutting);
    else canvas.width = 1;
  }

  override render(): TemplateResult {
    return html`<canvas width="1" height="1"></canvas>`;
  }
}

define('chesslens-ink', Ink);
