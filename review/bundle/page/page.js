"use strict";

/** Seconds played before and after a finding. */
const LEAD_IN = 2;
const TAIL = 1;

/** @param {number} seconds @returns {string} */
function clock(seconds) {
  const whole = Math.max(0, Math.floor(seconds));
  const pad = (/** @type {number} */ n) => String(n).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  return (minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`) + ":" + pad(whole % 60);
}

/** @param {HTMLElement} element @returns {{start: number, end: number}} its span in call time */
const spanOf = (element) => ({ start: Number(element.dataset.start), end: Number(element.dataset.end) });

/** Plays one call, and keeps its playhead and transcript in step. */
class Player {
  /** @param {HTMLElement} call @param {HTMLAudioElement} audio */
  constructor(call, audio) {
    this.call = call;
    this.audio = audio;
    this.axis = spanOf(call);
    this.stopAt = Infinity;
    /** @type {HTMLElement[]} */
    this.turns = [...call.querySelectorAll(".turn[data-start]")];

    call.classList.add("playable");
    audio.hidden = true;
    this.part(".play").hidden = false;
    call.addEventListener("click", (event) => this.click(event));
    for (const type of ["play", "pause", "seeked", "timeupdate"]) audio.addEventListener(type, () => this.show());
    audio.addEventListener("play", () => this.animate());
    const explain = () => (this.part(".status").textContent = "The audio could not be loaded. Unzip the whole bundle, then open this page.");
    audio.addEventListener("error", explain);
    if (audio.error) explain();
  }

  /** @param {string} selector @returns {HTMLElement} */
  part(selector) {
    return this.call.querySelector(selector);
  }

  /** @param {MouseEvent} event */
  click(event) {
    const within = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (event.target).closest(selector);
    const finding = within(".finding[data-start]");
    const turn = within(".turn[data-start]");
    if (within(".play")) {
      if (!this.audio.paused) this.audio.pause();
      else this.play(this.axis.start + (this.audio.ended ? 0 : this.audio.currentTime));
    } else if (within(".tracks")) {
      const box = within(".tracks").getBoundingClientRect();
      this.play(this.axis.start + ((event.clientX - box.left) / box.width) * (this.axis.end - this.axis.start));
    } else if (!getSelection().isCollapsed) {
      // The reader is selecting text to copy.
    } else if (finding) {
      this.play(spanOf(finding).start - LEAD_IN, spanOf(finding).end + TAIL);
      finding.classList.add("current");
    } else if (turn) {
      this.play(spanOf(turn).start);
    }
  }

  /** @param {number} from @param {number} until both in call time */
  play(from, until = Infinity) {
    for (const other of document.querySelectorAll("audio")) if (other !== this.audio) other.pause();
    this.part(".finding.current")?.classList.remove("current");
    this.stopAt = until;
    this.audio.currentTime = Math.max(0, from - this.axis.start);
    // A pause that overtakes the play is no fault, and a missing file has its own event.
    this.audio.play().catch(() => {});
  }

  animate() {
    this.show();
    if (!this.audio.paused) requestAnimationFrame(() => this.animate());
  }

  show() {
    const now = this.axis.start + this.audio.currentTime;
    if (now >= this.stopAt) this.audio.pause();
    this.part(".play").textContent = this.audio.paused ? "Play" : "Pause";
    this.part(".position").textContent = clock(now);
    this.part(".playhead").hidden = false;
    this.part(".playhead").style.left = `${((now - this.axis.start) / (this.axis.end - this.axis.start)) * 100}%`;
    this.follow(this.turns.findLast((turn) => spanOf(turn).start <= now + 0.01));
  }

  /** Marks the turn that is sounding, and scrolls the transcript to it but not the page.
   * @param {HTMLElement | undefined} turn */
  follow(turn) {
    if (turn?.classList.contains("current")) return;
    this.part(".turn.current")?.classList.remove("current");
    turn?.classList.add("current");
    turn?.parentElement.scrollTo({ top: turn.offsetTop - turn.parentElement.clientHeight / 3, behavior: "smooth" });
  }
}

for (const audio of document.querySelectorAll("audio")) new Player(audio.closest(".call"), audio);
