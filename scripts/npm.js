import { spawnSync } from 'node:child_process';

// Under `npm install --global GIT_URL`, scripts inherit its flags, and a project's install
// refuses --allow-scripts.
const { npm_config_allow_scripts: _, ...env } = process.env;

/** Runs npm on the project in a folder. If that fails, ends this process with the advice. */
export function npm(command, cwd, advice) {
  const { status } = spawnSync(`npm ${command} --global=false`, { cwd, env, shell: true, stdio: 'inherit' });
  if (status === 0) return;
  console.error(advice);
  process.exit(1);
}
