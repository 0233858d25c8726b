import { main } from '../terminal/program.js';
import { define } from './cli.js';

main(define);
