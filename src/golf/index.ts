export { MalformedFile, Refusal } from '../refusal.js';
export { readCourse } from './formats/read-course.js';
export {
  addPlayer,
  avgHoleScore,
  avgParScore,
  avgTotalScore,
  type Course,
  courseHoles,
  courseLeaders,
  courseName,
  coursePlayers,
  findPlayer,
  newPlayer,
  numPlayers,
  type PlayerNode,
} from './scoring/course.js';
export {
  countScores,
  fairwaysHit,
  greensInReg,
  type Player,
  scoreHole,
  totalParScore,
  totalStrokeScore,
} from './scoring/player.js';
export { type GolfDatabase, openDatabase } from './store/database.js';
export { importFiles } from './store/import/importer.js';
export type { ImportOptions } from './store/import/sources.js';
export { CourseRepository } from './store/repository.js';
