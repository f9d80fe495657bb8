/**
 * Laying out the whole lesson at once would freeze it as it opens. So lesson.css puts off the
 * chapters that are out of sight, and each then gets a turn. After that, it is an ordinary page.
 */

import { turnOf } from "../base/turns";

const TAKING_OVER = ["wheel", "pointerdown", "keydown"];

/** The chapter at the top of the window, and where in the window it begins. */
interface Place {
  id: string;
  top: number;
}

export async function settle(lesson: Element): Promise<void> {
  const chapters = [...lesson.querySelectorAll("section")];
  for (const chapter of chapters) void turnOf(chapter).then(() => chapter.classList.add("settled"));

  // Heights change meanwhile, and the browser alone would lose a link's or a reload's place.
  const { place } = (history.state ?? {}) as { place?: Place };
  const left = chapters.find(({ id }) => id === place?.id);
  left?.classList.add("settled");
  const toTarget = () => document.querySelector(":target")?.scrollIntoView();
  const toPlace = () => scrollBy(0, left!.getBoundingClientRect().top - place!.top);
  let hold: (() => void) | undefined = left ? toPlace : toTarget;
  const holding = new ResizeObserver(() => hold?.());
  const followLink = () => (hold = toTarget);
  const letGo = () => (hold = undefined);
  holding.observe(lesson);
  addEventListener("hashchange", followLink);
  for (const act of TAKING_OVER) addEventListener(act, letGo, { passive: true });
  addEventListener("scrollend", () => hold || rememberPlace(chapters));

  await turnOf(lesson.nextElementSibling!);
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  holding.disconnect();
  removeEventListener("hashchange", followLink);
  letGo();
}

function rememberPlace(chapters: Element[]): void {
  const places = chapters.map((each) => ({ id: each.id, top: each.getBoundingClientRect().top }));
  history.replaceState({ place: places.findLast(({ top }) => top <= 0) ?? places[0] }, "");
}
