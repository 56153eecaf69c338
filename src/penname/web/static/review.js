// Going through a masked draft, a passage at a time.

import { element, mark, phraseBook } from "./marking.js";
import { $, call, guarded } from "./server.js";

const AT_ONCE = 150;
const TYPING_PAUSE = 120;

export class Review {
  constructor(task, overview) {
    Object.assign(this, { task, overview, history: [], rows: [], asked: 0, cautions: {} });
    this.texts = [...overview.masked];
    this.accepted = this.texts.map(() => false);
    const leaks = overview.leaks.filter((leak) => leak.start !== null).map((leak) => leak.text);
    this.books = { telling: new Map(), leak: phraseBook(leaks) };
    $("passages").replaceChildren();
    $("undo").disabled = true;
    this.showMore();
  }

  showMore() {
    const end = Math.min(this.rows.length + AT_ONCE, this.texts.length);
    while (this.rows.length < end) this.addRow(this.rows.length);
    $("more").hidden = end === this.texts.length;
  }

  addRow(number) {
    const row = $("passage").content.firstElementChild.cloneNode(true);
    const on = (name, action) => (row.querySelector(name).onclick = guarded(action));
    const box = row.querySelector("textarea");
    row.querySelector(".actions").ariaLabel = `Sentence ${number + 1}`;
    box.ariaLabel = `Your own wording of sentence ${number + 1}`;
    on(".accept", () => {
      const rejected = this.texts[number] === this.overview.originals[number];
      return this.set(number, rejected ? this.overview.masked[number] : this.texts[number]);
    });
    on(".reject", () => this.set(number, this.overview.originals[number], false));
    on(".others", ({ target }) => this.offerOthers(number, target));
    on(".type", ({ target }) => {
      box.hidden = !box.hidden;
      target.ariaExpanded = !box.hidden;
      box.focus();
    });
    box.oninput = () => {
      this.change(number, box.value, true);
      clearTimeout(this.timer);
      this.timer = setTimeout(guarded(() => this.rescore()), TYPING_PAUSE);
    };
    box.onblur = () => (this.typingIn = null);
    this.rows.push(row);
    $("passages").append(row);
    this.draw(number);
  }

  async offerOthers(number, toggle) {
    const list = this.rows[number].querySelector(".choices");
    const close = () => {
      list.replaceChildren();
      toggle.ariaExpanded = false;
      toggle.focus();
    };
    if (toggle.ariaExpanded === "true") return close();
    const buttons = (await call("GET", `tasks/${this.task}/alternatives/${number}`)).map((text) => {
      const button = element("button", "");
      mark(button, text, this.overview.originals[number], {});
      button.onclick = guarded(() => (close(), this.set(number, text)));
      return button;
    });
    list.replaceChildren(...(buttons.length ? buttons : [element("p", "There is no other. You can type your own.")]));
    toggle.ariaExpanded = true;
    buttons[0]?.focus();
  }

  /** One spell of typing is one step to undo. */
  change(number, text, typed = false, accepted = true) {
    if (!typed || this.typingIn !== number) this.history.push([number, this.texts[number], this.accepted[number]]);
    this.typingIn = typed ? number : null;
    this.put(number, text, accepted);
  }

  put(number, text, accepted) {
    this.texts[number] = text;
    this.accepted[number] = accepted;
    $("undo").disabled = !this.history.length;
    $("verdict").replaceChildren();
    if (this.rows[number]) this.draw(number);
  }

  set(number, text, accepted = true) {
    this.change(number, text, false, accepted);
    return this.rescore();
  }

  undo() {
    const step = this.history.pop();
    this.put(...step);
    this.rows[step[0]]?.querySelector(".accept").focus();
    return this.rescore();
  }

  /** Passages in which masking changed the phrase go back to the writer's own words. */
  lock(phrase) {
    const holds = (text) => text.toLowerCase().includes(phrase.toLowerCase());
    this.overview.originals.forEach((original, number) => {
      if (holds(original) && !holds(this.texts[number])) this.change(number, original, false, false);
    });
    return this.rescore();
  }

  async rescore() {
    const turn = ++this.asked;
    const { risk, telling, cautions } = await call("POST", `tasks/${this.task}/risk`, { texts: this.texts });
    if (turn !== this.asked) return;
    $("risk").value = risk;
    $("risk-text").textContent = `${Math.round(100 * Math.max(risk, 0))}%`;
    this.books.telling = phraseBook(telling);
    this.cautions = cautions;
    this.rows.forEach((row, number) => this.draw(number));
  }

  draw(number) {
    const row = this.rows[number];
    const [text, original] = [this.texts[number], this.overview.originals[number]];
    mark(row.querySelector(".original"), original, original, { leak: this.books.leak });
    mark(row.querySelector(".masked"), text, original, this.books);
    const [box, caution] = [row.querySelector("textarea"), row.querySelector(".caution")];
    if (box.value !== text) box.value = text;
    if (caution.textContent !== (this.cautions[number] ?? "")) caution.textContent = this.cautions[number] ?? "";
    row.querySelector(".accept").ariaPressed = this.accepted[number];
    row.querySelector(".reject").ariaPressed = text === original && text !== this.overview.masked[number];
  }
}
