// The editor's controls, for whichever board is open.
import type { Corners, Reader } from 'chesslens';
import { squareNames } from '../diagram.js';
import { byId } from '../elements.js';
import type { Board } from './board.js';
import { askForCorners } from './corners.js';
import { startFenField } from './fen-field.js';
import { startHand } from './hand.js';
import { startSetLearning } from './own-set.js';
import * as positions from './position.js';
import { startResult } from './result.js';

/** What it returns opens a board. `watch` is given each reading that the editor starts in the background. */
export function startEditor(reader: Reader, watch: (reading: Promise<void>) => void): (board: Board) => void {
  let board: Board;
  const current = () => board;
  const [showHand, fenField] = [startHand(current), startFenField(reader, current)];
  const showResult = startResult(reader, fenField);
  const showLearning = startSetLearning(reader, current);
  const inputsIn = (id: string) => byId(id).querySelectorAll('input');
  const onClick = (id: string, act: () => unknown) => byId(id).addEventListener('click', act);

  function show(isAnother: boolean): void {
    const { position, photo } = board;
    showHand();
    fenField.follow();
    showLearning();
    showResult(position, isAnother);
    for (const side of inputsIn('turn')) side.checked = side.value === position.turn;
    // A button that is really disabled would drop the focus.
    byId('undo-edit').ariaDisabled = String(!board.canGo(-1));
    byId('redo-edit').ariaDisabled = String(!board.canGo(1));
    byId('flip').ariaPressed = String(board.flipped);
    byId('move-corners').hidden = !photo;
    byId('swap-sides').hidden = !position.sight?.warnings.includes('sides-guessed');
    byId('other-side').hidden = !position.sight?.diagram;
    byId('other-side').textContent = `Read from ${positions.isShownFromBlack(position) ? 'White' : 'Black'}’s side`;
  }
  const showChange = () => show(false);

  const rotations = new WeakMap<Board, AbortController>();
  /** It turns at once, and is then read again: the reader judges a piece by its square too. */
  async function rotate(turning: Board, turned: positions.Position): Promise<void> {
    turning.commit(turned);
    const { sight } = turning.position;
    if (!turning.photo || !sight) return;
    const rotation = new AbortController();
    rotations.get(turning)?.abort();
    rotations.set(turning, rotation);
    try {
      const reading = await reader.readBoard(turning.photo.blob, { corners: sight.corners, signal: rotation.signal });
      turning.revise((position) => (position.sight === sight ? positions.withReading(position, reading) : position));
    } catch (error) {
      if (!rotation.signal.aborted) throw error;
    }
  }

  function moveCorners(moving: Board): void {
    const { photo, position } = moving;
    if (!photo) return;
    askForCorners(photo, position.sight?.corners, async (named: Corners, signal) => {
      // A wrong grid often brings a wrong a1, so the reader chooses anew unless the player has rotated the board.
      const corners = position.chosen.orientation ? named : Object.values(named);
      const reading = await reader.readBoard(photo.blob, { corners, signal });
      // After Start or Clear every square is the player's, and to keep them all would be to read nothing.
      const { checked } = moving.position;
      const kept = checked.length < squareNames.length ? checked : [];
      moving.commit(positions.withReading({ ...moving.position, checked: kept }, reading));
    });
  }

  const setUp = (pieces: positions.Position['pieces']) => board.commit(positions.setUpWith(board.position, pieces));

  onClick('undo-edit', () => board.go(-1));
  onClick('redo-edit', () => board.go(1));
  onClick('rotate', () => watch(rotate(board, positions.rotated(board.position))));
  onClick('other-side', () => {
    const turned = positions.rotated(positions.rotated(board.position));
    board.flipped = positions.isShownFromBlack(turned);
    watch(rotate(board, turned));
  });
  onClick('swap-sides', () => board.commit(positions.withSidesSwapped(board.position)));
  onClick('move-corners', () => moveCorners(board));
  onClick('start-position', () => setUp(positions.startPieces));
  onClick('clear', () => setUp({}));
  onClick('flip', () => {
    board.flipped = !board.flipped;
    showChange();
  });
  for (const side of inputsIn('turn')) {
    side.addEventListener('change', () => board.commit(positions.withTurn(board.position, side.value as 'w' | 'b')));
  }
  for (const right of inputsIn('castling')) {
    right.addEventListener('change', () =>
      board.commit(positions.withRight(board.position, right.value, right.checked)),
    );
  }
  addEventListener('keydown', (event) => {
    const key = event.key?.toLowerCase();
    const isElsewhere = !byId('result').offsetParent || (event.target as Element).closest('textarea, dialog');
    if (!(event.ctrlKey || event.metaKey) || !['z', 'y'].includes(key) || isElsewhere) return;
    event.preventDefault();
    board.go(key === 'y' || event.shiftKey ? 1 : -1);
  });

  return (next) => {
    board?.removeEventListener('change', showChange);
    board = next;
    board.addEventListener('change', showChange);
    show(true);
  };
}
