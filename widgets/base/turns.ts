/** Thirty figures drawn at once would freeze the page as it opens, so they take turns. */

import { python } from "../runtime/python";

const LOOK_AGAIN = 50; // milliseconds

const waiting = new Map<Element, () => void>();

/** Announces each "turn", just before it changes the page. */
export const turns = new EventTarget();

/** Resolves in a task of its own. Turns are given from the top of the page down. */
export function turnOf(element: Element): Promise<void> {
  if (!waiting.size) setTimeout(giveTurn);
  return new Promise((begin) => waiting.set(element, begin));
}

function giveTurn(): void {
  // The last turn's layout is done now, or several would pile up for the next frame.
  document.documentElement.getBoundingClientRect();
  const first = [...waiting.keys()].reduce((one, other) =>
    one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING ? one : other,
  );
  // Layout waits on the browser for each new font, and on two busy cores that adds up to a freeze.
  if (python.isAtWork && first.getBoundingClientRect().top > 1.5 * innerHeight) {
    return void setTimeout(giveTurn, LOOK_AGAIN);
  }
  turns.dispatchEvent(new Event("turn"));
  waiting.get(first)!();
  waiting.delete(first);
  if (waiting.size) setTimeout(giveTurn);
}
