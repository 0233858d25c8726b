import { answerQuestions } from '../thread.js';
import type { Answer, Question } from './desk.js';
import { deskRoutes, type Setting } from './routes.js';

const notes: string[] = [];

answerQuestions(
  (db, setting: Setting) => {
    const routes = deskRoutes(db, setting);
    return async ({ url, method, headers, body, reach }: Question): Promise<Answer> => {
      const request = new Request(url, { method, headers, body: method === 'POST' ? body : null });
      const response = await routes.fetch(request, reach);
      const head = { status: response.status, headers: [...response.headers] };
      return { ...head, body: await response.arrayBuffer(), notes: notes.splice(0) };
    };
  },
  (note) => notes.push(note),
);
