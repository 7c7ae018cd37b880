// What every custom element here does.

/** A page may load two copies of the package, and defining a name twice throws. */
export function define(name: string, kind: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, kind);
}

/** It reaches whoever listens on the element, and goes no further. */
export function emit<Detail>(source: EventTarget, type: string, detail?: Detail): void {
  source.dispatchEvent(new CustomEvent(type, { detail }));
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
