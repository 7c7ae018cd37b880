// What the first page of a screen that reads pictures has: its pitch, and samples to try. They go with start-page.css.
import { html, type TemplateResult } from 'lit';
import { tell } from './toast.js';

export function drawPitch(first: string, second: string, more: string): TemplateResult {
  return html`<div class="pitch"><h1>${first}<br><em>${second}</em></h1><p>${more}</p></div>`;
}

/** `samples` says, by its file's name, what each shows. */
export function drawSamples(
  heading: string,
  samples: Record<string, string>,
  receive: (files: File[]) => void,
): TemplateResult {
  async function open(name: string): Promise<void> {
    const bytes = await fetch(`samples/${name}`)
      .then((response) => (response.ok ? response.blob() : undefined))
      .catch(() => undefined);
    if (bytes) receive([new File([bytes], name, { type: bytes.type })]);
    else tell('The sample could not be loaded. Check the connection.');
  }
  const buttons = Object.entries(samples).map(
    ([name, shows]) =>
      html`<button @click=${() => open(name)}><img src="thumbnails/${name}" loading="lazy" alt="Sample: ${shows}"></button>`,
  );
  return html`<section class="samples"><h2>${heading}</h2><div>${buttons}</div></section>`;
}
