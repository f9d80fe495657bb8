import { html, nothing } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { Card } from "../base/card";
import { wholeNumberProblem } from "../base/params";
import "../questions/ask";
import { progress } from "../questions/progress";
import { isRight, type Question } from "../questions/question";
import questionStyles from "../questions/questions.css";
import "../questions/results";
import { site, siteUrl } from "../runtime/site";

export class QuizWidget extends Card<"quiz"> {
  static override view = "quiz" as const;
  static override styles = this.styled(questionStyles);

  /** Which round is on show. Until the reader turns a page, the first with an open question. */
  @state() private round?: number;

  constructor() {
    super();
    progress.watch(this);
  }

  /** Dealt out goal by goal, so that each round ranges over the lesson. */
  private get rounds(): Question[][] {
    const { goal, size } = this.params;
    const all = site.questions.filter(
      (each) => each.kind === "quiz" && (!goal || each.goal === goal),
    );
    const turn = (question: Question) =>
      all.filter((each) => each.goal === question.goal).indexOf(question);
    const dealt = all.toSorted((a, b) => turn(a) - turn(b));
    return Array.from({ length: Math.ceil(dealt.length / size) }, (_, n) =>
      dealt.slice(n * size, (n + 1) * size),
    );
  }

  private get problem(): string | undefined {
    const problem = wholeNumberProblem(this.view, this.given);
    if (problem || this.rounds.length) return problem;
    return `This lesson has no quiz questions${this.params.goal ? ` on goal ${this.params.goal}` : ""}.`;
  }

  protected override paramsChanged(): void {
    this.round = undefined;
    this.rememberInUrl();
  }

  protected override willUpdate(): void {
    if (this.problem) return;
    this.round ??= Math.max(
      0,
      this.rounds.findIndex((round) => !round.every(isAnswered)),
    );
  }

  protected override updated(): void {
    this.dataset.state = this.problem ? "error" : "live";
  }

  protected override render(): unknown {
    const { problem } = this;
    return html`<div class="card quiz">
      ${problem ? html`<div class="problem"><p role="alert">${problem}</p></div>` : this.page(this.rounds, this.round!)}
      ${this.footer(progress.warning ?? progress.whereKept)}
    </div>`;
  }

  private page(rounds: Question[][], round: number): unknown {
    const turnTo = (page: number) => {
      this.round = page;
      this.renderRoot.querySelector<HTMLElement>(".round")!.focus();
    };
    return html`<p class="round title" tabindex="-1">Round ${round + 1} of ${rounds.length}</p>
      ${repeat(
        rounds[round],
        (question) => question.id,
        (question) => html`<textcond-ask .question=${question}></textcond-ask>`,
      )}
      <div class="row">
        ${round > 0 ? html`<button @click=${() => turnTo(round - 1)}>Back</button>` : nothing}
        ${round + 1 < rounds.length ? html`<button class="primary" @click=${() => turnTo(round + 1)}>Next round</button>` : nothing}
      </div>
      ${this.score(rounds.flat())}`;
  }

  private score(questions: Question[]): unknown {
    const answered = questions.filter(isAnswered);
    if (!answered.length) return nothing;
    const missed = answered.filter((each) => !isRight(each, progress.answer(each.id)!));
    const chapters = new Map(missed.map((each) => [each.chapter, each.chapterTitle]));
    const isOnLesson = (id: string) => document.querySelector(`.lesson section[id="${id}"]`);
    const links = [...chapters].map(([id, title]) =>
      isOnLesson(id)
        ? html`<li><a href="#${id}">${title}</a></li>`
        : html`<li><a href=${siteUrl(`index.html#${id}`)} target="_blank">${title}</a></li>`,
    );
    const forget = (these: Question[]) => {
      progress.forget(these.map((each) => each.id));
      this.round = undefined;
    };
    return html`<div class="score">
      <p>
        <b data-score>${answered.length - missed.length} of ${answered.length}</b> right, with
        ${questions.length - answered.length} to go. ${missed.length ? "Worth another look:" : ""}
      </p>
      ${
        missed.length
          ? html`<ul>
              ${links}
            </ul>`
          : nothing
      }
      <div class="row">
        ${missed.length ? html`<button @click=${() => forget(missed)}>Try the missed ones again</button>` : nothing}
        <button @click=${() => forget(questions)}>Reset the quiz</button>
      </div>
      <textcond-results></textcond-results>
    </div>`;
  }
}

function isAnswered(question: Question): boolean {
  return progress.answer(question.id) !== undefined;
}
