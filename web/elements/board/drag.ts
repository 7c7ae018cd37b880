// Tells a tap from a drag and from a swipe that scrolls, and shows a dragged piece under the pointer.
import type { Point } from 'chesslens';
import { html, nothing, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { drawPiece } from '../diagram/pieces.js';
import { distance } from './perspective.js';

// A finger rolls a little in a tap.
const leastDragPixels = 8;
// A finger that means to scroll sets off sooner, and the system's own long press comes later.
const holdMs = 400;

/** A square, or with none a spare piece. The eraser and an empty square have no letter. */
export interface Source {
  square?: string | undefined;
  piece: string;
}

export interface Gestures {
  tap(source: Source, event: MouseEvent): void;
  /** There is no square when the piece is dropped off the board. */
  drop(source: Source, square: string | undefined): void;
  squareAt(point: Point): string | undefined;
}

interface Press {
  source: Source;
  holder: Element;
  start: PointerEvent;
  at: Point;
  /** `lifted` is only shown: a busy page hears of a swipe late, so the stamps of the events decide. */
  stage: 'pressed' | 'lifted' | 'dragged';
}

const pointOf = ({ clientX, clientY }: PointerEvent): Point => [clientX, clientY];

function isInside([x, y]: Point, element: Element): boolean {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return x >= left && x < right && y >= top && y < bottom;
}

export class PieceDrag {
  #host: ReactiveControllerHost;
  #gestures: Gestures;
  #press: Press | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** A short drag ends in a click too. */
  #ignoresClick = false;
  #origin = createRef<HTMLElement>();

  constructor(host: ReactiveControllerHost, gestures: Gestures) {
    [this.#host, this.#gestures] = [host, gestures];
  }

  /** The piece that is under the pointer, and the square that it is over. */
  get carried(): { source: Source; over: string | undefined } | undefined {
    const press = this.#press;
    if (!press || press.stage === 'pressed') return undefined;
    return { source: press.source, over: this.#gestures.squareAt(press.at) };
  }

  #set(press: Press | undefined): void {
    if (press?.stage !== 'pressed') clearTimeout(this.#timer);
    this.#press = press;
    this.#host.requestUpdate();
  }

  cancel = (): void => this.#set(undefined);

  press(start: PointerEvent, source: Source): void {
    // A second finger means a pinch.
    this.cancel();
    this.#ignoresClick = false;
    if (!start.isPrimary || start.button !== 0 || !source.piece) return;
    const holder = start.currentTarget as Element;
    this.#set({ source, holder, start, at: pointOf(start), stage: 'pressed' });
    if (start.pointerType === 'mouse') holder.setPointerCapture(start.pointerId);
    else this.#timer = setTimeout(() => this.#set(this.#press && { ...this.#press, stage: 'lifted' }), holdMs);
  }

  move = (event: PointerEvent): void => {
    const [press, at] = [this.#press, pointOf(event)];
    if (event.pointerId !== press?.start.pointerId) return;
    const { start, stage } = press;
    if (stage === 'dragged') this.#set({ ...press, at });
    else if (distance(at, pointOf(start)) < leastDragPixels) return;
    else if (start.pointerType === 'mouse' || this.#hasRested(event, start))
      this.#set({ ...press, at, stage: 'dragged' });
    else this.cancel();
  };

  /** A busy page gets many moves as one event, with the stamp of the last. */
  #hasRested(event: PointerEvent, start: PointerEvent): boolean {
    const moves = event.getCoalescedEvents?.() ?? [];
    const first = moves.find((move) => distance(pointOf(move), pointOf(start)) >= leastDragPixels) ?? event;
    return first.timeStamp - start.timeStamp >= holdMs;
  }

  release = (event: PointerEvent): void => {
    const [press, at] = [this.#press, pointOf(event)];
    if (event.pointerId !== press?.start.pointerId) return;
    this.cancel();
    if (press.stage === 'pressed') return;
    // After a long press some systems click, and some do not.
    this.#ignoresClick = true;
    if (press.stage === 'lifted' || isInside(at, press.holder)) this.#gestures.tap(press.source, event);
    else this.#gestures.drop(press.source, this.#gestures.squareAt(at));
  };

  /** A key's click has a `detail` of 0. */
  click(event: MouseEvent, source: Source): void {
    if (!this.#ignoresClick || event.detail === 0) this.#gestures.tap(source, event);
  }

  /** For `touchmove` and `contextmenu`. While a piece is carried, the page neither scrolls nor opens a menu. */
  readonly holdStill = {
    handleEvent: (event: Event): void => {
      const isOurs = event.type === 'contextmenu' ? this.#press : this.carried;
      if (isOurs && event.cancelable) event.preventDefault();
    },
    passive: false,
  };

  /** An ancestor with a transform moves what is fixed, so the piece is placed from where its origin has come to lie. */
  draw(squarePixels: () => number): TemplateResult {
    const drawCarried = ({ at, source, start }: Press) => {
      const { x = 0, y = 0 } = this.#origin.value?.getBoundingClientRect() ?? {};
      const place = `width:${squarePixels()}px;translate:${at[0] - x}px ${at[1] - y}px`;
      return html`<div class=${start.pointerType} .style=${place}>${drawPiece(source.piece)}</div>`;
    };
    return html`<div class="carried" ${ref(this.#origin)}>${this.#press && this.carried ? drawCarried(this.#press) : nothing}</div>`;
  }
}
