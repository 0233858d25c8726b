import { main } from '../terminal/program.js';
import { defineGolf } from './cli/program.js';

main(defineGolf);
