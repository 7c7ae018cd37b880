// The address of a picture, for as long as a template shows it.
import { AsyncDirective, directive } from 'lit/async-directive.js';

// All that show one picture share its address, so that the browser decodes it once.
const shown = new Map<Blob, { url: string; users: Set<object> }>();

class PhotoUrl extends AsyncDirective {
  #blob: Blob | undefined;

  render(blob: Blob): string {
    if (blob !== this.#blob) this.disconnected();
    this.#blob = blob;
    if (!this.isConnected) return '';
    const entry = shown.get(blob) ?? { url: URL.createObjectURL(blob), users: new Set() };
    shown.set(blob, entry);
    entry.users.add(this);
    return entry.url;
  }

  override disconnected(): void {
    const entry = this.#blob && shown.get(this.#blob);
    if (!entry?.users.delete(this) || entry.users.size > 0) return;
    URL.revokeObjectURL(entry.url);
    shown.delete(this.#blob as Blob);
  }

  override reconnected(): void {
    if (this.#blob) this.setValue(this.render(this.#blob));
  }
}

export const photoUrl = directive(PhotoUrl);
