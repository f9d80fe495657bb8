/** A square of graph paper, for points and arrows. */

import { html, svg } from "lit";
import { plain } from "./format";
import { findRoom } from "./labels";

const SIZE = 300;
const MARGIN = 30;

type Point = readonly number[];

export interface Handle {
  at: Point;
  onMove: (to: number[]) => void;
}

interface Dragging {
  /** The first is the one that a click on empty paper moves, for those who cannot drag. */
  handles: Handle[];
  snap: number;
}

/** Which handle each plane's pointer is holding. */
const held = new WeakMap<Element, number>();

export class Plane {
  constructor(
    private readonly low: Point,
    private readonly span: number,
    private readonly tick: number,
  ) {}

  /** Where a point is drawn. */
  place([x, y]: Point): [number, number] {
    const scale = (SIZE - MARGIN - 12) / this.span;
    return [MARGIN + (x - this.low[0]) * scale, SIZE - MARGIN - (y - this.low[1]) * scale];
  }

  line(from: Point, to: Point, kind: string): unknown {
    return svg`<path class="line ${kind}" d="M${this.place(from).join()}L${this.place(to).join()}" />`;
  }

  arrow(from: Point, to: Point, kind: string): unknown {
    const [[x1, y1], [x2, y2]] = [this.place(from), this.place(to)];
    const length = Math.hypot(x2 - x1, y2 - y1);
    if (length < 1) return "";
    const turn = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
    return svg`<g class="arrow ${kind}" transform="translate(${x2} ${y2}) rotate(${turn})">
      <path class="line" d="M${-length} 0H${-Math.min(8, length)}" /><path d="M0 0-10-4.5V4.5z" /></g>`;
  }

  dot(at: Point, kind: string, radius = 5): unknown {
    const [x, y] = this.place(at);
    return svg`<circle class=${kind} cx=${x} cy=${y} r=${radius} />`;
  }

  handle(at: Point, kind: string): unknown {
    return this.dot(at, `handle ${kind}`, 12);
  }

  /** Text beside a point, on whichever side has room unless `side` says which. */
  label(at: Point, text: string, kind: string, down = 0, side?: "left" | "right"): unknown {
    const [x, y] = this.place(at);
    const toLeft = side ? side === "left" : x > SIZE - 20 - text.length * 7;
    return svg`<text class="label ${kind}" x=${x + (toLeft ? -10 : 10)} y=${y + 4 + down}
      text-anchor=${toLeft ? "end" : "start"}>${text}</text>`;
  }

  /** Text for each of many points, wherever there is room for it. */
  labels(points: { at: Point; text: string; kind: string }[]): unknown {
    const dots = points.map(({ at }) => this.place(at));
    const texts = points.map(({ text }) => text);
    const side = SIZE - MARGIN;
    const paper = { x: MARGIN + side / 2, y: side / 2, width: side, height: side };
    return findRoom(dots, texts, paper).map(({ y, edge, anchor, far }, index) => {
      const { text, kind } = points[index];
      return [
        far
          ? svg`<path class="line lead ${kind}" d="M${dots[index].join()}L${edge.join()}" />`
          : "",
        svg`<text class="label ${kind}" x=${edge[0]} y=${y + 4} text-anchor=${anchor}>${text}</text>`,
      ];
    });
  }

  draw(label: string, contents: unknown, axes: string[] = [], dragging?: Dragging): unknown {
    const onPointer = (event: PointerEvent) => dragging && this.drag(event, dragging);
    // A finger on a handle drags it; anywhere else it scrolls the page.
    const holdPage = (event: TouchEvent) => {
      if ((event.target as Element).matches(".handle")) event.preventDefault();
    };
    return html`<svg
      class="plane ${dragging ? "draggable" : ""}"
      viewBox="0 0 ${SIZE} ${SIZE}"
      role="img"
      aria-label=${label}
      @pointerdown=${onPointer}
      @pointermove=${onPointer}
      @pointerup=${onPointer}
      @touchstart=${{ handleEvent: holdPage, passive: false }}
    >
      ${this.paper()}
      <text class="axis" x=${SIZE - 12} y=${SIZE - 2} text-anchor="end">${axes[0]}</text>
      <text class="axis" x=${MARGIN} y="9">${axes[1]}</text>
      ${contents}
    </svg>`;
  }

  private paper(): unknown {
    const [left, bottom] = this.low;
    const [right, top] = [left + this.span, bottom + this.span];
    const ticks = (from: number) => {
      const first = Math.ceil(from / this.tick - 1e-9);
      const last = Math.floor((from + this.span) / this.tick + 1e-9);
      return Array.from(
        { length: last - first + 1 },
        (_, i) => +((first + i) * this.tick).toFixed(6),
      );
    };
    const kind = (value: number) => (value ? "grid" : "grid zero");
    return [
      ticks(left).map(
        (x) => svg`${this.line([x, bottom], [x, top], kind(x))}
          <text class="tick" x=${this.place([x, 0])[0]} y=${SIZE - MARGIN + 14} text-anchor="middle">${plain(x)}</text>`,
      ),
      ticks(bottom).map(
        (y) => svg`${this.line([left, y], [right, y], kind(y))}
          <text class="tick" x=${MARGIN - 5} y=${this.place([0, y])[1] + 4} text-anchor="end">${plain(y)}</text>`,
      ),
    ];
  }

  private drag(event: PointerEvent, { handles, snap }: Dragging): void {
    const paper = event.currentTarget as SVGSVGElement;
    const box = paper.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * SIZE;
    const y = ((event.clientY - box.top) / box.height) * SIZE;
    if (event.type === "pointerdown") {
      const gaps = handles.map(({ at }) =>
        Math.hypot(this.place(at)[0] - x, this.place(at)[1] - y),
      );
      held.delete(paper);
      if (Math.min(...gaps) > 14) return;
      held.set(paper, gaps.indexOf(Math.min(...gaps)));
      return paper.setPointerCapture(event.pointerId);
    }

    const isClick = event.type === "pointerup" && !held.has(paper);
    if (
      !isClick &&
      !(event.type === "pointermove" && paper.hasPointerCapture(event.pointerId) && held.has(paper))
    )
      return;
    const fractions = [x - MARGIN, SIZE - MARGIN - y].map(
      (offset) => offset / (SIZE - MARGIN - 12),
    );
    const to = fractions.map((fraction, axis) => {
      const value = this.low[axis] + Math.max(0, Math.min(1, fraction)) * this.span;
      return +(Math.round(value / snap) * snap).toFixed(6);
    });
    handles[held.get(paper) ?? 0].onMove(to);
  }
}
