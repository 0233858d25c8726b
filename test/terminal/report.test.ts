import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type OutputFlags, showReport } from '../../src/golf/cli/output.js';
import { table } from '../../src/terminal/table.js';
import { coloured, plain } from '../../src/terminal/text.js';
import { runCommand } from '../support/run.js';

async function printed(flags: OutputFlags, data: unknown) {
  const report = () => ({ sections: [], records: data, json: data });
  const done = await runCommand((program, terminal) => {
    program.action(() => showReport(terminal, flags, report, {}));
  }, []);
  return done.stdout;
}

test('JSON that is printed a line at a time reads back as the data', async () => {
  const data = fc.oneof(fc.dictionary(fc.string(), fc.jsonValue()), fc.array(fc.jsonValue()));
  const property = fc.asyncProperty(data, async (value) => {
    expect(JSON.parse(await printed({ json: true }, value))).toEqual(JSON.parse(JSON.stringify(value)));
  });
  await fc.assert(property);
});

test('in CSV, text never becomes a formula or a terminal code, and a negative number stays one', async () => {
  expect(await printed({ csv: true }, [['=1+1', -2, 'a,b', '\x1b[2J', null]])).toBe(
    `'=1+1,-2,"a,b",\\u001b[2J,\n`,
  );
});

test('columns line up in any script', () => {
  const rows = [
    ['山田太郎', 68],
    ['Zoe\u0308', 101],
  ];
  expect(table([{ heading: 'Player', left: true }, { heading: 'Total' }], rows, plain)).toEqual([
    'Player    Total',
    '山田太郎     68',
    'Zoe\u0308         101',
  ]);
});

test('colour takes no room in a column', () => {
  const [, row] = table([{ heading: 'To par' }], [[{ text: -2, style: 'red' }]], coloured);
  expect(row).toBe('    \x1b[31m-2\x1b[39m');
});
