// Opens a stored game. If a step was undone or redone after the game had gone on, it joins that step to the later moves.
import type { Reader, RecordedPly, Recorder, RecordGameOptions, Recording } from 'chesslens';
import { withUnsettled } from './game.js';
import type { GameRecord, StoredRecord } from './record.js';

export interface Version {
  record: GameRecord;
  recording: Recording;
}

export interface Opened extends Version {
  /** Whether later moves kept the step from having its whole effect. */
  isPartial?: boolean;
  /** A version with moves that this one has no room for. */
  leftOver?: Version | undefined;
}

export async function withRecorder<Result>(
  reader: Reader,
  options: RecordGameOptions,
  work: (recorder: Recorder) => Promise<Result>,
): Promise<Result> {
  const recorder = await reader.recordGame(options);
  return work(recorder).finally(() => recorder.dispose().catch(() => undefined));
}

async function read(reader: Reader, record: GameRecord): Promise<Version> {
  const recording = await withRecorder(reader, { resume: record.snapshot }, (recorder) => recorder.current());
  return { record, recording: withUnsettled(recording, record.unsettled) };
}

const begins = (game: Version, start: Version): boolean =>
  start.recording.moves.every((san, ply) => game.recording.moves[ply] === san);

const isLaterThan = ({ record }: Version, played: RecordedPly | undefined): boolean =>
  (played?.timeMs ?? 0) > record.timeMs;

/** In the result, a ply is settled only if it is so in `wanted`, and has any doubt that it has there. */
function markedAs(wanted: Recording, record: GameRecord, recording: Recording): Version {
  const unsettled = recording.plies.flatMap(({ san, confirmed }, ply) => {
    const isSame = wanted.moves[ply] === san;
    const doubtful = !isSame || wanted.doubtful.includes(ply);
    // Settling one ply may have ruled out the rival of another.
    const isReopened = confirmed ? !(isSame && wanted.plies[ply]?.confirmed) : isSame && doubtful;
    return isReopened ? [{ ply, san, doubtful }] : [];
  });
  return { record: { ...record, unsettled }, recording: withUnsettled(recording, unsettled) };
}

/** The latest version as it stands, and as its frames read with the corrections of `wanted` in place of its own. */
function readAgain(reader: Reader, wanted: Version, latest: GameRecord): Promise<[Version, Version]> {
  return withRecorder(reader, { resume: latest.snapshot }, async (recorder) => {
    let recording = await recorder.current();
    const asItStands = markedAs(wanted.recording, latest, recording);
    for (const [ply, { san, confirmed }] of wanted.recording.plies.entries()) {
      const played = recording.plies[ply];
      if (played?.san === san && (played.confirmed || !confirmed)) continue;
      // The frames make all other differences, and they are not undone.
      if (isLaterThan(wanted, played) && played?.san !== san) break;
      if (!confirmed && !played?.confirmed) break;
      recording = await recorder.correct({ ply, san });
    }
    return [asItStands, markedAs(wanted.recording, { ...latest, snapshot: await recorder.snapshot() }, recording)];
  });
}

async function withCorrectionsOf(reader: Reader, restored: GameRecord, latest: GameRecord): Promise<Opened> {
  const wanted = await read(reader, restored);
  const [standing, reread] = await readAgain(reader, wanted, latest);
  const lengthOf = ({ recording }: Version) => recording.moves.length;
  // The frames that came while the game was lost show no move until they are read again.
  const hasGained = lengthOf(reread) > Math.max(lengthOf(wanted), lengthOf(standing));
  if (!hasGained && (restored.movingFrames === latest.movingFrames || begins(wanted, standing))) {
    const { snapshot, foundMs, unsettled } = restored;
    return { ...wanted, record: { ...latest, snapshot, foundMs, unsettled } };
  }
  if (lengthOf(reread) < lengthOf(standing) || !begins(reread, wanted)) {
    return { ...standing, isPartial: true, leftOver: begins(standing, wanted) ? undefined : wanted };
  }
  const isMissed = (played: RecordedPly) =>
    isLaterThan(wanted, played) &&
    !reread.recording.plies.some(
      ({ from, to, timeMs }) => from === played.from && to === played.to && timeMs === played.timeMs,
    );
  // A move that was added stays if later ones build on it, and so do the moves after an end.
  const isPartial =
    restored.endings > latest.endings || reread.record.unsettled.some(({ ply }) => ply >= lengthOf(wanted));
  return { ...reread, isPartial, leftOver: standing.recording.plies.some(isMissed) ? standing : undefined };
}

/** Rejects if a snapshot does not open. */
export async function openRecord(reader: Reader, { latest, ...restored }: StoredRecord): Promise<Opened> {
  if (!latest) return read(reader, restored);
  const { tags, corrections, endings } = restored;
  const opened: Opened =
    corrections === latest.corrections ? await read(reader, latest) : await withCorrectionsOf(reader, restored, latest);
  const isEnded = endings > latest.endings && !opened.isPartial;
  const isRevived = endings < latest.endings && restored.active && restored.movingFrames === latest.movingFrames;
  const active = isRevived || (latest.active && !isEnded);
  return { ...opened, record: { ...opened.record, tags, corrections, endings, active } };
}
