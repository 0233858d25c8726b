import { main } from '../terminal/program.js';
import { canRedraw } from '../terminal/progress.js';
import { Stopwatch } from '../terminal/stopwatch.js';
import { defineGolf } from './cli/program.js';

main(defineGolf, canRedraw(process) ? new Stopwatch() : undefined);
