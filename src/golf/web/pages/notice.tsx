import type { PageRequest } from '../site/page-request.js';
import { type Html, Layout } from './layout.js';

/** Stands in for a page that cannot be shown. Served, it turns into that page once it can. */
export function noticePage(request: PageRequest, message: string): Html {
  return (
    <Layout request={request} title="Nothing to show">
      <p class="panel notice">{message}</p>
    </Layout>
  );
}
