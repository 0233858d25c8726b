import type { TeeOptions } from '../../../operations/tees.js';
import { NINES, type Tee } from '../../../scoring/cards/tee.js';
import type { Html } from '../../pages/layout.js';
import { Control, Fields, Problems } from '../forms/controls.js';
import { type Field, field, textOf, textOfBoxes } from '../forms/field.js';
import type { Task } from '../page.js';

type TeeField = Field<keyof TeeOptions>;

/** The figures of a tee that is stored. Only a course keeps lengths, and a rating for each nine. */
export function teeFields(tee: Tee, holes: readonly number[], { ofCourse = false } = {}): TeeField[] {
  const ofNines = NINES.map((nine): TeeField => {
    const stored = tee[nine] ? `${tee[nine].rating}/${tee[nine].slope}` : '';
    return field(nine, { placeholder: 'rating/slope', stored });
  });
  return [
    field('rating', { stored: textOf(tee.rating) }),
    field('slope', { stored: textOf(tee.slope) }),
    field('pars', { holes, required: true, stored: textOfBoxes(tee.pars) }),
    field('strokeIndex', { holes, stored: textOfBoxes(tee.strokeIndexes) }),
    ...(ofCourse ? [field('yards', { holes, stored: textOfBoxes(tee.yards) }), ...ofNines] : []),
  ];
}

/** A tee laid out like the scorecard that it is copied from. */
export function TeeForm({ task, autofocus = false }: { task: Task; autofocus?: boolean }): Html {
  const byHole = task.fields.filter(({ holes }) => holes);
  const holes = byHole[0]?.holes ?? [];
  return (
    <>
      <Fields
        task={task}
        names={task.fields.filter(({ holes }) => !holes).map(({ name }) => name)}
        autofocus={autofocus}
      />
      <div class="scrolls">
        <table class="tee-holes">
          <thead>
            <tr>
              <th scope="row">Hole</th>
              {holes.map((hole) => (
                <th scope="col">{hole}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {byHole.map(({ name, label }) => (
              <tr data-boxes={name}>
                <th scope="row">{label}</th>
                {holes.map((hole, at) => (
                  <td>
                    <Control task={task} name={name} at={at} label={`${label}, hole ${hole}`} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Problems task={task} of={byHole.map(({ name }) => name)} />
    </>
  );
}
