import { count, list } from '../../../../words.js';
import type { RoundCard } from '../../../operations/read/round-cards.js';
import type { Html } from '../../pages/layout.js';
import { Foot } from '../forms/controls.js';
import { FILES, withQuery } from '../paths.js';
import { type Competition, roundTask } from './competition.js';
import { Go } from './parts.js';

/** How many cards are in, and the button that closes the round, or opens it again. */
export function Closing({ competition, cards }: { competition: Competition; cards: RoundCard[] }): Html {
  const { tournament, round, path } = competition;
  const { number, closed } = round;
  const missing = cards.filter(({ isMissing }) => isMissing).map(({ name }) => name);
  const task = closed
    ? roundTask(competition, 'reopen', path('cards'))
    : roundTask(competition, 'close', path('results'));
  const name = tournament.rounds.length > 1 ? `round ${number}` : 'the round';
  const [title, hint] = closed
    ? ['The round is closed', 'You can still correct a card here.']
    : missing.length > 0
      ? [
          `${count(missing.length, 'card')} to come`,
          `Choose a name to type its card. Still out: ${list(missing, 12)}. If you close ${name} now, a missing card is a no return, and a blank hole is a pick-up.`,
        ]
      : ['Every card is in', `Close ${name} once you have checked them.`];
  return (
    <section class="panel">
      <div class="stack" data-live="closing">
        <h2>{title}</h2>
        <p class="hint">{hint}</p>
        <progress aria-label="Cards in" max={cards.length} value={cards.length - missing.length} />
      </div>
      <Foot
        task={task}
        button={`${closed ? 'Reopen' : 'Close'} ${name}`}
        kind={closed || missing.length > 0 ? 'quiet' : 'primary'}
      >
        <Go to={path('results')}>See the results</Go>
        <Go to={withQuery(FILES, competition.where)}>Read cards from a file</Go>
      </Foot>
    </section>
  );
}
