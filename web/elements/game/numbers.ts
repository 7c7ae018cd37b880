// How plies are numbered, in a game that may start from any position, and how their times are written.

export interface Turn {
  number: number;
  isWhite: boolean;
}

export function turnOf(ply: number, startFen: string): Turn {
  const [, side, , , , first] = startFen.split(' ');
  const halves = ply + (side === 'b' ? 1 : 0);
  return { number: Number(first) + (halves >> 1), isWhite: halves % 2 === 0 };
}

/** Such as "12." or "12…". */
export function moveNumber(ply: number, startFen: string): string {
  const { number, isWhite } = turnOf(ply, startFen);
  return `${number}${isWhite ? '.' : '…'}`;
}

/** As h:mm:ss. */
export function clockTime(seconds: number): string {
  const twoDigits = (value: number) => String(Math.floor(value) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}
