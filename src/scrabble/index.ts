export { type Board, createBoard, type Direction } from './rules/board.js';
export { valid } from './rules/rack.js';
export { createBag, drawTiles, type Tile } from './rules/tiles.js';
export { getWordScore } from './rules/word.js';
