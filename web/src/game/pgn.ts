// A game's tags, and each way to take its PGN away.
import { type PgnGame, pgnFile, type Reader, type WrittenGame } from 'chesslens';
import { latestAnswers } from '../answers.js';
import { copiesField } from '../copy.js';
import { partOf } from '../elements.js';
import { saveFile } from '../save.js';
import { localDate } from '../wording.js';

export type Tags = Record<string, string>;

export type UntaggedGame = PgnGame | WrittenGame;

export interface PgnForm {
  tags(): Tags;
  setTags(tags: Tags): void;
  show(game: UntaggedGame, startFen: string, moves: string[]): void;
  /** Resolves once the reader has answered the latest change. */
  written(): Promise<void>;
}

const initialFen = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

// What the form can hold. A restored backup may have anything, and one bad tag would cost the whole PGN.
const typeable: Record<string, RegExp> = {
  Event: /^/,
  Site: /^/,
  Round: /^/,
  White: /^/,
  Black: /^/,
  Date: /^\d{4}-\d\d-\d\d$/,
  Result: /^(1-0|1\/2-1\/2|0-1)$/,
};

export function taggedPgn(reader: Reader, game: UntaggedGame, tags: Tags): Promise<string> {
  const usable = Object.entries(typeable).flatMap(([name, form]) => {
    const text = tags[name];
    return text && form.test(text) ? [[name, text]] : [];
  });
  return reader.writePgn({ ...game, tags: Object.fromEntries(usable) });
}

/** The players, or else the event, or else `otherwise`. */
export function titleOf({ White, Black, Event }: Tags, otherwise: string): string {
  return White || Black ? `${White || '?'} – ${Black || '?'}` : Event || otherwise;
}

function savePgn(pgns: string | string[], name: string): Promise<boolean> {
  const bytes = pgnFile(pgns);
  return saveFile(new File([bytes], `${name}.pgn`, { type: bytes.type }));
}

/** False if the player called it off. */
export function downloadPgn(pgn: string, { Date: date, White, Black }: Tags): Promise<boolean> {
  const name = [date, White, Black]
    .filter(Boolean)
    .join(' ')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 80);
  return savePgn(pgn, name || 'game');
}

/** As one file. */
export const saveGames = (pgns: string[]): Promise<boolean> => savePgn(pgns, `games-${localDate(Date.now())}`);

export function startPgnForm(view: HTMLElement, reader: Reader, onTags: (tags: Tags) => void): PgnForm {
  const form = partOf<HTMLFormElement>(view, 'form.tags');
  const field = partOf<HTMLTextAreaElement>(view, 'textarea.pgn');
  const link = partOf<HTMLAnchorElement>(view, '.lichess');
  const resetCopy = copiesField(partOf(view, '.copy'), field);
  const refusal = partOf(view, '.unwritten');
  let untagged: UntaggedGame | undefined;
  let asked = '';
  let writing = Promise.resolve();
  const ask = latestAnswers<string>({
    controls: [partOf(view, '.copy'), partOf(view, '.download')],
    show(pgn) {
      if (pgn !== field.value) field.value = pgn;
      refusal.hidden = true;
    },
    fail({ message }) {
      field.value = '';
      Object.assign(refusal, { textContent: `The PGN could not be written. ${message}`, hidden: false });
    },
    setBusy(isBusy) {
      field.ariaBusy = String(isBusy);
    },
  });

  const tags = (): Tags =>
    Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value).trim()]));

  function refresh(): void {
    const [game, typed] = [untagged, tags()];
    // A recording is shown anew with every frame.
    const question = JSON.stringify([game, typed]);
    if (!game || question === asked) return;
    asked = question;
    resetCopy();
    writing = ask(() => taggedPgn(reader, game, typed));
  }

  form.addEventListener('input', () => {
    refresh();
    onTags(tags());
  });
  partOf(view, '.download').addEventListener('click', () => downloadPgn(field.value, tags()));

  return {
    tags,
    written: () => writing,
    setTags(given) {
      for (const control of form.querySelectorAll<HTMLInputElement>('[name]'))
        control.value = given[control.name] ?? '';
      refresh();
    },
    show(game, startFen, moves) {
      untagged = game;
      refresh();
      const path = moves.map((san) => encodeURIComponent(san.replace(/[+#]/, '')).replace('%3D', '=')).join('_');
      link.href = `https://lichess.org/analysis${path && `/pgn/${path}`}`;
      // An address of this kind holds moves, but no position to start them from.
      link.hidden = startFen !== initialFen;
    },
  };
}
