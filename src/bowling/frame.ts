import { Refusal } from '../refusal.js';
import { count, quote } from '../words.js';

export const PINS = 10;
export const FRAMES = 10;

/** The pins knocked down, from 0 to 10, or a foul (`F`) or a skipped throw (`s`), which count 0. */
export type Throw = number | 'F' | 's';

/** One player's throws in one frame. */
export type Frame = readonly Throw[];

/** What a ball is thrown at. */
export interface Rack {
  standing: number;
  /** No ball has been thrown at it. After a miss ten pins stand, but they are no longer fresh. */
  fresh: boolean;
}

const FRESH_RACK: Rack = { standing: PINS, fresh: true };

export function pinfall(throws: readonly Throw[]): number {
  return throws.reduce((sum: number, thrown) => sum + (typeof thrown === 'number' ? thrown : 0), 0);
}

/** The pins are set up again once all are down, which only the tenth frame goes on to use. */
export function rackAfter(frame: Frame): Rack {
  return frame.reduce((rack: Rack, thrown) => {
    const standing = rack.standing - pinfall([thrown]);
    return standing === 0 ? FRESH_RACK : { standing, fresh: false };
  }, FRESH_RACK);
}

/** A strike or a spare scores three balls, counting from the frame's first. An open frame scores two. */
export function ballsScored(frame: Frame): number {
  return pinfall(frame.slice(0, 2)) >= PINS ? 3 : 2;
}

/** The tenth frame holds its own bonus balls. Any other ends on a strike or a second ball. */
export function isOver(frame: Frame, number: number): boolean {
  return number === FRAMES ? frame.length === ballsScored(frame) : frame.length === 2 || frame[0] === PINS;
}

/** Each ball of a frame, with the rack that it met and its mark on the sheet. */
export function ballsOf(frame: Frame): { rack: Rack; mark: string }[] {
  return frame.map((thrown, ball) => {
    const rack = rackAfter(frame.slice(0, ball));
    return { rack, mark: markOf(thrown, rack) };
  });
}

function markOf(thrown: Throw, rack: Rack): string {
  if (thrown === rack.standing) return rack.fresh ? 'X' : '/';
  return thrown === 0 ? '-' : String(thrown);
}

/** Refuses a throw that cannot be made at this rack. */
export function checkThrow(thrown: Throw, { standing }: Rack): void {
  if (thrown === 'F' || thrown === 's') return;
  if (Number.isInteger(thrown) && thrown >= 0 && thrown <= standing) return;
  const shown = typeof thrown === 'number' ? thrown : quote(String(thrown));
  throw new Refusal(`${shown} cannot fall with ${count(standing, 'pin')} standing. Give 0 to ${standing}.`);
}
