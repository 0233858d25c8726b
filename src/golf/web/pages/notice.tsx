import type { Visit } from '../site/visit.js';
import { type Html, Layout } from './layout.js';

/** Stands in for a page that cannot be shown. Served, it turns into that page once it can. */
export function noticePage(visit: Visit, message: string): Html {
  return (
    <Layout visit={visit} title="Nothing to show">
      <p class="panel notice">{message}</p>
    </Layout>
  );
}
