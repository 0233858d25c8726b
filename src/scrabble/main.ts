import { main } from '../terminal/program.js';
import { define } from './cli/program.js';

main(define);
