// Setting, moving and removing pieces: it joins the diagram, the spare pieces and the photo to what is selected.
import type { Point } from 'chesslens';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { pieceLetters } from '../diagram/pieces.js';
import { squareAt, squaresFrom } from '../diagram/squares.js';
import { drawIcon } from '../parts/icons.js';
import { coverTap } from '../parts/second-tap.js';
import { PieceDrag, type Source } from './drag.js';
import type { EditorHost } from './editor-host.js';
import { dragOff, movePiece, setSquare } from './edits.js';
import { drawGrid, drawSpares, type GridView, squareAfter } from './grid.js';
import { drawInspector } from './inspector.js';
import { drawOverlay } from './overlay.js';
import { turnsToMatch } from './perspective.js';
import { type BoardState, doubtAfter } from './position.js';
import { hintFor, type Outcome, pressSpare, pressSquare, type Selection, settle } from './selection.js';

const turnIcon = 'M4 11h11v10H4zM10 5h4a6 6 0 0 1 6 6v2m-8-11L9 5l3 3';
const turnLabel = 'Turn the photo to match the diagram';

export class SquareEditor {
  /** Whether the diagram is seen from Black's side. */
  flipped = false;
  #host: EditorHost;
  #drag: PieceDrag;
  #selection: Selection = {};
  #lastFocused: string | undefined;
  #isPhotoTurned = false;
  #said = '';

  constructor(host: EditorHost) {
    this.#host = host;
    this.#drag = new PieceDrag(host.element, {
      tap: (source, event) => this.#tap(source, event),
      drop: (source, to) => this.#drop(source, to),
      squareAt: (point) => this.#squareAt(point),
    });
  }

  /** Nothing here is drawn without one. */
  get #state(): BoardState {
    return this.#host.element.state as BoardState;
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.element.renderRoot?.querySelector(selector) ?? null;
  }

  #take({ selection, edit }: Outcome): void {
    // A square is no native control, so a disabled form does not stop its keys.
    if (edit && this.#host.isDisabled()) return;
    // The focus must not go away with the close-up.
    if (!selection.picked && this.#find('.inspector:focus-within')) this.focus(this.#selection.picked, true);
    this.#selection = selection;
    this.#said = edit ? `${edit.label}.` : '';
    if (edit) this.#host.commit(edit);
    this.#host.element.requestUpdate();
  }

  /** For a change that was made elsewhere. A spare piece stays chosen. */
  letGo(): void {
    this.#drag.cancel();
    this.#take({ selection: { brush: this.#selection.brush } });
  }

  focus(square?: string, preventScroll = false): void {
    this.#find(square ? `[data-square=${square}]` : '[data-square][tabindex="0"]')?.focus({ preventScroll });
  }

  async #focusAnswer(): Promise<void> {
    await this.#host.element.updateComplete;
    this.#find('.inspector [aria-pressed=true]')?.focus({ preventScroll: true });
  }

  checkNextDoubt(): void {
    const picked = doubtAfter(this.#state.position, this.#selection.picked);
    if (!picked) return;
    this.#take({ selection: { picked } });
    for (const part of ['.diagram', '.photo']) this.#find(part)?.scrollIntoView({ block: 'nearest' });
    this.#focusAnswer();
  }

  #squareAt(point: Point): string | undefined {
    const squares = this.#find('.squares');
    return squares ? squareAt(point, squares.getBoundingClientRect(), this.flipped) : undefined;
  }

  #tap({ square, piece }: Source, event: MouseEvent): void {
    const [state, selection] = [this.#state, this.#selection];
    const outcome = square ? pressSquare(state, selection, square, 'tap') : pressSpare(state, selection, piece);
    // A second tap would take the piece off again. The next square may be meant, so only this one is covered.
    if (square && outcome.edit) coverTap(event, this.#find(`[data-square=${square}]`)?.getBoundingClientRect());
    this.#take(outcome);
  }

  #drop({ square: from, piece }: Source, to: string | undefined): void {
    const [state, selection] = [this.#state, { brush: this.#selection.brush }];
    if (from) this.#take({ selection, edit: to ? movePiece(state, from, to) : dragOff(state, from) });
    else if (to) this.#take({ selection, edit: setSquare(state, to, piece) });
  }

  #onSquareKey(event: KeyboardEvent, square: string): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const next = squareAfter(key, square, this.flipped);
    if (next) {
      this.#take({ selection: { ...this.#selection, picked: next } });
      this.focus(next);
    } else if (['Enter', ' '].includes(key)) {
      if (!event.repeat) this.#take(pressSquare(this.#state, this.#selection, square, 'key'));
    } else if ([...pieceLetters, 'Delete', 'Backspace'].includes(key)) {
      const edit = setSquare(this.#state, square, pieceLetters.includes(key) ? key : null);
      this.#take({ selection: { picked: square }, edit });
    } else {
      return;
    }
    event.preventDefault();
  }

  /** For any key in the photo, the diagram or the spare pieces. */
  onKey = (event: KeyboardEvent): void => {
    // A key that is held down would answer one doubt after another.
    if (event.key === 'Enter' && event.repeat) event.preventDefault();
    if (event.key !== 'Escape') return;
    // A dialog round the editor stays open while there is something to let go of.
    if (Object.values(this.#selection).some((part) => part !== undefined)) event.preventDefault();
    this.#drag.cancel();
    this.#take({ selection: {} });
  };

  #pickInPhoto = (event: MouseEvent, picked: string): void => {
    // The answers come to lie under the finger.
    coverTap(event);
    this.#take({ selection: { picked } });
  };

  #turnPhoto = (): void => {
    this.#isPhotoTurned = !this.#isPhotoTurned;
    this.#host.element.requestUpdate();
  };

  drawPhoto(): TemplateResult | typeof nothing {
    const [{ photo, position }, { picked }] = [this.#state, this.#selection];
    if (!photo || !position.sight) return nothing;
    const needed = turnsToMatch(position.sight.corners, this.flipped);
    const view = { photo, position, reading: position.sight, turns: this.#isPhotoTurned ? needed : 0 };
    const drawCloseUp = (square: string) =>
      drawInspector(view, square, {
        choose: (piece) => {
          this.#take(settle(this.#state, square, piece));
          this.#focusAnswer();
        },
        skip: () => this.checkNextDoubt(),
        close: () => this.#take({ selection: {} }),
      });
    return html`<div class="photo">
      ${guard([photo, position, view.turns], () => drawOverlay(view, this.#pickInPhoto))}
      <button class="button sign turn-photo" data-repeats ?hidden=${needed === 0} aria-label=${turnLabel} title=${turnLabel}
        aria-pressed=${this.#isPhotoTurned} @click=${this.#turnPhoto}>${drawIcon(turnIcon)}</button>
      <slot name="photo" ?hidden=${Boolean(picked)}></slot>
      ${picked ? drawCloseUp(picked) : nothing}
    </div>`;
  }

  /** `beside` stands beside the spare pieces. */
  drawBoard(beside: TemplateResult): TemplateResult {
    const [{ position, photo }, selection, drag] = [this.#state, this.#selection, this.#drag];
    const view: GridView = {
      position,
      selection,
      drag,
      fromBlack: this.flipped,
      tabStop: this.#host.isDisabled()
        ? undefined
        : (selection.picked ?? this.#lastFocused ?? squaresFrom(this.flipped)[0]),
      onKey: (event, square) => this.#onSquareKey(event, square),
      onFocus: (square) => {
        this.#lastFocused = square;
        this.#host.element.requestUpdate();
      },
    };
    return html`<div class="board" @pointermove=${drag.move} @pointerup=${drag.release} @pointercancel=${drag.cancel}
      @touchmove=${drag.holdStill} @contextmenu=${drag.holdStill}>
      ${drawGrid(view)}
      <div class="palette">${drawSpares(view)}${beside}</div>
      <p class="hint next-tap">${hintFor(selection, photo !== null)}</p>
      <p class="unseen" role="status">${this.#said}</p>
      ${drag.draw(() => (this.#find('.squares')?.clientWidth ?? 0) / 8)}
    </div>`;
  }
}
