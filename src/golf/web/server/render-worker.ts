import type { Effort, Front } from '../../operations/read/snapshot.js';
import { answerQuestions } from '../thread.js';
import { rendererOn } from './renderer.js';

answerQuestions((db, { front, most }: { front: Front; most: Effort }) => rendererOn(db, front, most));
