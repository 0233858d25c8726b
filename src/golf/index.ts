export type { Advice, Notice } from '../advice.js';
export { MalformedFile, Refusal } from '../refusal.js';
export { readCourse } from './files/read-course.js';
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
  courseHoles,
  courseLeaders,
  courseName,
  coursePlayers,
  findPlayer,
  newPlayer,
  numPlayers,
  type PlayerNode,
} from './scoring/course/course.js';
export {
  countScores,
  fairwaysHit,
  greensInReg,
  type Player,
  scoreHole,
  totalParScore,
  totalStrokeScore,
} from './scoring/course/player.js';
