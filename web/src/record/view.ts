// Leads from the start of a recording to its end, and back into it after a reload.
import type { Reader } from 'chesslens';
import { ask } from '../app/ask.js';
import { partOf } from '../elements.js';
import { whenOpened } from '../library/opening.js';
import type { Item } from '../library/store.js';
import { listenForPhotos, listenToInput } from '../sources.js';
import { startCameraList } from './camera-list.js';
import { mayDiscard } from './discard.js';
import { follow, type Watcher } from './follow.js';
import { Game, type GameHost } from './game.js';
import { drawOutline } from './outline.js';
import { isInProgress, pgnIn, recordIn } from './record.js';
import { startScreen } from './screen.js';
import { onRecordingDeleted, shelve } from './shelf.js';
import { startSounds } from './sounds.js';
import { type Setting, type Started, startCamera, startVideo } from './start.js';
import type { Activity } from './status.js';
import { claimStore, keep, loadStored } from './store.js';
import { stayAwake } from './wake.js';

export function startRecordView(panel: HTMLElement, reader: Reader): void {
  let game: Game | undefined;
  let activity: Activity = 'starting';
  let running: AbortController | undefined;
  /** What is stored, while it cannot be opened. */
  let unopened: unknown;
  let shelved: string | undefined;

  const video = Object.assign(partOf<HTMLVideoElement>(panel, 'video'), { muted: true });
  const outline = partOf<SVGElement>(panel, '.picture svg');
  const fenField = partOf<HTMLInputElement>(panel, '.start-fen');
  const sounds = startSounds(panel);
  const screen = startScreen(panel, reader, {
    correct: async (correction) => game?.correct(correction),
    tag: (tags) => game?.amend({ tags }).catch(fail),
  });
  const cameras = startCameraList(panel, () => {
    game?.findAgain().catch(fail);
    if (running) useCamera();
  });
  const hides = (selector: string) => (isHidden: boolean) => {
    partOf(panel, selector).hidden = isHidden;
  };
  const host: GameHost = {
    reader,
    async keep(record, recording) {
      // A game with no move is not worth a place in the library, unless it has one already.
      if (recording.moves.length > 0 || game?.canUndo || shelved === record.id) {
        shelved = record.id;
        shelve(record, recording);
      }
      await keep(record, hides('.unsaved'));
    },
    show: () => show(activity),
  };
  const watcher: Watcher = {
    play: sounds.play,
    see(sight, picture) {
      show(sight);
      drawOutline(outline, game?.recording.corners ?? null, picture);
    },
  };

  function show(now: Activity): void {
    activity = now;
    screen.show(game, activity);
  }

  function fail(error: unknown): void {
    screen.fail((error as Error).message);
  }

  function halt(): void {
    running?.abort();
    running = undefined;
    hides('.sleepy')(true);
    show('stopped');
  }

  function stop(): void {
    halt();
    game?.amend({ active: false }).catch(fail);
  }

  async function record(start: (setting: Setting) => Promise<Started>): Promise<void> {
    sounds.unlock();
    if (unopened !== undefined && !(await mayLeave())) return;
    running?.abort();
    running = new AbortController();
    const { signal } = running;
    screen.fail('');
    stayAwake(signal, hides('.sleepy'));
    drawOutline(outline, null);
    show('starting');
    try {
      const fen = fenField.value.trim() || undefined;
      const started = await start({ host, video, game, fen, signal }).finally(cameras.refresh);
      signal.throwIfAborted();
      [game, unopened] = [started.game, undefined];
      sounds.unlock();
      await game.amend({ active: true });
      await follow(started.game, started.feed, watcher, signal);
      await endVideo();
    } catch (error) {
      if (signal.aborted) return;
      if (activity !== 'starting') sounds.play('lost');
      halt();
      fail(error);
    }
  }

  async function endVideo(): Promise<void> {
    if (game?.recording.corners || game?.recording.moves.length) return stop();
    await forget();
    screen.fail(
      'The video never showed the start position. It needs the whole board, seen from well above. If the game begins elsewhere, start from another position.',
    );
  }

  const useCamera = () => record((setting) => startCamera(setting, cameras.chosen()));

  async function useVideo(files: Blob[] | Promise<Blob[]>): Promise<void> {
    // A file may be dropped before the stored game is back.
    const [[file]] = await Promise.all([files, reopened]);
    if (game?.record.source.kind === 'camera') throw new Error('To read a video, start a new game first.');
    await record((setting) => startVideo(setting, file as File));
  }

  function putAway(): void {
    game?.close();
    game = undefined;
    screen.fail('');
    halt();
  }

  function forget(): Promise<void> {
    putAway();
    return keep(undefined, () => hides('.unsaved')(true));
  }

  /** The game that makes way for another stays in the library. If it cannot, the player is asked. */
  async function mayLeave(): Promise<boolean> {
    if (unopened !== undefined) return mayDiscard(panel, pgnIn(unopened), {});
    if (!game || !(game.recording.moves.length || game.recording.suggestion.length || game.canUndo)) return true;
    if (running && !(await ask('End this game? It stays in the library.', { end: 'End the game' }))) return false;
    const leaving = game;
    if (!leaving) return false;
    if (running) stop();
    await leaving.amend({}).catch(fail);
    const { record, recording } = leaving;
    const isKept = await shelve({ ...record, active: false }, recording);
    return (isKept || (await mayDiscard(panel, record.pgn, record.tags))) && game === leaving;
  }

  async function startAfresh(): Promise<void> {
    if (!(await mayLeave())) return;
    forget();
    partOf(panel, '.use-camera').focus();
  }

  async function openItem({ id, data }: Item): Promise<void> {
    await (panel.classList.contains('taken') ? reopen() : reopened);
    if (game?.record.id === id) return;
    const kept = recordIn(data);
    if (!kept)
      throw new Error('That game is damaged, or from a newer chesslens. The library can still export its moves.');
    const opened = await Game.reopen(host, { ...kept, id, active: false });
    if (!(await mayLeave())) return opened.close();
    putAway();
    [game, unopened] = [opened, undefined];
    await keep({ ...opened.record }, hides('.unsaved'));
    show('stopped');
  }

  async function reopen(): Promise<void> {
    panel.classList.remove('taken');
    show('starting');
    claimStore(() => {
      putAway();
      panel.classList.add('taken');
    });
    const stored = await loadStored();
    if (stored === undefined) return halt();
    const kept = recordIn(stored);
    try {
      if (!kept) throw new Error('It is damaged, or from a later version of this page.');
      game = await Game.reopen(host, kept);
      if (panel.classList.contains('taken')) return putAway();
      if (kept.source.kind === 'camera') cameras.choose(kept.source.deviceId);
      if (kept.source.kind === 'camera' && isInProgress(kept)) useCamera();
      else halt();
    } catch (error) {
      unopened = stored;
      halt();
      const rescue = 'Reload to try again, or start a new game, which offers to download the old one.';
      screen.fail(`The stored game could not be opened. ${(error as Error).message} ${rescue}`);
    }
  }

  const clicks: Record<string, () => unknown> = {
    '.use-camera': useCamera,
    '.halt': () => (running ? stop() : useCamera()),
    '.find': () => game?.findAgain().catch(fail),
    '.undo': () => game?.undo().catch(fail),
    '.new': startAfresh,
    '.elsewhere button': reopen,
  };
  for (const [selector, act] of Object.entries(clicks)) partOf(panel, selector).addEventListener('click', act);
  listenForPhotos(panel, (files) => useVideo(files).catch(fail));
  document.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!panel.isConnected || !file) return;
    event.preventDefault();
    useVideo([file]).catch(fail);
  });
  listenToInput(partOf(panel, '.same-video input'), (files) => useVideo(files).catch(fail));
  document.addEventListener('visibilitychange', () => document.hidden && running && game?.amend({}).catch(fail));
  const reopened = reopen();
  whenOpened('recording', (item) => openItem(item).catch(fail));
  onRecordingDeleted(() => running ?? forget());
}
