/** Chips for the words that the model knows. */

import { html } from "lit";
import { site } from "../runtime/site";
import { arrowKeys } from "./roving";

const hasRoom = matchMedia("(min-width: 44em)").matches;

export function knownWords(onPick: (word: string) => void): unknown {
  const { things, colours, numbers, relations, places } = site.vocabulary;
  const groups = {
    Things: things.toSorted(),
    Colours: Object.keys(colours),
    "How many": numbers,
    Links: relations,
    Places: places,
  };
  const chip = (word: string, index: number) =>
    html`<button class="chip" tabindex=${index ? -1 : 0} @click=${() => onPick(word)}>
      ${word in colours ? html`<i class="swatch" .style=${`background: rgb(${colours[word].join()})`}></i>` : ""}${word}
    </button>`;
  return html`<details class="known" ?open=${hasRoom}>
    <summary>Words that the model knows</summary>
    ${Object.entries(groups).map(
      ([name, words]) =>
        html`<div class="chips" role="toolbar" aria-label=${name} @keydown=${arrowKeys}>
          ${words.map(chip)}
        </div>`,
    )}
  </details>`;
}
