import { html, type TemplateResult } from 'lit';

const paths = {
  undo: 'M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3',
  redo: 'm15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h3',
  back: 'm15 5-7 7 7 7',
  on: 'm9 5 7 7-7 7',
  first: 'm18 5-7 7 7 7M6 5v14',
  last: 'm6 5 7 7-7 7M18 5v14',
  close: 'm6 6 12 12M18 6 6 18',
  flip: 'M8 20V4L4 8m4-4 4 4m4-4v16l-4-4m4 4 4-4',
  turn: 'M20 4v5h-5m5 0a8.3 8.3 0 1 0 .2 5',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  send: 'M12 15V3M8 7l4-4 4 4M6 11H4v10h16V11h-2',
  scan: 'M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M8 8h8v8H8zM12 8v8M8 12h8',
  camera: 'M3 7h4l2-3h6l2 3h4v13H3zm9 2.5a3.5 3.5 0 1 0 .01 0',
};

/** Draws any path of a 24-unit square as an icon. */
export const drawIcon = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export const icon = (name: keyof typeof paths): TemplateResult => drawIcon(paths[name]);
