// chesslens/elements. The compiler holds each element to what published.d.ts promises.
import { BoardElement } from './board/board-element.js';
import type { ChesslensField } from './published.js';
import { ScoresheetElement } from './scoresheet/scoresheet-element.js';

export const elements: (new () => ChesslensField)[] = [BoardElement, ScoresheetElement];
