import type { JSX } from 'hono/jsx/dom/jsx-runtime';
import { list } from '../../../../words.js';
import type { GroupCard, GroupCards } from '../../../operations/read/group.js';
import { labelText, matchText } from '../../../reports/match-words.js';
import { holesLeftBlank } from './blank-holes.js';
import { boxOf, isBlank, isIn, keyOf } from './boxes.js';
import { Dock } from './dock.js';
import { dropDraft } from './entries.js';
import { PlayerPad, ShutPad } from './player-pad.js';
import { firstInQuestion, type State, update } from './state.js';

interface SheetProps {
  state: State;
  group: GroupCards;
}

function goTo(hole: number): void {
  update(() => ({ hole }));
  window.scrollTo(0, 0);
}

/** The group's scores for one hole, and the way to the other holes. */
export function HoleSheet({ state, group, onRepick }: SheetProps & { onRepick: () => void }): JSX.Element {
  const { holes } = group;
  // Partners with one ball get one pad.
  const cards = group.cards.filter(
    ({ side }, at, all) => !side || all.findIndex((card) => card.side === side) === at,
  );
  const at = Math.max(holes.indexOf(state.hole), 0);
  // Groups start on any tee, so the first hole follows the last.
  const [previous = 1, hole = 1, next = 1] = [-1, 0, 1].map((step) => holes.at((at + step) % holes.length));
  const facts = new Set(cards.map((card) => factsOf(card, at)));
  const isDone = (number: number): boolean => !cards.some((card) => isBlank(state, group, card, number));
  const blanks = holesLeftBlank(state, group);

  return (
    <div>
      <div class="hole">
        <h2>
          Hole {hole} <small>{facts.size === 1 && [...facts]}</small>
        </h2>
        {blanks.length > 0 && (
          <button type="button" onClick={() => goTo(blanks[0] ?? hole)}>
            {blanks.length > 1 ? `${blanks.length} holes have blanks` : `Hole ${blanks[0]} has a blank`}
          </button>
        )}
      </div>
      <MatchLines state={state} group={group} />
      <div class="pads">
        {cards.map((card) => {
          if (card.totals || card.out) return <ShutPad key={card.name} card={card} />;
          const box = boxOf(group, card.name, hole);
          const tee = facts.size > 1 ? [card.tee, factsOf(card, at)].filter(Boolean).join(' · ') : '';
          return <PlayerPad key={keyOf(box)} state={state} box={box} card={card} holes={holes} tee={tee} />;
        })}
      </div>
      <p class="note">{holes.every(isDone) && 'Every hole is entered.'}</p>
      <nav class="holes" aria-label="Holes">
        {holes.map((number) => (
          <button
            type="button"
            key={number}
            class={isDone(number) ? 'done' : blanks.includes(number) ? 'blank' : ''}
            aria-label={`Hole ${number}${isDone(number) ? ', entered' : ''}`}
            aria-current={number === hole ? 'true' : 'false'}
            onClick={() => goTo(number)}
          >
            {number}
          </button>
        ))}
      </nav>
      <Dock state={state}>
        <Unholed state={state} group={group} />
        {state.isGroupGone && (
          <p class="problem">
            The round or a player has changed.{' '}
            <button type="button" onClick={onRepick}>
              Pick the group again
            </button>
          </p>
        )}
        <button type="button" aria-label="Previous hole" onClick={() => goTo(previous)}>
          ‹ {previous}
        </button>
        <button type="button" class="primary" onClick={() => goTo(next)}>
          Next hole: {next} ›
        </button>
      </Dock>
    </div>
  );
}

/** `Par 4 · SI 7`, as far as they are known for the card's tee. */
function factsOf({ pars, strokeIndexes }: GroupCard, at: number): string {
  return [pars && `Par ${pars[at]}`, strokeIndexes && `SI ${strokeIndexes[at]}`].filter(Boolean).join(' · ');
}

/** How the group's matches stand on the server. A longer label while scores wait would move the pads. */
function MatchLines({ state, group }: SheetProps): JSX.Element {
  const isBehind = state.unsent.some((score) => isIn(group, score));
  return (
    <div class="match-lines" aria-live="polite">
      {group.matches?.map((match) => (
        <p key={match.match} class={isBehind ? 'behind' : ''}>
          <small>{isBehind ? 'Earlier' : labelText(match)}</small>{' '}
          <bdi>
            {match.awaited
              ? `Waits for ${list(match.awaited.names)} on hole ${match.awaited.hole}`
              : matchText(match)}
          </bdi>
        </p>
      ))}
    </div>
  );
}

/** Shots that were left behind without Holed. */
function Unholed({ state, group }: SheetProps): JSX.Element | null {
  const draft = state.drafts.find((each) => !isIn(group, each) || each.hole !== state.hole);
  // One question at a time leaves room to score.
  if (!draft || firstInQuestion(state)) return null;
  const isHere = isIn(group, draft);
  return (
    <section class="problem" key={keyOf(draft)}>
      <p>
        <bdi>{draft.player}</bdi> has not holed out on hole {draft.hole}
        {!isHere && ` of ${draft.tournament}, round ${draft.round}`}, so those shots are not saved.
      </p>
      {isHere && (
        <button type="button" onClick={() => goTo(draft.hole)}>
          Go to hole {draft.hole}
        </button>
      )}
      <button type="button" onClick={() => dropDraft(draft)}>
        Discard
      </button>
    </section>
  );
}
