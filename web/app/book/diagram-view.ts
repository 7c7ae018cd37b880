// One diagram of a book in the editor, beside its picture.
import type { Reader } from 'chesslens';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import '../../elements/board/board-element.js';
import { photoUrl } from '../../elements/board/photo-url.js';
import type { BoardState, EditedPosition } from '../../elements/board/position.js';
import '../../elements/parts/busy.js';
import controls from '../../elements/parts/controls.css';
import { define, emit } from '../../elements/parts/element.js';
import type { Edit } from '../../elements/parts/history.js';
import { count } from '../../elements/parts/wording.js';
import fixedBar from '../shell/fixed-bar.css';
import { type Correction, type Diagram, doubtsOf, keyOf, positionOf, scaledCorners } from './diagram.js';
import styles from './diagram-view.css';
import { confirm, correct } from './edits.js';
import type { OpenBook } from './open-book.js';
import { PagePicture } from './page-picture.js';

function scaled(position: EditedPosition, scale: number): EditedPosition {
  const { sight } = position;
  return sight && scale !== 1
    ? { ...position, sight: { ...sight, corners: scaledCorners(sight.corners, scale) } }
    : position;
}

/** It sends `done` when the player wants the next. */
class DiagramView extends LitElement {
  static override styles = [controls, fixedBar, styles];
  static override properties = {
    file: { attribute: false },
    diagram: { attribute: false },
    correction: { attribute: false },
    isLast: { attribute: false },
  };

  declare reader: Reader;
  declare open: OpenBook;
  declare file: Blob | undefined;
  declare diagram: Diagram;
  declare correction: Correction | undefined;
  /** Whether no other diagram needs a check. */
  declare isLast: boolean;
  readonly #picture = new PagePicture(this);

  override willUpdate(): void {
    if (this.file) this.#picture.show(this.reader, this.file, this.diagram.page);
  }

  #confirm(): void {
    this.open.edit(confirm(this.open.book, this.diagram));
    if (!doubtsOf(this.diagram, this.correction).turn) emit(this, 'done');
  }

  #drawSteps(): TemplateResult {
    const { squares, turn, whole } = doubtsOf(this.diagram, this.correction);
    const editor = () => this.renderRoot.querySelector('chesslens-board');
    const onward: [string, () => void][] = [];
    if (!this.correction?.leftOut) {
      if (squares.length > 0)
        onward.push([`Check ${count(squares.length, 'square')}`, () => editor()?.checkNextDoubt()]);
      if (squares.length > 0 || whole) onward.push(['It is right', () => this.#confirm()]);
      else if (turn) onward.push(['Whose move?', () => editor()?.showDetails()]);
    }
    onward.push([this.isLast ? 'Done' : 'Next', () => emit(this, 'done')]);
    const buttons = onward
      .slice(0, 2)
      .map(
        ([label, act], index) =>
          html`<button class=${index ? 'button' : 'button primary'} @click=${act}>${label}</button>`,
      );
    return html`<div slot="foot" class="fixed-bar" role="group" aria-label="Next step">${buttons.reverse()}</div>`;
  }

  #drawEditor(): TemplateResult {
    const [{ open, diagram }, { photo = null, scale }] = [this, this.#picture];
    const position = positionOf(diagram, this.correction);
    const edit = ({ detail }: CustomEvent<Edit<BoardState>>) =>
      open.edit(correct(open.book, diagram, { ...detail, state: scaled(detail.state.position, 1 / scale) }));
    // The editor shows the board alone, and a caption or a solution lies beside that.
    const page =
      photo &&
      html`<details><summary>The whole page</summary><img src=${photoUrl(photo.blob)} alt="Page ${diagram.page}"></details>`;
    return html`<chesslens-board hosted .reader=${this.reader} @edit=${edit}
      .state=${guard([position, photo], () => ({ position: scaled(position, scale), photo }))}>
      ${page ?? nothing} ${this.#drawSteps()}
    </chesslens-board>`;
  }

  override render(): TemplateResult {
    const { photo, failure } = this.#picture;
    if (this.file && !photo && !failure) return html`<chesslens-busy doing="Drawing the page…"></chesslens-busy>`;
    return html`${failure ? html`<p class="refusal" role="alert">The page cannot be shown. ${failure}</p>` : nothing}
      ${keyed(keyOf(this.diagram), this.#drawEditor())}`;
  }
}

define('app-book-diagram', DiagramView);
