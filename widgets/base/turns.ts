/** Thirty figures drawn at once would freeze the page as it opens, so they take turns. */

const waiting = new Map<Node, () => void>();

/** Resolves in a task of its own. Turns are given from the top of the page down. */
export function turnOf(node: Node): Promise<void> {
  if (!waiting.size) setTimeout(giveTurn);
  return new Promise((begin) => waiting.set(node, begin));
}

function giveTurn(): void {
  // The last turn's layout is done now, or several would pile up for the next frame.
  document.documentElement.getBoundingClientRect();
  const first = [...waiting.keys()].reduce((one, other) =>
    one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING ? one : other,
  );
  waiting.get(first)!();
  waiting.delete(first);
  if (waiting.size) setTimeout(giveTurn);
}
