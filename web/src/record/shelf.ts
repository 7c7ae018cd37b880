// A recorded game's place in the library.
import type { Recording } from 'chesslens';
import { titleOf } from '../game/pgn.js';
import { isGone, keep, newId, onChange } from '../library/store.js';
import { type GameRecord, isInProgress, recordIn } from './record.js';
import { loadStored } from './store.js';

/** Resolves to whether the browser stored it. */
export function shelve(record: GameRecord, recording?: Recording): Promise<boolean> {
  return keep({
    id: record.id ?? newId(),
    kind: 'recording',
    title: titleOf(record.tags, record.source.kind === 'video' ? record.source.name : ''),
    notation: record.pgn,
    fen: recording?.fen,
    unfinished: record.active || recording?.state === 'lost' || Boolean(recording?.doubtful.length),
    data: record,
    files: [],
  });
}

/** A game that is deleted from the library leaves the recorder too, unless it is still being played. */
export function onRecordingDeleted(act: () => void): void {
  onChange(async (id, isOwn) => {
    const record = isOwn ? undefined : recordIn(await loadStored());
    if (record?.id === id && !isInProgress(record) && (await isGone(id))) act();
  });
}
