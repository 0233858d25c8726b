import { one, say } from './dom.js';

/** Reads a file as soon as it is chosen, or dropped anywhere on the page. */
export function helpWithFiles(): void {
  const zone = one('.drop');
  const input = one<HTMLInputElement>('.drop input');
  if (!zone || !input) return;

  const send = (): void => {
    const isBackup = input.files?.length === 1 && /\.db$/i.test(input.value);
    const most = Number(isBackup ? zone.dataset.mostBackupMegabytes : zone.dataset.mostMegabytes);
    const bytes = [...(input.files ?? [])].reduce((sum, { size }) => sum + size, 0);
    // A browser that is cut off in mid-upload does not show the server's answer.
    if (bytes > most * 2 ** 20) {
      const what = isBackup ? 'a backup. Restore it in a terminal, with golf restore' : 'files. Split it';
      say('.prompt', `That is over the limit of ${most} MB for ${what}.`);
      input.value = '';
    } else if (input.value) {
      say('.prompt', 'Reading…');
      if (isBackup) input.form?.setAttribute('action', zone.dataset.backups ?? '');
      input.form?.requestSubmit();
    }
  };
  input.addEventListener('change', send);
  document.addEventListener('dragover', (event) => {
    event.preventDefault();
    zone.classList.add('ready');
  });
  document.addEventListener('dragleave', () => zone.classList.remove('ready'));
  document.addEventListener('drop', (event) => {
    event.preventDefault();
    zone.classList.remove('ready');
    input.files = event.dataTransfer?.files ?? null;
    send();
  });
}
