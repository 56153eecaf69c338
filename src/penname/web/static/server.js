// Talking to penname, and showing what went wrong.

export const $ = (id) => document.getElementById(id);
const token = () => location.hash.slice(1);

export async function call(method, path, body) {
  const response = await fetch(`/api/${path}`, {
    method,
    headers: { "X-Penname-Token": token(), "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
    keepalive: method === "DELETE",
  }).catch(() => {
    throw new Error("penname does not answer. Is `penname serve` still running?");
  });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(answer.error ?? "penname failed. Your text is unchanged.");
  return answer;
}

export const forget = (task) => call("DELETE", `tasks/${task}`).catch(() => {});

/** An event handler whose errors are shown on the page. */
export function guarded(action) {
  return async (event) => {
    $("error").textContent = "";
    try {
      await action(event);
    } catch (error) {
      $("error").textContent = error.message;
      $("error").scrollIntoView({ block: "nearest" });
    }
  };
}

/** Start long work and show its progress. Resolves to null if the user cancels it. */
export async function work(button, path, body) {
  let cancelled = false;
  $("cancel").onclick = () => (cancelled = true);
  $("progress").value = 0;
  $("working").hidden = false;
  $("status").textContent = "Working. You can cancel.";
  $("cancel").focus();
  button.disabled = true;
  try {
    const { task } = await call("POST", path, body);
    while (!cancelled) {
      const { progress, error, result } = await call("GET", `tasks/${task}`);
      if (error) throw new Error(error);
      if (result) return { task, result };
      $("progress").value = progress;
      await new Promise((resume) => setTimeout(resume, 200));
    }
    await forget(task);
    return null;
  } finally {
    $("status").textContent = cancelled ? "Cancelled." : "Finished.";
    $("working").hidden = true;
    button.disabled = false;
    button.focus();
  }
}
