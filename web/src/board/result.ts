// What is said of a position, and each way to take it away.
import type { PositionDescription, Reader } from 'chesslens';
import { latestAnswers } from '../answers.js';
import { copiesField } from '../copy.js';
import { byId, element } from '../elements.js';
import { count } from '../wording.js';
import { descriptionOf } from './description.js';
import { doubtsOf, verdictOn } from './doubts.js';
import type { FenField } from './fen-field.js';
import { setFenDue } from './notices.js';
import { lettersByRight, openDoubts, type Position } from './position.js';

function showFacts(position: Position, faults: string[]): void {
  const doubts = openDoubts(position).length;
  const { text, clear } = verdictOn(position, faults);
  byId('count').textContent = count(Object.keys(position.pieces).length, 'piece');
  byId('check-squares').textContent = `Check ${count(doubts, 'square')}`;
  byId('check-squares').hidden = doubts === 0;
  if (byId('verdict').textContent !== text) byId('verdict').textContent = text;
  byId('verdict').classList.toggle('clear', clear);
  byId('doubts').replaceChildren(...doubtsOf(position, faults).map((textContent) => element('li', { textContent })));
}

function showCastling(description: PositionDescription | undefined): void {
  for (const right of byId('castling').querySelectorAll('input')) {
    right.checked = description !== undefined && right.value in lettersByRight(description.setup);
    right.disabled = !description?.possibleCastling.includes(right.value);
  }
}

/** With no FEN yet, they lead to no position. Holding a link down copies its address without a tap. */
function showLinks(description: PositionDescription | undefined): void {
  const [lichess, chessCom] = [byId<HTMLAnchorElement>('lichess'), byId<HTMLAnchorElement>('chess-com')];
  [lichess.href, chessCom.href] = ['https://lichess.org/analysis', 'https://www.chess.com/analysis'];
  if (!description) return;
  const { fen, faults, setup } = description;
  // Lichess's analysis board refuses an illegal position, and its editor takes any.
  const board = faults.length > 0 ? 'editor' : `analysis/${setup.chess960 ? 'chess960' : 'standard'}`;
  lichess.href = `https://lichess.org/${board}/${fen.replaceAll(' ', '_')}`;
  chessCom.href += `?fen=${encodeURIComponent(fen)}`;
}

/** Resolves to what the button should say. Without a share sheet, the link is copied. */
async function share(text: string, url: string): Promise<string> {
  try {
    await navigator.share({ text, url });
    return 'Share';
  } catch (error) {
    if (['AbortError', 'InvalidStateError'].includes((error as Error).name)) return 'Share';
    await navigator.clipboard.writeText(url);
    return 'Link copied';
  }
}

/** What it returns shows a position. */
export function startResult(reader: Reader, fenField: FenField): (position: Position, isAnother: boolean) => void {
  const resetCopy = copiesField(byId('copy'), byId('fen'));
  let last: PositionDescription | undefined;

  byId('share').addEventListener('click', async () => {
    const shared = share(last?.fen ?? '', byId<HTMLAnchorElement>('lichess').href);
    byId('share').textContent = await shared.catch(() => 'Cannot share');
  });

  const ask = latestAnswers<[Position, PositionDescription]>({
    controls: ['copy', 'share', 'lichess', 'chess-com'].map((id) => byId(id)),
    show([position, description]) {
      last = description;
      fenField.show(description.fen);
      showFacts(position, description.faults);
      showCastling(description);
      showLinks(description);
    },
    fail: ({ message }) => fenField.fail(message),
    setBusy: setFenDue,
  });

  return (position, isAnother) => {
    if (isAnother) {
      last = undefined;
      fenField.show('');
      showCastling(undefined);
    }
    // The last faults stand until the reader, which may be busy with a photo, has judged this edit.
    showFacts(position, last?.faults ?? []);
    showLinks(undefined);
    resetCopy();
    byId('share').textContent = 'Share';
    ask(async () => [position, await descriptionOf(reader, position)]);
  };
}
