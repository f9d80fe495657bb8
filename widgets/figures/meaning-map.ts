import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { Widget } from "../base/widget";
import type { MeaningMap, Point } from "../generated/views";
import { bar } from "../parts/bars";
import { fixed, percent } from "../parts/format";
import { numberBox, segments } from "../parts/inputs";
import { Plane } from "../parts/plane";
import { T5Offer } from "../parts/t5-offer";

const WORDS = ["dog", "puppy", "tractor"] as const;
const RANGE = { low: 0, high: 1, step: 0.05 };

export class MeaningMapWidget extends Widget<"meaning-map"> {
  static override view = "meaning-map" as const;

  /** The word that a click on the map moves. */
  @state() private inHand: (typeof WORDS)[number] = "puppy";
  private readonly t5 = new T5Offer(this, () => this.compute());

  protected draw(result: MeaningMap): unknown {
    const [map, side] = result.learned ? this.learned(result) : this.handSet(result);
    const vectors = { "hand-set": "Set by hand", learned: "Learned", t5: "T5" };
    return html`<div class="halves">
        <div class="output">${map}</div>
        <div class="stack">${this.controls.choice("vectors", "Vectors", vectors)} ${side}</div>
      </div>
      ${this.params.vectors === "t5" ? this.t5.draw() : nothing}`;
  }

  private handSet({ points, pairs }: MeaningMap): unknown[] {
    const plane = new Plane([0, 0], 1, 0.2);
    const where = (text: string) => points.find((point) => point.text === text)!.at;
    const handles = [this.inHand, ...WORDS].map((word) => ({
      at: where(word),
      onMove: (to: number[]) => this.set({ [word]: to }),
    }));
    const drawing = [
      pairs.map(({ texts: [from, to] }) => plane.line(where(from), where(to), "dashed")),
      points.map(({ text, at }, index) => [
        plane.handle(at, "prompt"),
        plane.dot(at, "prompt"),
        plane.label(at, text, "prompt", index ? 0 : -20, index === 1 ? "left" : undefined),
      ]),
    ];
    const place = this.params[this.inHand];
    const box = (name: string, axis: number) =>
      html`<div class="field">
        <span aria-hidden="true">${name}</span> ${numberBox(name, place[axis], RANGE, (text) =>
          this.set({ [this.inHand]: (axis ? [place[0], text] : [text, place[1]]).join() }),
        )}
      </div>`;
    const choose = (word: string) => (this.inHand = word as typeof this.inHand);
    return [
      plane.draw("The three words as points.", drawing, ["animal →", "↑ machine"], {
        handles,
        snap: RANGE.step,
      }),
      html`${pairTable(
          "Distance: smaller is closer",
          pairs.map(({ texts, value }) => [texts.join(" – "), value / Math.SQRT2, fixed(value, 4)]),
        )}
        <div class="controls">
          ${segments(
            "A click on the map moves",
            this.inHand,
            WORDS.map((word) => [word, word]),
            choose,
          )}
          ${box("Animal", 0)} ${box("Machine", 1)}
        </div>`,
    ];
  }

  private learned({ points, pairs, kept, width }: MeaningMap): unknown[] {
    const reach =
      Math.ceil(Math.max(...points.flatMap(({ at }) => at.map(Math.abs))) * 10 + 0.5) / 10;
    const plane = new Plane([-reach, -reach], 2 * reach, reach > 0.5 ? 0.5 : 0.2);
    const chosen = pairs[0].texts[0];
    const kind = ({ text, own }: Point) =>
      text === chosen ? "guided" : own ? "prompt" : "reference";
    const drawing = [
      plane.labels(points.map((point) => ({ ...point, kind: kind(point) }))),
      points.map((point) => plane.dot(point.at, kind(point), point.text === chosen ? 6 : 4)),
    ];
    const checks = this.params.vectors === "t5" ? "nothing" : "words";
    const choose = (text: string) =>
      html`<button class="quiet" @click=${() => this.set({ chosen: text })}>${text}</button>`;
    return [
      html`${plane.draw("A flat shadow of the learned vectors.", drawing)}
        <p class="hint">
          A flat shadow of ${width} numbers. It keeps ${percent(kept)} of their spread.
        </p>`,
      html`${keyed(checks, this.controls.prompt("phrases", "Your phrases, with commas between", { action: "Place", checks }))}
      ${pairTable(
        `Cosine with “${chosen}”: nearer 1 is closer`,
        pairs.map(({ texts, value }) => [choose(texts[1]), value, fixed(value, 3)]),
      )}`,
    ];
  }
}

function pairTable(
  caption: string,
  rows: [name: unknown, fraction: number, value: string][],
): unknown {
  return html`<table class="output">
    <caption>
      ${caption}
    </caption>
    ${rows.map(
      ([name, fraction, value]) =>
        html`<tr>
          <th scope="row">${name}</th>
          <td class="wide">${bar(fraction)}</td>
          <td data-value>${value}</td>
        </tr>`,
    )}
  </table>`;
}
