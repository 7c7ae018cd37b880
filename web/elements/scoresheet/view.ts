// What the parts of the review are drawn from, and what they may ask for.
import type { GameResult, SheetCell } from 'chesslens';
import { html, type TemplateResult } from 'lit';
import type { TagsChange } from '../game/tags-form.js';
import type { Corrector, Part } from './corrector.js';
import type { Editor } from './edits.js';
import './ink.js';
import type { PageBitmaps } from './page-bitmaps.js';
import { pagesOf, type ScoresheetState } from './state.js';

export interface ReviewView {
  state: ScoresheetState;
  ply: number;
  fromBlack: boolean;
  isBusy: boolean;
  hosted: boolean;
  forcedResult: GameResult | null;
  pgn: Promise<string> | undefined;
  bitmaps: PageBitmaps;
  corrector: Corrector;
  /** Selects a ply, and scrolls to the diagram and the ink. */
  show(ply: number): void;
  nextDoubt(): void;
  flip(): void;
  writePgn(): void;
  setTags(change: TagsChange): void;
}

export function drawInk(
  { state, bitmaps }: ReviewView,
  cell: SheetCell | null,
  height: number,
): TemplateResult | undefined {
  const page = cell && pagesOf(state)[cell.page];
  if (!page) return undefined;
  return html`<chesslens-ink .cutting=${{ bitmaps, blob: page.blob, quad: cell.quad, height }}></chesslens-ink>`;
}

/** For a button that goes away once the pages have been read. The focus stays in its part of the review. */
export function readAgainFrom({ target }: Event, view: ReviewView, editor: Editor, part: Part): void {
  (target as Element).closest<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true });
  view.corrector.readAgain(editor, part);
}
