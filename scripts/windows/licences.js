// The licences of all that the installer carries.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const read = (path) => readFileSync(path, 'utf8');
const namesIn = (folder) => (existsSync(folder) ? readdirSync(folder) : []);

/** Node's own zip has it beside node.exe, and conda keeps it with the package. Failing those, this Node's serves. */
export function nodeLicence(folder) {
  const records = namesIn(join(folder, 'conda-meta')).filter((name) => name.startsWith('nodejs-'));
  const unpacked = records.map(
    (name) => JSON.parse(read(join(folder, 'conda-meta', name))).extracted_package_dir,
  );
  const own = [
    folder,
    join(folder, 'info/licenses'),
    ...unpacked.map((each) => join(each ?? folder, 'info/licenses')),
  ];
  const running = ['.', '..', '../share/doc/nodejs'].map((each) => join(dirname(process.execPath), each));
  const found = [...own, ...running].find((each) => existsSync(join(each, 'LICENSE')));
  if (running.includes(found))
    console.warn(`${folder} has no LICENSE, so that of Node ${process.versions.node} is used.`);
  return found && read(join(found, 'LICENSE'));
}

function packageLicence(folder) {
  const { name, version, license, author } = JSON.parse(read(join(folder, 'package.json')));
  const files = readdirSync(folder).filter((file) => /^(licen[sc]e|copying|notice)/i.test(file));
  const texts = files.map((file) => read(join(folder, file)));
  return [
    `${name} ${version}`,
    texts.join('\n') || `${license}. By ${author?.name ?? author ?? 'its authors'}.`,
  ];
}

/** One text for the program in this folder, with every package that is installed in it. */
export function licencesOf(program, ofNode) {
  const { packages } = JSON.parse(read(join(program, 'node_modules/.package-lock.json')));
  const sections = [
    ['Clubhouse', read('LICENSE')],
    ['Node.js', ofNode],
    ['SQLite', 'SQLite is in the public domain.'],
    [
      'The installer',
      'It is made with NSIS, under the zlib licence. Its LZMA module is under the Common Public License 1.0. See https://nsis.sourceforge.io/License.',
    ],
    ...Object.keys(packages).map((path) => packageLicence(join(program, path))),
  ];
  return sections
    .map(([title, text]) => `${title}\n${'='.repeat(title.length)}\n\n${text.trim()}\n`)
    .join('\n\n');
}
