import { note, present } from '../../../report.js';
import { count } from '../../../words.js';
import type { MatchCard } from '../../operations/read/matches.js';
import { isFilled, type MatchLine, matchKey, matchLines } from '../../reports/match-card.js';
import { labelText, matchText, playText } from '../../reports/match-words.js';
import type { PageRequest } from '../site/page-request.js';
import { type Address, matchesPath } from '../site/paths.js';
import { roundWord, scorecardLinks } from './board.js';
import { capitalised, dateText } from './figures.js';
import { type Html, Layout } from './layout.js';
import { pointsWords, standingInText } from './match-list.js';
import { Parts } from './parts.js';
import { Aside, Name } from './table.js';

/** One match, hole by hole in the order played. */
export function matchPage(request: PageRequest, address: Address): Html {
  const { data, href } = request;
  const tournament = data.tournament(address.tournament);
  const match = data.match(tournament, address.number ?? 0);
  const { sides, round, card, balls } = match;
  const linkTo = scorecardLinks(
    request,
    tournament,
    sides.flatMap(({ players }) => players.map(({ name }) => name)),
  );
  const hasCard =
    sides.length > 1 && (match.result === null || balls.flat().some(({ scores }) => scores.some(Boolean)));

  return (
    <Layout
      request={request}
      tournament={tournament}
      title={labelText(match)}
      details={[
        tournament.name,
        `${roundWord(match)} ${round}`,
        capitalised(playText(match.play)),
        dateText(match.date),
      ]}
    >
      <div class="toolbar">
        <h2 dir="auto">{matchText(match)}</h2>
      </div>
      <div class="match-sides">
        {sides.map((side, at) => (
          <section class={`panel side-${at + 1}`}>
            {side.players.map((player) => (
              <p>
                <Name name={player.name} href={linkTo(player.name)} />{' '}
                <Aside
                  text={present([
                    standingInText(match.rules, match, player),
                    player.strokes > 0 && count(player.strokes, 'stroke'),
                  ]).join(' · ')}
                />
              </p>
            ))}
            <Aside text={present([side.team, pointsWords(side.points)]).join(' · ')} />
          </section>
        ))}
      </div>
      {hasCard && (
        <section class="panel">
          <div class="nines">
            <Nine match={match} from={0} />
            {card.length > 9 && <Nine match={match} from={9} />}
          </div>
          <Parts parts={[note(`A shaded score won its hole. ${matchKey(match)}`)]} />
        </section>
      )}
      <footer>
        <a href={href(matchesPath(tournament, round))}>
          All matches of {roundWord(match).toLowerCase()} {round}
        </a>
      </footer>
    </Layout>
  );
}

/** A name stands above its scores, so that nine holes fit a phone. */
function Nine({ match, from }: { match: MatchCard; from: number }): Html {
  const holes = match.card.slice(from, from + 9);
  const lines = matchLines(match).map((line) => ({ ...line, cells: line.cells.slice(from, from + 9) }));
  const row = (line: MatchLine): Html | false => {
    const label = line.side ? 'Score' : line.label;
    return (
      isFilled(line) && (
        <tr class={`${label.toLowerCase()}-line`}>
          <th scope="row">{label}</th>
          {line.cells.map(({ text, dots, won }) => (
            <td class={won ? 'won' : undefined}>{line.side ? [<i>{dots}</i>, text ?? '–'] : text}</td>
          ))}
        </tr>
      )
    );
  };
  return (
    <table class="nine match-card" aria-label={`Holes ${holes[0]?.number} to ${holes.at(-1)?.number}`}>
      <thead>
        <tr>
          {['Hole', ...holes.map(({ number }) => number)].map((text) => (
            <th scope="col">{text}</th>
          ))}
        </tr>
      </thead>
      <tbody>{lines.slice(0, 2).map(row)}</tbody>
      {lines.slice(2, -1).map((line) => (
        <tbody class={`side-${line.side}`}>
          <tr class="ball">
            <th scope="rowgroup" colspan={10}>
              <Name name={line.label} />
            </th>
          </tr>
          {row(line)}
        </tbody>
      ))}
      <tbody>{lines.slice(-1).map(row)}</tbody>
    </table>
  );
}
