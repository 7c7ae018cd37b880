// A diagram on which a move can be given by two taps, or dragged with a mouse. A finger that slides scrolls the page.
import type { Point } from 'chesslens';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import controls from '../parts/controls.css';
import { define, emit } from '../parts/element.js';
import { icon } from '../parts/icons.js';
import diagram from './diagram.css';
import { type Arrow, describeDiagram, drawArrows, withCoordinates } from './drawing.js';
import { drawPiece, promotions } from './pieces.js';
import styles from './playing-diagram.css';
import { isDark, piecesIn, squareAt, squaresFrom } from './squares.js';

/** It sends `move` with text such as `e2-e4` or `e7-e8=Q`. Whether that is legal is the reader's to say. */
class PlayingDiagram extends LitElement {
  static override styles = [controls, diagram, styles];
  static override properties = {
    fen: {},
    fromBlack: { type: Boolean },
    playable: { type: Boolean },
    moved: { attribute: false },
    doubtful: { attribute: false },
    arrows: { attribute: false },
    picked: { state: true },
    promoting: { state: true },
    carriedBy: { state: true },
  };

  declare fen: string;
  declare fromBlack: boolean;
  declare playable: boolean;
  /** The squares to mark as those of the last move. */
  declare moved: readonly string[];
  declare doubtful: readonly string[];
  declare arrows: readonly Arrow[];
  declare private picked: string | undefined;
  /** The move that waits for its new piece. */
  declare private promoting: string | undefined;
  /** How far the mouse has taken the picked piece, in pixels. */
  declare private carriedBy: Point | undefined;
  #pressed: { square: string; at: Point } | undefined;

  constructor() {
    super();
    Object.assign(this, { fen: '', fromBlack: false, playable: false, moved: [], doubtful: [], arrows: [] });
  }

  override willUpdate(changed: PropertyValues): void {
    if (changed.has('fen')) this.picked = this.promoting = undefined;
  }

  #isOwn(piece = ''): boolean {
    return (this.fen.includes(' w ') ? /[A-Z]/ : /[a-z]/).test(piece);
  }

  #squareAt({ clientX, clientY }: PointerEvent): string | undefined {
    const box = (this.renderRoot.querySelector('.squares') as Element).getBoundingClientRect();
    return squareAt([clientX, clientY], box, this.fromBlack);
  }

  #goTo(to: string): void {
    const [from, pieces] = [this.picked, piecesIn(this.fen)];
    const isOwn = this.#isOwn(pieces[to]);
    this.picked = isOwn && to !== from ? to : undefined;
    if (!from) return;
    // A king that is put on its rook may be castling. If it is not, the rook has been picked.
    const isKingOnRook = /^(KR|kr)$/.test(`${pieces[from]}${pieces[to]}`) && from[1] === to[1];
    if (isOwn && !isKingOnRook) return;
    if (/^(P.7.8|p.2.1)$/.test(pieces[from] + from + to)) this.promoting = `${from}-${to}`;
    else emit(this, 'move', `${from}-${to}`);
  }

  #press(event: PointerEvent): void {
    const square = this.playable && event.isPrimary && event.button === 0 && this.#squareAt(event);
    this.#pressed = square ? { square, at: [event.clientX, event.clientY] } : undefined;
    if (square && event.pointerType === 'mouse') (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  #carry({ clientX, clientY, pointerType }: PointerEvent): void {
    const pressed = this.#pressed;
    if (!pressed || pointerType !== 'mouse' || !this.#isOwn(piecesIn(this.fen)[pressed.square])) return;
    const by: Point = [clientX - pressed.at[0], clientY - pressed.at[1]];
    if (this.carriedBy || Math.hypot(...by) > 4) [this.picked, this.carriedBy] = [pressed.square, by];
  }

  #release(event: PointerEvent): void {
    const [from, wasCarried, to] = [this.#pressed?.square, this.carriedBy, this.#squareAt(event)];
    this.#pressed = this.carriedBy = undefined;
    // The browser cancels a pointer that scrolls.
    if (event.type === 'pointerup' && from && to && (wasCarried ? to !== from : to === from)) this.#goTo(to);
  }

  #promote(letter?: string): void {
    if (letter) emit(this, 'move', `${this.promoting}=${letter}`);
    this.promoting = undefined;
  }

  #drawSquare(square: string, piece: string | undefined): TemplateResult {
    const picked = square === this.picked;
    const marks = { moved: this.moved.includes(square), doubtful: this.doubtful.includes(square), picked };
    const by = picked ? this.carriedBy : undefined;
    return html`<div class=${classMap({ square: true, dark: isDark(square), ...marks })} data-square=${square}>
      <div class=${by ? 'carried' : ''} .style=${by ? `translate:${by[0]}px ${by[1]}px` : ''}>${piece && drawPiece(piece)}</div>
    </div>`;
  }

  #drawPromotions(): TemplateResult {
    const own = (letter: string) => (this.#isOwn(letter) ? letter : letter.toLowerCase());
    const choices = Object.entries(promotions).map(
      ([letter, name]) =>
        html`<button class="button" aria-label=${name} @click=${() => this.#promote(letter)}>${drawPiece(own(letter))}</button>`,
    );
    return html`<div class="promotions" role="group" aria-label="Promote to">
      ${choices}<button class="button sign" aria-label="Cancel" @click=${() => this.#promote()}>${icon('close')}</button>
    </div>`;
  }

  override render(): TemplateResult {
    const pieces = piecesIn(this.fen);
    const squares = html`<div class="squares" role="img" aria-label=${describeDiagram(this.fen)}
        @pointerdown=${this.#press} @pointermove=${this.#carry} @pointerup=${this.#release} @pointercancel=${this.#release}>
        ${squaresFrom(this.fromBlack).map((square) => this.#drawSquare(square, pieces[square]))}
        ${drawArrows(this.arrows, this.fromBlack)}
      </div>
      ${this.promoting ? this.#drawPromotions() : nothing}`;
    return withCoordinates(squares, this.fromBlack);
  }
}

define('chesslens-diagram', PlayingDiagram);
