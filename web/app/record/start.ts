// Opens the camera or a video, for a new game or for one that goes on.
import type { Reader } from 'chesslens';
import { openCamera } from '../../elements/camera/feed.js';
import type { Feed } from '../../elements/camera/frames.js';
import { localDate } from '../../elements/parts/wording.js';
import { newId } from '../store/items.js';
import type { Game } from './game.js';
import { freshRecorder } from './opening.js';
import { newRecord, type Source } from './record.js';
import { openVideoFile } from './video-file.js';
import { sourceAgain, sourceOf } from './video-identity.js';

const frameIntervalMs = 200;

export interface Setting {
  reader: Reader;
  /** Shows the camera. */
  video: HTMLVideoElement;
  /** Shows a video file. */
  canvas: HTMLCanvasElement;
  /** The game to go on with. */
  game: Game | undefined;
  /** Where a new game starts. */
  fen: string | undefined;
  signal: AbortSignal;
}

export interface Started {
  game: Game;
  source: Source;
  feed: Feed;
}

async function newGame({ reader, fen }: Setting, source: Source, playedAt: number): Promise<Game> {
  const { snapshot, recording } = await freshRecorder(reader, { fen });
  const record = newRecord(snapshot, source, { Date: localDate(playedAt) }, fen ? 'given' : 'set-up');
  return { id: newId(), record, recording, isCurrent: false };
}

/** Times a camera's frames. It runs on through a reload, and never back, whatever the date does. */
function clockFrom({ record }: Game): () => number {
  let { timeMs, seenAt } = record;
  return () => {
    const now = Date.now();
    [timeMs, seenAt] = [timeMs + Math.max(1, now - seenAt), now];
    return timeMs;
  };
}

export async function startCamera(setting: Setting, deviceId: string): Promise<Started> {
  const source = { kind: 'camera', deviceId } as const;
  // A FEN that cannot be used is refused before the browser asks for the camera.
  const game = setting.game ?? (await newGame(setting, source, Date.now()));
  const options = { deviceId, frameIntervalMs, clock: clockFrom(game), signal: setting.signal };
  return { game, source, feed: await openCamera(setting.video, options) };
}

export async function startVideo(setting: Setting, file: File): Promise<Started> {
  const video = await openVideoFile(file, setting.canvas, setting.signal);
  const source = await (setting.game ? sourceAgain(setting.reader, video, setting.game) : sourceOf(video));
  const game = setting.game ?? (await newGame(setting, source, video.recordedAt));
  return { game, source, feed: video.framesAfter(game.record.timeMs) };
}
