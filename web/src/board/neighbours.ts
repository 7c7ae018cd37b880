// The other boards in a diagram's picture. They are looked for while the reader has nothing else to do, and each
// becomes a board of the desk, and an item of the library, only when the player picks it.
import type { BoardReading, Corners, Reader } from 'chesslens';
import { byId, element } from '../elements.js';
import type { Board } from './board.js';
import { isBusy, onBusyChange, showFailure } from './notices.js';
import { type Photo, shownPhoto } from './overlay.js';
import { covers } from './perspective.js';
import { askForBoard } from './picker.js';
import { blank, type Position, withReading } from './position.js';

interface Neighbour {
  corners: Corners;
  position: Position;
  /** That of its board, once it has one. */
  id?: string;
}

/** What of the desk a picked board needs. */
export interface Boards {
  add(title: string, photo: Photo | null, position: Position): Board;
  /** Undefined once it has been deleted. */
  find(id: string | undefined): Board | undefined;
  show(board: Board): void;
}

/** In reading order. The open board takes the place of its own second reading. */
function neighboursAmong(readings: BoardReading[], { id, position }: Board, corners: Corners): Neighbour[] {
  const found: Neighbour[] = readings.map((one) => ({ corners: one.corners, position: withReading(blank, one) }));
  const own = found.find((one) => covers(one.corners, corners));
  if (!own) return [{ corners, position, id }, ...found];
  own.id = id;
  return found;
}

/** What it returns is to be told which board is shown. */
export function startNeighbours(reader: Reader, desk: Boards): (board: Board | undefined) => void {
  const button = byId('pick-board');
  /** By board. Those of one picture share a list. */
  const known = new Map<string | undefined, Neighbour[]>();
  let shown: Board | undefined;
  let searching = new AbortController();

  function showButton(): void {
    const count = known.get(shown?.id)?.length ?? 0;
    button.hidden = count < 2;
    button.replaceChildren('Pick from ', element('b', {}, String(count)), ' boards');
  }

  async function search(): Promise<void> {
    searching.abort();
    searching = new AbortController();
    const [board, sight, { signal }] = [shown, shown?.position.sight, searching];
    if (!board?.photo || !sight?.diagram || known.has(board.id) || isBusy()) return;
    try {
      const found = neighboursAmong(await reader.readBoards(board.photo.blob, { signal }), board, sight.corners);
      known.set(board.id, found);
      if (found.length > 1) byId('said').textContent = `This picture has ${found.length} boards to pick from.`;
      showButton();
    } catch (error) {
      if (signal.aborted) return;
      known.set(board.id, []);
      showFailure(error, { name: `Other boards in ${board.title}`, quietly: true });
    }
  }

  function open(neighbours: Neighbour[], index: number, beside: Board, photo: Photo): void {
    const neighbour = neighbours[index] as Neighbour;
    const title = `${beside.title.replace(/, board \d+$/, '')}, board ${index + 1}`;
    const board = desk.find(neighbour.id) ?? desk.add(title, shownPhoto(photo), neighbour.position);
    neighbour.id = board.id;
    known.set(board.id, neighbours);
    desk.show(board);
    byId('said').textContent = `Board ${index + 1} of ${neighbours.length}.`;
  }

  button.addEventListener('click', () => {
    const [board, photo, neighbours] = [shown, shown?.photo, known.get(shown?.id)];
    if (!board || !photo || !neighbours) return;
    const current = neighbours.findIndex(({ id }) => id === board.id);
    const outlines = neighbours.map(({ corners }) => corners);
    askForBoard(photo, outlines, current, (index) => open(neighbours, index, board, photo));
  });
  onBusyChange(search);

  return (board) => {
    shown = board;
    showButton();
    search();
  };
}
