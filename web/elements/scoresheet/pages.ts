// A game's pages: seeing them, adding and removing one, and the letters that they are written in.
import { html, noChange, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon } from '../parts/icons.js';
import { pictureTypes, takeFiles } from '../parts/picture-input.js';
import { addPages, chooseLetters, isRemovable, pageName, removePage } from './edits.js';
import { type Page, pagesOf, type Side } from './state.js';
import { drawStatus } from './status.js';
import { type ReviewView, readAgainFrom } from './view.js';

const letters = {
  en: 'English: K Q R B N',
  es: 'Spanish, Italian, Catalan: R D T A C',
  de: 'German, Scandinavian, Croatian: K D T L S',
  fr: 'French: R D T F C',
  pt: 'Portuguese: R D T B C',
  pl: 'Polish: K H W G S',
  nl: 'Dutch: K D T L P',
  tr: 'Turkish: Ş V K F A',
  cs: 'Czech, Slovak: K D V S J',
  hu: 'Hungarian: K V B F H',
  ro: 'Romanian: R D T N C',
  fi: 'Finnish: K D T L R',
  is: 'Icelandic: K D H B R',
  et: 'Estonian: K L V O R',
  ru: 'Russian: Кр Ф Л С К',
  uk: 'Ukrainian: Кр Ф Т С К',
  bg: 'Bulgarian: Ц Д Т О К',
  sr: 'Serbian: К Д Т Л С',
};

function drawRow(view: ReviewView, side: Side, page: Page, index: number): TemplateResult {
  const name = pageName(view.state, side, index);
  const remove = (event: Event) => readAgainFrom(event, view, removePage(side, page), 'pages');
  const button = html`<button class="button sign plain" aria-label="Remove ${name}" title="Remove ${name}" @click=${remove}>${icon('bin')}</button>`;
  return html`<li>
    <chesslens-ink .cutting=${{ bitmaps: view.bitmaps, blob: page.blob, height: 72 }}></chesslens-ink>
    <p><b>${name.replace(/^the /, '')}</b> <small>${page.name}</small></p>
    ${isRemovable(view.state, side) ? button : nothing}
  </li>`;
}

function drawAdding(view: ReviewView, side: Side, label: string): TemplateResult {
  const add = (files: File[]) => {
    if (files.length > 0) view.corrector.readAgain(addPages(side, files), 'pages');
  };
  // Anywhere else, what is dropped is another game.
  const drop = (event: DragEvent) => {
    event.preventDefault();
    add([...(event.dataTransfer?.files ?? [])]);
  };
  return html`<label class="button" @drop=${drop}>
    <input type="file" accept=${pictureTypes} multiple @change=${(event: Event) => add(takeFiles(event))}>${label}
  </label>`;
}

function drawLetters(view: ReviewView): TemplateResult {
  const { language, sheet } = view.state;
  const choose = ({ target }: Event) =>
    view.corrector.readAgain(chooseLetters((target as HTMLSelectElement).value), 'pages');
  // The choice stays on view while the pages are read with it.
  const options = Object.entries(letters).map(
    ([code, text]) =>
      html`<option value=${code} .selected=${view.isBusy ? noChange : live(code === (sheet?.language ?? language))}>${text}</option>`,
  );
  return html`<div class="letters">
    <label for="letters">Piece letters</label><select id="letters" class="field" @change=${choose}>${options}</select>
  </div>`;
}

export function drawPages(view: ReviewView): TemplateResult {
  const rows = (side: Side) => view.state[side].map((page, index) => drawRow(view, side, page, index));
  return html`<div class="pages" role="group" aria-label="Pages" tabindex="-1">
    ${pagesOf(view.state).length > 1 ? html`<ul>${rows('own')}${rows('other')}</ul>` : nothing}
    ${drawStatus(view.corrector.tasks, ({ part }) => part === 'pages')}
    <div class="adding">${drawAdding(view, 'own', 'Add a page')}${drawAdding(view, 'other', 'Add the opponent’s copy')}</div>
    <slot name="pages"></slot>
    ${drawLetters(view)}
  </div>`;
}

export function drawWholePages({ state, bitmaps }: ReviewView): TemplateResult {
  const pages = pagesOf(state).map(
    ({ blob }, index) =>
      html`<chesslens-ink role="img" aria-label="Page ${index + 1}" .cutting=${{ bitmaps, blob, height: 1600 }}></chesslens-ink>`,
  );
  return html`<details class="whole-pages">
    <summary>See the pages</summary>
    <div role="group" aria-label="Whole pages" tabindex="0">${pages}</div>
  </details>`;
}
