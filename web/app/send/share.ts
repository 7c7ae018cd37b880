// What goes to the system's share sheet. It is notation, and never a picture.
import type { Offer } from './offer.js';

// Android passes text between apps in a buffer of a megabyte, which it shares with all else.
const maxTextLength = 100_000;

/**
 * Chromium's `canShare` says yes to any file. Its `share` then refuses all but a list of types, which lacks PGN, and by then
 * the tap is used up. No other engine has `userAgentData`.
 */
let refusesPgn = 'userAgentData' in navigator;

function dataOf({ items, links, pgn, fileName, text }: Offer): ShareData {
  const url = links[0]?.href;
  if (url && items[0]?.kind === 'position') return { text, url };
  // With a title or a text beside it, an iPhone would save two files.
  const asPgn = { files: [new File([pgn], `${fileName}.pgn`, { type: pgn.type })] };
  if (!refusesPgn && navigator.canShare?.(asPgn)) return asPgn;
  const asTextFile = { files: [new File([pgn], `${fileName}.txt`, { type: 'text/plain' })] };
  return text.length > maxTextLength && navigator.canShare?.(asTextFile) ? asTextFile : { text };
}

/** Call it at once from a tap. False if the user called it off, and it rejects with what to tell them if it failed. */
export async function share(offer: Offer): Promise<boolean> {
  const data = dataOf(offer);
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The second means that the system's sheet is open already.
    if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return false;
    if (!data.files || refusesPgn) throw new Error('The browser would not share it. Copy it, or download a file.');
    refusesPgn = true;
    throw new Error('The browser would not share a file. Tap Share again to send it as text.');
  }
}
