// What the reader's rules make of a position: its FEN, its castling rights and its faults.
import type { PositionDescription, Reader } from 'chesslens';
import type { EditedPosition } from './position.js';

// The editor and the library ask about the same position, and Undo comes back to it.
const descriptions = new WeakMap<EditedPosition, Promise<PositionDescription>>();

export function descriptionOf(reader: Reader, position: EditedPosition): Promise<PositionDescription> {
  const known = descriptions.get(position);
  if (known) return known;
  const { pieces, turn, barred, rookFiles, chess960, enPassant, counters } = position;
  const [halfmoveClock, fullmoveNumber] = counters.split(' ').map(Number);
  const description = reader.describePosition({
    pieces,
    turn,
    // The reader drops those that the pieces do not allow.
    castling: [...'KQkq']
      .filter((right) => !barred.includes(right))
      .map((right) => rookFiles[right] ?? right)
      .join(''),
    chess960,
    enPassant: enPassant === '-' ? null : enPassant,
    halfmoveClock,
    fullmoveNumber,
  });
  descriptions.set(position, description);
  description.catch(() => descriptions.delete(position));
  return description;
}
