// The two flows: masking and verifying.

import { acceptDrops, save, upload } from "./files.js";
import { element } from "./marking.js";
import { Review } from "./review.js";
import { $, call, forget, guarded, work } from "./server.js";

let review = null;
let report = "";
const on = (id, action) => ($(id).onclick = guarded(action));
const ask = (what, more) => call("POST", `tasks/${review.task}/${what}`, { texts: review.texts, ...more });

for (const tab of document.querySelectorAll("nav button")) {
  tab.onclick = () => {
    for (const other of document.querySelectorAll("nav button")) {
      other.ariaCurrent = other === tab ? "page" : null;
      $(other.dataset.page).hidden = other !== tab;
    }
    $("error").textContent = "";
  };
}

// A file dropped anywhere else would replace the page, and the review with it.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
}
addEventListener("beforeunload", (event) => review?.history.length && event.preventDefault());
addEventListener("pagehide", () => review && forget(review.task));

acceptDrops($("start"), $("draft-file"));
$("draft").oninput = () => ($("draft-file").value = "");
$("draft-file").onchange = () => {
  const [file] = $("draft-file").files;
  if (file) $("status").textContent = `${file.name} will be masked.`;
};

on("mask", async () => {
  const [file] = $("draft-file").files;
  if (!file && !$("draft").value.trim()) throw new Error("Paste your draft or choose a file first.");
  if (review?.history.length && !confirm("Masking again discards your changes to the sentences. Go on?")) return;
  const done = await work($("mask"), "mask", {
    draft: file ? await upload(file) : { text: $("draft").value },
    keep: $("keep").value.split("\n"),
    strength: $("strength").value,
    recipe: $("recipe").value,
  });
  if (!done) return;
  if (review) forget(review.task);
  review = new Review(done.task, done.result);
  showLeaks(done.result.leaks);
  $("suffix").value = done.result.suffix;
  $("verdict").replaceChildren();
  $("start").hidden = true;
  $("review").hidden = false;
  $("review-heading").focus();
  await review.rescore();
});

function showLeaks(leaks) {
  $("leaks").hidden = !leaks.length;
  $("leaks").querySelector("summary").textContent = `Things in your original that may identify you: ${leaks.length}`;
  const lines = leaks.slice(0, 500).map((leak) => `${leak.text} (${leak.kind}, ${leak.place}). ${leak.advice}`);
  $("leaks").querySelector("ul").replaceChildren(...lines.map((line) => element("li", line)));
}

on("more", () => review.showMore());
on("undo", () => review.undo());
on("back", () => {
  $("start").hidden = false;
  $("draft").focus();
});

on("lock", async () => {
  const phrase = (getSelection().toString() || prompt("Which of your words must stay as they are?") || "").trim();
  if (!phrase) return;
  $("keep").value = `${$("keep").value}\n${phrase}`.trim();
  $("status").textContent = `Locked: ${phrase}`;
  await review.lock(phrase);
});

on("check", async () => {
  $("verdict").replaceChildren(element("p", "Checking…"));
  const { check, remaining, warnings } = await ask("check");
  const list = element("ul", "");
  for (const { description, count, usual, advice } of remaining) {
    list.append(element("li", `Still yours: ${description}, ${count} times (similar texts: ${usual}). ${advice}`));
  }
  list.append(...warnings.slice(0, -1).map((warning) => element("li", warning)));
  $("verdict").replaceChildren(element("strong", check), list);
});

on("download", async () => {
  const suffix = $("suffix").value;
  const { base64, losses } = await ask("file", { suffix });
  save(`document${suffix}`, Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
  $("verdict").append(...losses.map((loss) => element("p", loss)));
});

for (const id of ["known-files", "questioned-file"]) acceptDrops($(id).parentElement, $(id));

on("verify", async () => {
  const [known, [questioned]] = [[...$("known-files").files], $("questioned-file").files];
  if (!known.length || !questioned) throw new Error("Choose the known texts and the text in question first.");
  $("answer").hidden = true;
  const files = { questioned: await upload(questioned), known: await Promise.all(known.map(upload)) };
  const done = await work($("verify"), "verify", files);
  if (!done) return;
  forget(done.task);
  $("report").srcdoc = report = done.result.page;
  $("summary").textContent = done.result.summary;
  $("answer").hidden = false;
  $("summary").focus();
});

on("save-report", () => save("report.html", report));
