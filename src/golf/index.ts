export type { Advice, Notice } from '../advice.js';
export { MalformedFile, Refusal } from '../refusal.js';
export { readCourse } from './files/read-course.js';
export { restoreDatabase } from './operations/backups.js';
export { Committee, importFiles } from './operations/committee.js';
export { type GolfDatabase, openDatabase } from './operations/database.js';
export type { ImportOptions } from './operations/import/sources.js';
export { CourseRepository } from './operations/repository.js';
export {
  addPlayer,
  avgHoleScore,
  avgParScore,
  avgTotalScore,
  type Course,
  countScores,
  courseHoles,
  courseLeaders,
  courseName,
  coursePlayers,
  fairwaysHit,
  findPlayer,
  greensInReg,
  newPlayer,
  numPlayers,
  type Player,
  type PlayerNode,
  scoreHole,
  totalParScore,
  totalStrokeScore,
} from './scoring/course.js';
