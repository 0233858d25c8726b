export { Refusal } from '../refusal.js';
export type { Throw } from './frame.js';
export { type Game, type Score, type Sheet, scoreGame, scoreThrows, type Turn } from './game.js';
export { parseThrows } from './notation.js';
