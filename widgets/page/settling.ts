/**
 * Laying out the whole lesson at once would freeze it as it opens. So lesson.css puts off the
 * chapters that are out of sight, and each then gets a turn. After that, it is an ordinary page.
 */

import { turnOf, turns } from "../base/turns";

const TAKING_OVER = ["wheel", "pointerdown", "keydown"];

/** The chapter at the top of the window, and where in the window it begins. */
interface Place {
  id: string;
  top: number;
}

/** Scrolls back to a place that has moved. */
type Hold = () => void;

export async function settle(lesson: Element): Promise<void> {
  const chapters = [...lesson.querySelectorAll("section")];
  for (const chapter of chapters) void turnOf(chapter).then(() => chapter.classList.add("settled"));

  // Heights change meanwhile, and the browser alone would lose the reader's place. We hold the one
  // that a link or a reload asked for, and after any other move, whatever has come into sight.
  const { place } = (history.state ?? {}) as { place?: Place };
  const left = chapters.find(({ id }) => id === place?.id);
  left?.classList.add("settled");
  let asked = left ? holdAt(left, place!.top) : holdTarget();
  let inSight: Hold | undefined;
  let heldAt = scrollY;
  const noticeMove = () => {
    if (scrollY !== heldAt) inSight = holdMiddle(lesson);
    heldAt = scrollY;
  };

  const holding = new ResizeObserver(() => {
    (asked ?? inSight)?.();
    heldAt = scrollY;
  });
  holding.observe(lesson);
  const settled = new AbortController();
  const meanwhile = (type: string, act: () => void) =>
    addEventListener(type, act, { passive: true, signal: settled.signal });
  meanwhile("hashchange", () => (asked = holdTarget()));
  meanwhile("scroll", noticeMove);
  turns.addEventListener("turn", noticeMove); // one may come between a jump and its scroll event
  for (const act of TAKING_OVER) meanwhile(act, () => (asked = inSight = undefined));
  addEventListener("scrollend", () => asked ?? rememberPlace(chapters));

  await turnOf(lesson.nextElementSibling!);
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  holding.disconnect();
  settled.abort();
  asked = undefined;
}

function holdAt(element: Element, top: number): Hold {
  return () => {
    const drift = element.getBoundingClientRect().top - top;
    if (Math.abs(drift) >= 1) scrollBy(0, drift);
  };
}

function holdTarget(): Hold | undefined {
  return location.hash ? () => document.querySelector(":target")?.scrollIntoView() : undefined;
}

function holdMiddle(lesson: Element): Hold | undefined {
  const { left, width } = lesson.getBoundingClientRect();
  const middle = document.elementFromPoint(left + width / 2, innerHeight / 2);
  const block = middle?.closest("section > *, section");
  return block ? holdAt(block, block.getBoundingClientRect().top) : undefined;
}

function rememberPlace(chapters: Element[]): void {
  const places = chapters.map((each) => ({ id: each.id, top: each.getBoundingClientRect().top }));
  history.replaceState({ place: places.findLast(({ top }) => top <= 0) ?? places[0] }, "");
}
