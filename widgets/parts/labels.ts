/** Finds room for the labels of a crowd of dots, so that none hides a dot or another label. */

const LETTER = 7.4; // a generous mean width
const HEIGHT = 13;
const DOT = 10;
const GAPS = [8, 20, 34, 50]; // between a dot and its label; the nearest with room is taken
// prettier-ignore
const WAYS = [[1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [-1, -1], [1, 1], [-1, 1]];

/** A rectangle, about its centre. */
interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Room extends Box {
  /** The label's point nearest to its dot, and which part of the text is there. */
  edge: [number, number];
  anchor: string;
  /** Too far from its dot to do without a line to it. */
  far: boolean;
}

function overlap(a: Box, b: Box): number {
  const along = (apart: number, one: number, other: number) =>
    Math.max(0, Math.min(one, other, (one + other) / 2 - Math.abs(apart)));
  return along(a.x - b.x, a.width, b.width) * along(a.y - b.y, a.height, b.height);
}

function roomsAround([x, y]: [number, number], text: string): Room[] {
  const width = text.length * LETTER;
  return GAPS.flatMap((gap) =>
    WAYS.map(([right, down]) => {
      const reach = gap / Math.hypot(right, down);
      const edge: [number, number] = [x + right * reach, y + down * reach];
      const centre = { x: edge[0] + (right * width) / 2, y: edge[1] + (down * HEIGHT) / 2 };
      const anchor = ["end", "middle", "start"][right + 1];
      return { ...centre, width, height: HEIGHT, edge, anchor, far: gap > GAPS[0] };
    }),
  );
}

/** Earlier labels choose first. Where nowhere is clear, a label goes where it is least hidden. */
export function findRoom(dots: [number, number][], texts: string[], paper: Box): Room[] {
  const taken: Box[] = dots.map(([x, y]) => ({ x, y, width: DOT, height: DOT }));
  const hidden = (room: Room) =>
    taken.reduce((sum, box) => sum + overlap(room, box), 0) +
    (overlap(room, room) - overlap(room, paper));
  return dots.map((dot, index) => {
    const rooms = roomsAround(dot, texts[index]);
    const areas = rooms.map(hidden);
    const best = rooms[areas.indexOf(Math.min(...areas))];
    taken.push(best);
    return best;
  });
}
