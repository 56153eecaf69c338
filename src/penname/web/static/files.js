// Files in and out of the page.

const LARGEST = 30e6;

export function upload(file) {
  if (file.size > LARGEST) {
    throw new Error(`${file.name} is over 30 MB. Use the command line for a file so large.`);
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. Choose a file, not a folder.`));
    reader.readAsDataURL(new Blob([file]));
  });
}

export function acceptDrops(zone, input) {
  zone.addEventListener("drop", ({ dataTransfer }) => {
    if (!dataTransfer.files.length) return;
    const chosen = new DataTransfer();
    const files = input.multiple ? [...input.files, ...dataTransfer.files] : [dataTransfer.files[0]];
    files.forEach((file) => chosen.items.add(file));
    input.files = chosen.files;
    input.dispatchEvent(new Event("change"));
  });
}

export function save(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
