import { NotFound } from '../../../refusal.js';
import { stateText } from '../../reports/match-words.js';
import { bracketFrom, type Stage, type Tie } from '../../scoring/matches/knockout.js';
import type { MatchStanding } from '../../scoring/matches/match.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, matchPath } from '../site/paths.js';
import { boardDetails } from './board.js';
import { type Html, Layout } from './layout.js';
import { Name } from './table.js';

/** A knockout, from its first stage to the final. */
export function bracketPage(request: PageRequest, address: Address): Html {
  const { data, href } = request;
  const tournament = data.tournament(address.tournament);
  const board = data.matches(tournament);
  const stages = bracketFrom(board.matches);
  if (stages.length === 0) throw new NotFound('This tournament is not a knockout.');

  return (
    <Layout
      request={request}
      tournament={tournament}
      section="Bracket"
      title={tournament.name}
      details={boardDetails(tournament, board)}
    >
      <Bracket stages={stages} hrefOf={(match) => href(matchPath(tournament, match))} />
    </Layout>
  );
}

interface BracketProps {
  stages: readonly Stage[];
  hrefOf?: (match: MatchStanding) => string;
}

export function Bracket({ stages, hrefOf }: BracketProps): Html {
  function Box({ tie: { label, match, sides } }: { tie: Tie }): Html {
    const caption = match ? `${label} · ${stateText(match)}` : label;
    return (
      <li class="panel">
        <small>{match && hrefOf ? <a href={hrefOf(match)}>{caption}</a> : caption}</small>
        {sides.map((name) => (
          <p class={name && name === match?.winner ? 'won' : undefined}>
            {name ? <Name name={name} /> : <span class="note">To be decided</span>}
            {name && name === match?.winner && <span class="unseen">won</span>}
          </p>
        ))}
      </li>
    );
  }

  return (
    <div class="bracket">
      {stages.map(({ name, ties }) => (
        <section>
          <h2>{name}</h2>
          <ol>
            {ties.map((tie) => (
              <Box tie={tie} />
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}
